import { type Technique, techniques } from '../../../solver/explain/techniques.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { introductionTo } from '../../../wording/lessons.js';

export interface MenuItem {
  readonly label: string;
  /** Beside the label. A lesson has its strength there. */
  readonly note?: string;
  /** Shown while it is chosen. */
  readonly explanation: string;
  readonly opens: SetRequest | 'tutorial';
  readonly technique?: Technique;
}

export const TUTORIAL: MenuItem = {
  label: 'Tutorial',
  note: 'How to play, in a minute',
  explanation: 'Learn the rules by playing one small game that you cannot lose.',
  opens: 'tutorial',
};

export const TRAIN: MenuItem = {
  label: 'Train',
  note: 'A short set, picked for you',
  explanation:
    'Eight drills of what is due and what you find hardest. New techniques come with their lesson.',
  opens: { kind: 'due' },
};

export const MENU: readonly MenuItem[] = [
  TUTORIAL,
  TRAIN,
  {
    label: 'Your mistakes',
    note: 'Where your own games went wrong',
    explanation:
      'Blunders, needless guesses and long waits from your games. Each comes back until you get it right.',
    opens: { kind: 'mistakes', paths: [] },
  },
  {
    label: 'Mixed drills',
    note: 'Every technique, unnamed',
    explanation: 'One drill of each technique in any order, with no word of which it is.',
    opens: { kind: 'mixed' },
  },
  ...techniques.map(
    (technique): MenuItem => ({
      label: techniqueTitles[technique],
      explanation: introductionTo(technique)[0],
      opens: { kind: 'lesson', technique },
      technique,
    }),
  ),
];
