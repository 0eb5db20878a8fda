import { type Lesson, lessons } from '../../../trainer/lessons/course.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import { lessonRules, lessonTitles } from '../../../wording/lessons/lessons.js';

export interface MenuItem {
  readonly label: string;
  /** Beside the label. A technique has its strength there. */
  readonly note?: string;
  /** Shown while it is chosen. */
  readonly explanation: string;
  readonly opens: SetRequest | 'tutorial';
  readonly lesson?: Lesson;
}

const LESSON_NOTES: Partial<Record<Lesson, string>> = {
  subtracting: 'Every pattern needs it',
  guessing: 'When, and where',
};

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
  ...lessons.map(
    (lesson): MenuItem => ({
      label: lessonTitles[lesson],
      note: LESSON_NOTES[lesson],
      explanation: lessonRules[lesson],
      opens: { kind: 'lesson', lesson },
      lesson,
    }),
  ),
];
