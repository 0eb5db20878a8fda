import type { FlaggedPosition } from '../game/position.js';
import type { CellExplanation, Hint, ProvedCell } from '../solver/explain/hint.js';
import type { Step } from '../solver/explain/step.js';
import { inWords } from './explanations/in-words.js';
import { stagesOf, stagesOfStep } from './explanations/stages.js';
import { capitalised } from './grammar.js';
import { cellName } from './names.js';

/** The whole explanation with coordinates: the answer first, and then a line for each stage. */
export function explainHint(answer: Hint | CellExplanation | undefined, position: FlaggedPosition): string {
  if (!answer) return 'Every covered cell is a mine.';
  const [first, ...proof] = stagesOf(answer, position);
  if (answer.kind === 'guess' || answer.kind === 'undecided') return inWords(first);
  if (proof.length === 0) return `${claimOf(answer)}: ${first.title.toLowerCase()}.\n${inWords(first)}`;
  return [`${claimOf(answer)}: the technique is "${first.title}".`, ...proof.map(inWords)].join('\n');
}

export function explainStep(step: Step): string {
  return stagesOfStep(step).map(inWords).join(' ');
}

function claimOf(cell: ProvedCell<'safe' | 'mine'>): string {
  if (cell.wrongFlag) return `The flag at ${cellName(cell)} is wrong`;
  return `${capitalised(cellName(cell))} is ${cell.kind === 'safe' ? 'safe' : 'a mine'}`;
}
