import type { ProvedCell } from '../../solver/explain/hint.js';
import { hardestOf, type Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { litAround, MOST_NUMBER_CHIPS, named, the, theNumbers } from './phrases.js';
import type { Mark } from './stage.js';
import { type Phrase, type Stage, say, stage } from './stage.js';
import { isNamedAfterDigits, isReduced, titleOf } from './titles.js';

/** Each nudge is something for the player to think about. None gives the answer. */
const NUDGES: Readonly<Record<Technique, string>> = {
  'all-mines': 'How many covered cells does it touch?',
  'all-found': 'Can you tell where all its mines are?',
  '1-1': 'Which covered cells do they share?',
  '1-2': 'How many mines can the cells they share hold?',
  '1-2-1': 'Along a wall of covered cells, their mines fit only one way.',
  '1-2-2-1': 'Along a wall of covered cells, their mines fit only one way.',
  hole: 'Which cells do they share, at the gap in the wall?',
  triangle: 'How many mines must be in the cells they share?',
  'three-numbers': 'How many mines can the cells that they share hold?',
  chain: 'Try a mine in a cell beside them, and see what would follow.',
  count: 'How many mines are left on the whole board, and where must they be?',
};

const REDUCING = 'How many more mines does each of them need?';

/** Names the hardest technique and marks its numbers, but points at no covered cell. */
export function whereToLookStage(shown: readonly Step[], answer: ProvedCell<'safe' | 'mine'>): Stage {
  const step = hardestOf(shown);
  const sentences = [
    answer.wrongFlag ? say`One of your flags is wrong.` : [],
    lookAt(step),
    say`${isReduced(step) && isNamedAfterDigits(step) ? REDUCING : NUDGES[step.technique]}`,
  ];
  const anyNumber = [step, ...answer.steps].flatMap(({ numbers }) => numbers).at(0);
  const around = shown.flatMap(({ numbers }) => [
    { role: 'lit', cells: numbers } as const,
    litAround(numbers),
  ]);
  const covered: Mark = { role: 'lit', cells: step.total?.cells ?? [] };
  return { ...stage(titleOf(step), sentences, anyNumber ?? answer, [...around, covered]), dimsTheRest: true };
}

function lookAt({ numbers }: Step): Phrase {
  if (numbers.length === 0) return [];
  if (numbers.length > MOST_NUMBER_CHIPS) return say`Look at ${the('area', numbers, 'number')}.`;
  return say`Look at ${theNumbers(named(numbers))}.`;
}
