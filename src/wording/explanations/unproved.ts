import type { Cell } from '../../game/geometry.js';
import type { ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import { percent } from '../figures.js';
import { the } from './phrases.js';
import { type Phrase, type Stage, say, stage } from './stage.js';

export function guessStage(guess: UnprovedCell<'guess'>): Stage {
  const { odds, lowestOdds, exact } = guess;
  const isSafest = percent(odds) === percent(lowestOdds);
  const sentences = [
    exact ? say`No cell is provably safe.` : say`No cell could be proved safe.`,
    say`the best guess is ${markedCell(guess)}, with ${exact ? 'a' : 'an estimated'} risk of ${percent(odds)}.`,
    isSafest ? [] : say`the lowest risk is ${percent(lowestOdds)}, but this cell is likelier to help.`,
  ];
  return stage('Best guess', sentences, guess);
}

export function undecidedStage(cell: UnprovedCell<'undecided'>): Stage {
  const { odds, lowestOdds, exact } = cell;
  const sentences = [
    exact
      ? say`${markedCell(cell)} could be a mine or safe: its risk is ${percent(odds)}.`
      : say`Nothing could be proved about ${markedCell(cell)}: its estimated risk is ${percent(odds)}.`,
    lowestOdds === 0 ? say`Another cell is provably safe.` : [],
  ];
  return stage('Undecided', sentences, cell);
}

export function tooLongStage(cell: ProvedCell<'safe' | 'mine'>): Stage {
  const { kind, row, col } = cell;
  const sentences = [
    say`${the(kind, [{ row, col }])} is ${kind === 'safe' ? 'safe' : 'a mine'} in every layout that fits the board.`,
    say`the solver is certain, but the proof is too long to show.`,
  ];
  return stage('Too long to show', sentences, cell);
}

function markedCell({ row, col }: Cell): Phrase {
  return the('guess', [{ row, col }]);
}
