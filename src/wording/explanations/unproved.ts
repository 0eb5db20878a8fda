import type { Size } from '../../game/geometry.js';
import { type Cell, neighboursOf, sameCell } from '../../game/geometry.js';
import type { GuessHint, ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import type { GuessReason } from '../../solver/guess/reasons.js';
import { aPercent, percent } from '../figures.js';
import { plural } from '../grammar.js';
import { itsMines, named, the, theCounted } from './phrases.js';
import type { Mark } from './stage.js';
import { type Phrase, type Stage, say, stage } from './stage.js';

/** What the extra risk buys, where the best guess is not the safest. */
const MERITS: Readonly<Record<GuessReason['kind'], string>> = {
  risk: 'opening it would help you less',
  endgame: 'its number would tell you less, so you would lose more often later',
  'fifty-fifty': 'you must take this 50/50 some time, and what it shows may spare you that other risk',
  'safe-or-fifty-fifty': 'you must open this one some time, and waiting will not make it safer',
  trap: 'if you wait, this one may become a 50/50',
  progress: 'its number would more often leave you guessing again',
};

export function guessStage(guess: GuessHint, board: Size): Stage {
  const { odds, lowestOdds, exact, reason } = guess;
  const isSafest = percent(odds) === percent(lowestOdds);
  const title = `Best guess, as no cell ${exact ? 'is sure to be' : 'could be proved'} safe`;
  const others = reason.kind === 'risk' ? '' : ', and none is likelier to help';
  const sentences = [
    riskOf(guess),
    isSafest
      ? say`No cell is safer${others}.`
      : say`${the('group-y', [guess.safest])} is ${odds - lowestOdds < 0.1 ? 'a little ' : ''}safer, but ${MERITS[reason.kind]}.`,
  ];
  return { ...stage(title, sentences, guess, sceneOf(guess, board)), dimsTheRest: true };
}

function sceneOf(guess: GuessHint, board: Size): Mark[] {
  const { origin } = guess;
  if (origin && 'digit' in origin) return [{ role: 'known-mine', cells: origin.knownMines }];
  return [{ role: 'lit', cells: origin?.shown ?? neighboursOf(board, guess) }];
}

function riskOf(guess: GuessHint): Phrase {
  const { origin, odds, exact } = guess;
  const risk = say`${markedCell(guess)} has ${exact ? aPercent(odds) : `an estimated ${percent(odds)}`} risk`;
  if (!exact) return say`${risk}.`;
  if (!origin)
    return say`Of all the ways to place the mines that fit the numbers, ${percent(odds)} put one in ${markedCell(guess)}.`;
  if (!('digit' in origin)) {
    const { untouched } = origin;
    const mines = Math.round(odds * untouched);
    const share = mines > 1 ? `about ${mines} mines are left over for them` : 'they share what is left over';
    return say`${risk}: it is one of ${plural(untouched, 'cell')} that no number touches, and ${share}.`;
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
