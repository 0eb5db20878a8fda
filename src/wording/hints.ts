import type { FlaggedPosition } from '../game/position.js';
import type { CellExplanation, Hint, ProvedCell } from '../solver/explain/hint.js';
import type { Step } from '../solver/explain/step.js';
import type { Chip, Phrase, Stage } from './explanations/stage.js';
import { stagesOf, stagesOfStep } from './explanations/stages.js';
import { capitalised, listed } from './grammar.js';
import { cellName, shortCellName } from './names.js';

/** All that one number can touch. A longer list is cut to a few. */
const MOST_CELLS_NAMED = 8;
const NAMED_OF_MANY = 3;
/** On screen a chip stands before its noun, "the x cells". In words the places follow it. */
const NOUN_AFTER_CHIP = /^ (cell|mine|flag|number)s?\b/;

/** The whole explanation with coordinates: the answer first, and then a line for each stage. */
export function explainHint(answer: Hint | CellExplanation | undefined, position: FlaggedPosition): string {
  if (!answer) return 'Every covered cell is a mine.';
  const [first, ...proof] = stagesOf(answer, position);
  if (answer.kind === 'guess') return `${first.title}. ${inWords(first)}`;
  if (answer.kind === 'undecided') return inWords(first);
  if (proof.length === 0) return `${claimOf(answer)}: ${first.title.toLowerCase()}.\n${inWords(first)}`;
  return [`${claimOf(answer)}: the technique is "${first.title}".`, ...proof.map(inWords)].join('\n');
}

export function explainStep(step: Step, position: FlaggedPosition): string {
  return stagesOfStep(step, position).map(inWords).join(' ');
}

function claimOf(cell: ProvedCell<'safe' | 'mine'>): string {
  if (cell.wrongFlag) return `The flag at ${cellName(cell)} is wrong`;
  return `${capitalised(cellName(cell))} is ${cell.kind === 'safe' ? 'safe' : 'a mine'}`;
}

/** A stage's sentences, with coordinates in place of chips. */
export function inWords({ sentences }: Stage): string {
  return sentences.map(sentenceInWords).join(' ');
}

function sentenceInWords(sentence: Phrase): string {
  let text = '';
  let nounLength = 0;
  for (const [index, piece] of sentence.entries()) {
    if (typeof piece === 'string') {
      text += piece.slice(nounLength);
      continue;
    }
    const next = sentence.at(index + 1);
    const noun = typeof next === 'string' ? (NOUN_AFTER_CHIP.exec(next)?.[0] ?? '') : '';
    const name = piece.digit ?? noun.trim();
    text += name === '' ? placesOf(piece) : `${name} at ${placesOf(piece)}`;
    nounLength = noun.length;
  }
  return text;
}

function placesOf({ cells }: Chip): string {
  const places = cells.toSorted((a, b) => a.row - b.row || a.col - b.col).map(shortCellName);
  if (places.length <= MOST_CELLS_NAMED) return listed(places);
  return listed([...places.slice(0, NAMED_OF_MANY), `${places.length - NAMED_OF_MANY} more places`]);
}
