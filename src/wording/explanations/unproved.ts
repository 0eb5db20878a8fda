import type { Cell } from '../../game/geometry.js';
import type { GuessHint, ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import { percent } from '../figures.js';
import { reasonClause } from './guess-reasons.js';
import { the } from './phrases.js';
import { type Phrase, type Stage, say, stage } from './stage.js';

export function guessStage(guess: GuessHint): Stage {
  const { odds, exact } = guess;
  const sentences = [
    exact ? say`No cell is provably safe.` : say`No cell could be proved safe.`,
    say`the best guess is ${markedCell(guess)}, with ${exact ? 'a' : 'an estimated'} risk of ${percent(odds)}.`,
    whyThisCell(guess),
  ];
  return stage('Best guess', sentences, guess);
}

function whyThisCell({ odds, lowestOdds, reason }: GuessHint): Phrase {
  const isSafest = percent(odds) === percent(lowestOdds);
  const clause = reasonClause(reason, !isSafest);
  if (isSafest) return clause.length > 0 ? say`${clause}.` : [];
  const merit = clause.length > 0 ? clause : 'this one is likelier to help';
  return say`another cell has only ${percent(lowestOdds)}, but ${merit}.`;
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
