import { type Cell, sameCell } from '../../game/geometry.js';
import type { GuessHint, ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import type { GuessReason } from '../../solver/guess/reasons.js';
import { aPercent, percent } from '../figures.js';
import { plural } from '../grammar.js';
import { itsMines, named, the, theCounted } from './phrases.js';
import { type Phrase, type Stage, say, stage } from './stage.js';

/** What the extra risk buys, where the best guess is not the safest. */
const MERITS: Readonly<Record<GuessReason['kind'], string>> = {
  risk: 'this one is likelier to help',
  endgame: 'this one tells you more, so it wins more often',
  'fifty-fifty': 'you must take this 50/50 some time, and what it shows may spare you that other risk',
  'safe-or-fifty-fifty': 'nothing that you open later can make this one safer',
  trap: 'if you wait, this one may become a 50/50',
  progress: 'this one is likelier to show you a safe cell next',
};

export function guessStage(guess: GuessHint): Stage {
  const { odds, lowestOdds, exact, reason } = guess;
  const isSafest = percent(odds) === percent(lowestOdds);
  const title = `Best guess, as no cell ${exact ? 'is sure to be' : 'could be proved'} safe`;
  const others = reason.kind === 'risk' ? '' : ', and none is likelier to help';
  const sentences = [
    riskOf(guess),
    isSafest ? say`No cell is safer${others}.` : say`Another cell is safer, but ${MERITS[reason.kind]}.`,
  ];
  const number = guess.origin && 'digit' in guess.origin ? guess.origin : undefined;
  if (!number) return stage(title, sentences, guess);
  return {
    ...stage(title, sentences, guess, [{ role: 'known-mine', cells: number.knownMines }]),
    dimsTheRest: true,
  };
}

function riskOf(guess: GuessHint): Phrase {
  const { origin, odds, exact } = guess;
  const risk = say`${markedCell(guess)} has ${exact ? aPercent(odds) : `an estimated ${percent(odds)}`} risk`;
  if (!exact) return say`${risk}.`;
  if (!origin)
    return say`Of all the ways to place the mines that fit the numbers, ${percent(odds)} put one in ${markedCell(guess)}.`;
  if (!('digit' in origin)) {
    const mines = plural(Number(origin.mines.toFixed(origin.mines < 10 ? 1 : 0)), 'mine');
    return say`the numbers leave about ${mines} for the ${plural(origin.cells, 'cell')} that touch none of them, so ${risk}.`;
  }
  const [{ chip, digit, need, cells }] = named([origin]);
  const others = cells.filter((cell) => !sameCell(cell, guess));
  return say`${risk}: the ${chip} has ${itsMines(need, digit)} among this and ${theCounted('group-x', others)}.`;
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
