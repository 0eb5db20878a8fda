import { Game } from '../../game/game.js';
import { type Cell, centreOf, indexOf } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { setupOf } from '../../game/player.js';
import type { FlaggedPosition } from '../../game/position.js';
import type { Solved } from '../../solver/count/chances.js';
import { solveRealPosition } from '../../solver/count/odds.js';
import { narrowed } from '../../solver/explain/readings.js';
import { lengthOf, type Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import type { Drill } from './drill.js';
import { groundworkFor, minesOf, provableCells } from './groundwork.js';

const MOST_NUMBERS = 6;
const LONGEST_CHAIN = 12;

/** In a reduced pattern, known mines must be taken off the digits first. */
export type Form = 'plain' | 'reduced';

interface Puzzle {
  readonly step: Step;
  readonly given: readonly Cell[];
}

/** The drill that a position makes in a form, if it has that form. */
export type Posed = (form: Form) => Drill | undefined;

export function gameWithOpen(layout: Layout, openCells: readonly Cell[]): Game {
  const game = Game.replay({ layout });
  for (const { row, col } of openCells) {
    if (game.grid.canOpen(row, col)) game.play({ kind: 'reveal', row, col, timeMs: 0 });
  }
  return game;
}

/** Asks the prover whether the technique really is the easiest left in a game that has no flags yet. */
export function pose(technique: Technique, game: Game): Posed | undefined {
  const { position } = game;
  const solved = solveRealPosition(position);
  const { easier, next } = groundworkFor(technique, position, solved, centreOf(position));
  const leavesEasier = easier.some(({ safeCells }) => safeCells.length > 0);
  if (!solved.chances.exact || leavesEasier || next.at(0)?.technique !== technique) return undefined;

  const given = minesOf(easier);
  const puzzles: Puzzle[] = next.filter(isFindable).map((step) => ({ step, given }));
  if (technique === 'all-mines') puzzles.push(...withOneFlagMissing(next));
  return (form) => {
    const puzzle = puzzles.find(({ step }) => formOf(step) === form);
    return puzzle && drillOf(puzzle, game, solved);
  };
}

/** No technique is easier than `all-mines`, so its reduced form is a board on which the flagging is nearly done. */
function withOneFlagMissing(steps: readonly Step[]): Puzzle[] {
  return steps
    .filter(({ mineCells }) => mineCells.length > 1)
    .map((step) => {
      const [missing] = step.mineCells;
      const given = minesOf(steps).filter((mine) => mine !== missing);
      const number = narrowed(step.numbers[0], new Map(given.map((mine) => [mine, true])));
      return { step: { ...step, numbers: [number], mineCells: [missing] }, given };
    });
}

function drillOf({ step, given }: Puzzle, game: Game, solved: Solved): Drill {
  const { layout } = game.grid;
  const flags = given.map((cell) => ({ kind: 'flag' as const, ...cell, timeMs: 0 }));
  const position: FlaggedPosition = { ...game.position, flags: given.map((cell) => indexOf(layout, cell)) };
  const safeCell = step.safeCells.at(0);
  const { row, col } = step.numbers[Math.floor((step.numbers.length - 1) / 2)];
  return {
    setup: setupOf({ layout, moves: [...game.moves, ...flags] }),
    technique: step.technique,
    ...provableCells(position, solved),
    focus: { row, col },
    solution: {
      kind: safeCell ? 'safe' : 'mine',
      ...(safeCell ?? step.mineCells[0]),
      wrongFlag: false,
      steps: [step],
    },
    source: null,
  };
}

/** Whether a person can be asked to find it: a count is a sum of a few regions, and a chain is short. */
function isFindable(step: Step): boolean {
  const { technique, numbers, refutation } = step;
  if (technique === 'count' && refutation) return false;
  return numbers.length > 0 && numbers.length <= MOST_NUMBERS && lengthOf(step) <= LONGEST_CHAIN;
}

/** `all-found` always has a flag to count, so it is plain when its number is a 1. */
export function formOf({ technique, numbers }: Step): Form {
  const isPlain =
    technique === 'all-found' ? numbers[0].digit === 1 : numbers.every(({ digit, need }) => digit === need);
  return isPlain ? 'plain' : 'reduced';
}
