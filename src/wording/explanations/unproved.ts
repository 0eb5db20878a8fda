import { type Cell, sameCell } from '../../game/geometry.js';
import type { GuessHint, ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import { aPercent, percent } from '../figures.js';
import { joined, the } from './phrases.js';
import { type Phrase, type Stage, say, stage } from './stage.js';

export function guessStage(guess: GuessHint): Stage {
  const { odds, lowestOdds, safest, exact } = guess;
  const isSafest = percent(odds) === percent(lowestOdds);
  const risk = `${exact ? aPercent(odds) : `an estimated ${percent(odds)}`} chance of a mine`;
  const merit = meritOf(guess, isSafest ? undefined : safest);
  const sentences = [
    say`No cell ${exact ? 'is sure to be' : 'could be proved'} safe.`,
    say`the best guess is ${markedCell(guess)}, with ${risk}${isSafest ? ', the lowest' : ''}.`,
    isSafest ? [] : say`${the('group-y', [safest])} is safer, at ${percent(lowestOdds)}.`,
    isSafest ? merit : say`But ${merit}`,
  ];
  return stage('Best guess', sentences, guess);
}

/** What speaks for a guess. `safer` is a cell that has just been shown in a colour of its own. */
function meritOf({ reason, row, col }: GuessHint, safer: Cell | undefined): Phrase {
  const it = safer ? say`${{ role: 'guess', cells: [{ row, col }] }}` : 'it';
  const rest = reason.cells.filter((cell) => !safer || !sameCell(cell, safer));
  const others = joined([
    rest.length > 0 ? the('group-x', rest) : [],
    safer && rest.length < reason.cells.length ? the('group-y', [safer]) : [],
  ]);
  switch (reason.kind) {
    case 'risk':
      return safer ? say`opening ${it} is likelier to help.` : [];
    case 'endgame': {
      const wins = `perfect play it wins ${percent(reason.wins / reason.layouts, 0)} of games from here`;
      return safer
        ? say`${it} tells you more, which saves guesses later. With ${wins}.`
        : say`with ${wins}, and no cell wins more.`;
    }
    case 'fifty-fifty':
      return say`${it} is part of a 50/50 with ${others}. No number will ever settle it, so waiting would not help.`;
    case 'safe-or-fifty-fifty':
      return say`no later clue can tell ${it} apart from ${others}, so waiting would not help.`;
    case 'trap':
      return say`if you wait, ${it} may become a 50/50 with ${others}, and force a guess.`;
    case 'progress':
      if (reason.chance === 1) return say`if ${it} is safe, its number is sure to prove another cell safe.`;
      return say`if ${it} is safe, its number has ${aPercent(reason.chance, 0)} chance of proving another cell safe.`;
  }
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
