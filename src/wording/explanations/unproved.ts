import { type Cell, sameCell } from '../../game/geometry.js';
import type { FlaggedPosition } from '../../game/position.js';
import type { GuessHint, ProvedCell, UnprovedCell } from '../../solver/explain/hint.js';
import { flagTest } from '../../solver/explain/shown-steps.js';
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

export function guessStage(guess: GuessHint, position: FlaggedPosition): Stage {
  const { odds, lowestOdds, exact, reason } = guess;
  const isSafest = percent(odds) === percent(lowestOdds);
  const title = `Best guess, as no cell ${exact ? 'is sure to be' : 'could be proved'} safe`;
  const others = reason.kind === 'risk' ? '' : ', and none is likelier to help';
  const sentences = [
    riskOf(guess, position),
    isSafest
      ? say`No cell is safer${others}.`
      : say`${the('group-y', [guess.safest])} is ${odds - lowestOdds < 0.1 ? 'a little ' : ''}safer, but ${MERITS[reason.kind]}.`,
  ];
  return { ...stage(title, sentences, guess, sceneOf(guess)), dimsTheRest: true };
}

function sceneOf({ origin }: GuessHint): Mark[] {
  if (origin && 'digit' in origin) return [{ role: 'known-mine', cells: origin.knownMines }];
  return [{ role: 'lit', cells: origin?.shown ?? [] }];
}

/** The simplest fraction that is within a point of the odds, as in "3 of every 8". */
function inWholeNumbers(odds: number): string {
  if (odds < 0.1) return `1 of every ${Math.round(1 / odds)}`;
  for (let whole = 2; ; whole++) {
    const part = Math.round(odds * whole);
    if (part > 0 && part < whole && Math.abs(part / whole - odds) < 0.01) return `${part} of every ${whole}`;
  }
}

function riskOf(guess: GuessHint, position: FlaggedPosition): Phrase {
  const { origin, odds, exact } = guess;
  const risk = say`${markedCell(guess)} has ${exact ? aPercent(odds) : `an estimated ${percent(odds)}`} risk`;
  if (!exact) return say`${risk}.`;
  if (!origin)
    return say`${risk}: it is a mine in about ${inWholeNumbers(odds)} layouts that fit the numbers.`;
  if (!('digit' in origin)) {
    const { untouched } = origin;
    const mines = Math.round(odds * untouched);
    const left = position.mines - position.flags.length;
    const among = `the ${plural(untouched, 'cell')} that no number touches`;
    if (mines < 1 || mines > left) return say`${risk}, like each of ${among}.`;
    return say`${risk}: about ${mines} of the ${left} mines left ${mines === 1 ? 'lies' : 'lie'} among ${among}.`;
  }
  const [{ chip, digit, need, cells, knownMines }] = named([origin]);
  const unflagged = knownMines.filter((mine) => !flagTest(position)(mine));
  const besides =
    unflagged.length > 0
      ? say`besides the certain ${{ role: 'known-mine', cells: unflagged }} ${unflagged.length === 1 ? 'mine' : 'mines'}, `
      : [];
  const others = cells.filter((cell) => !sameCell(cell, guess));
  return say`${risk}: ${besides}the ${chip} has ${itsMines(need, digit)} among this and ${theCounted('group-x', others)}.`;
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
