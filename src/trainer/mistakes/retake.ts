import { createHash } from 'node:crypto';
import { Game } from '../../game/game.js';
import { type Cell, cellAt, indexOf, nearestOf, sameCell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { GameRecord } from '../../game/moves.js';
import { setupOf } from '../../game/player.js';
import type { FlaggedPosition } from '../../game/position.js';
import type { Solved } from '../../solver/count/chances.js';
import { chanceOf, solveRealPosition } from '../../solver/count/odds.js';
import { explainCell, findHint } from '../../solver/explain/hint.js';
import { flagTest, shownSteps } from '../../solver/explain/shown-steps.js';
import { hardestOf, type Step } from '../../solver/explain/step.js';
import { difficultyOf } from '../../solver/explain/techniques.js';
import type { Drill } from '../drills/drill.js';
import { groundworkFor, minesOf, provableCells } from '../drills/groundwork.js';
import type { Lapse } from './lapses.js';

const KEY_LENGTH = 16;

/** The real board just before a lapse, as a drill. Nothing if it has no lesson to give. */
export function retake(record: GameRecord, lapse: Lapse, source: string | null): Drill | undefined {
  const { layout } = record;
  const game = Game.replay({ layout, moves: record.moves.slice(0, lapse.moveIndex) });
  if (game.status !== 'playing') return undefined;
  const played = game.position;
  const solved = solveRealPosition(played);
  if (!solved.chances.exact) return undefined;

  const provedFlags = played.flags.filter((flag) => chanceOf(solved, cellAt(layout, flag)) === 1);
  const position = { ...played, flags: provedFlags };
  const solution = solutionFor(lapse, position, solved);
  if (!solution) return undefined;
  const step = hardestOf(shownSteps(solution.steps, solution, flagTest(position)));
  if (isTrivial(lapse, step)) return undefined;

  const { easier } = groundworkFor(step.technique, position, solved, solution);
  const easyMines = minesOf(easier).filter((mine) => !sameCell(mine, solution));
  markOnly(game, new Set([...provedFlags, ...easyMines.map((mine) => indexOf(layout, mine))]));
  const moves = game.moves.map((move) => ({ ...move, timeMs: 0 }));
  const { kind, wasFatal, guessed, waitMs, place } = lapse;
  return {
    setup: setupOf({ layout, moves }),
    technique: step.technique,
    ...provableCells(game.position, solved),
    focus: nearestNumber(position, place),
    solution,
    source,
    mistake: { kind, wasFatal, guessed, waitMs, key: keyOf(layout, step) },
  };
}

/** The cell that was misread, or else the easiest safe cell there was. */
function solutionFor(
  { misread, place }: Lapse,
  position: FlaggedPosition,
  solved: Solved,
): Drill['solution'] | undefined {
  const answer = misread ? explainCell(position, misread, solved) : findHint(position, place, solved);
  if (answer?.kind !== 'safe' && answer?.kind !== 'mine') return undefined;
  return answer.steps.length > 0 ? answer : undefined;
}

/** Passing over a single number teaches nothing, unless it cost the game. */
function isTrivial({ wasFatal }: Lapse, { technique }: Step): boolean {
  return !wasFatal && difficultyOf(technique) <= difficultyOf('all-found');
}

/** Leaves these flags and no other mark. A `flag` move takes off any mark, and flags a bare cell. */
function markOnly(game: Game, flags: ReadonlySet<number>): void {
  const marked = game.moves.flatMap((move) =>
    move.kind === 'flag' || move.kind === 'question' ? [move] : [],
  );
  const toggle = ({ row, col }: Cell): boolean => game.play({ kind: 'flag', row, col, timeMs: 0 });
  for (const cell of marked) {
    const view = game.grid.viewOf(cell);
    if (view === 'question' || (view === 'flag' && !flags.has(indexOf(game.grid, cell)))) toggle(cell);
  }
  for (const flag of flags) {
    const cell = cellAt(game.grid, flag);
    if (game.grid.viewOf(cell) === 'covered') toggle(cell);
  }
}

/** The focus goes on a number, since after a wait the clicked cell itself is most likely an answer. */
function nearestNumber(position: FlaggedPosition, place: Cell): Cell {
  const numbers: Cell[] = [];
  position.numbers.forEach((number, index) => {
    if (number > 0) numbers.push(cellAt(position, index));
  });
  return nearestOf(numbers, place) ?? place;
}

function keyOf(layout: Layout, { numbers }: Step): string {
  const places = numbers.map((number) => indexOf(layout, number)).sort((a, b) => a - b);
  const hash = createHash('sha256').update(layout.mineAt).update(`${layout.width} ${places}`);
  return hash.digest('hex').slice(0, KEY_LENGTH);
}
