import { Game } from '../game/game.js';
import { type Cell, cellAt, indexOf, isOnBoard, visitNeighbours } from '../game/geometry.js';
import { type Layout, neighbourCounts } from '../game/layout.js';
import { type MouseInput, restingMouse, stepMouse } from '../game/mouse.js';
import type { Click, GameRecord, Move } from '../game/moves.js';
import { type BoardSize, levels } from '../game/settings.js';
import type { Provenance } from './contents.js';

/** The levels of the programs that record replays, whose Beginner is 8x8. */
export const rankedLevels = {
  beginner: { height: 8, width: 8, mines: 10 },
  intermediate: levels.intermediate,
  expert: levels.expert,
} as const;

export function rankedLevelOf({ height, width, mines }: BoardSize): string | undefined {
  const isSame = (size: BoardSize): boolean =>
    size.height === height && size.width === width && size.mines === mines;
  return Object.entries(rankedLevels).find(([, size]) => isSame(size))?.[0];
}

/** The event names that the replay formats share. */
export const mouseInputs = {
  mv: { kind: 'move' },
  lc: { kind: 'press', button: 'left' },
  lr: { kind: 'release', button: 'left' },
  rc: { kind: 'press', button: 'right' },
  rr: { kind: 'release', button: 'right' },
  mc: { kind: 'press', button: 'middle' },
  mr: { kind: 'release', button: 'middle' },
  l: { kind: 'toggle', button: 'left' },
  r: { kind: 'toggle', button: 'right' },
  m: { kind: 'toggle', button: 'middle' },
  sc: { kind: 'shift-press' },
  cc: { kind: 'press-both' },
  pf: { kind: 'preset-flag' },
  mt: { kind: 'flip-marks' },
} as const satisfies Record<string, MouseInput>;

export type EventName = keyof typeof mouseInputs;

export interface RecordedEvent {
  readonly name: EventName;
  readonly timeMs: number;
  /** Pixels from the board's top-left corner. */
  readonly x: number;
  readonly y: number;
}

/** A replay as other programs save it: raw mouse events. */
export interface Recording extends Provenance {
  readonly layout: Layout;
  readonly cellPixels: number;
  readonly marks: boolean;
  /** A left click on an open cell chords. */
  readonly superClick?: boolean;
  /** An opening takes away the wrong flags that it reaches, and goes on through their cells. */
  readonly openingsClearFlags?: boolean;
  /** Read on demand: events after the end of the game are never looked at. */
  readonly events: Iterable<RecordedEvent>;
}

/** Runs the events through the mouse state machine and the rules. */
export function playRecording(recording: Recording): GameRecord {
  const { layout, cellPixels, marks, superClick, events } = recording;
  const counts = recording.openingsClearFlags ? neighbourCounts(layout) : undefined;
  const game = Game.replay({ layout });
  let mouse = restingMouse({ marks, leftChords: false });
  let startMs = 0;
  let timeMs = 0;
  let hasStarted = false;
  for (const event of events) {
    if (!hasStarted) startMs = event.timeMs;
    timeMs = Math.max(0, event.timeMs - startMs);
    // Nearly all of a replay is pointer movement, which only runs the clock.
    if (event.name === 'mv') continue;
    const cell = { row: Math.floor(event.y / cellPixels), col: Math.floor(event.x / cellPixels) };
    const step = stepMouse(
      mouse,
      mouseInputs[event.name],
      isOnBoard(layout, cell) ? cell : undefined,
      game.grid,
    );
    mouse = step.state;
    if (!step.click) continue;
    const click = superClick ? asSuperClick(game, step.click) : step.click;
    // A record knows only our rules, under which such a flag goes by a right click.
    for (const flag of counts ? flagsReachedBy(click, game, counts) : [])
      game.play({ kind: 'flag', ...flag, timeMs });
    game.play({ ...click, timeMs });
    if (game.isOver) break;
    hasStarted = game.status !== 'ready';
  }
  const moves = game.moves;
  // A wasted right click is counted on its release, which the recording may not reach.
  if (mouse.idle) moves.splice(game.isOver ? -1 : moves.length, 0, { kind: 'idle', timeMs });
  return { layout, moves: withRisingTimes(moves, timeMs), timeMs };
}

function asSuperClick({ grid }: Game, click: Click): Click {
  return click.kind === 'reveal' && typeof grid.viewOf(click) === 'number'
    ? { ...click, kind: 'chord' }
    : click;
}

/** The flags that stand in the openings which a click is about to make. */
function flagsReachedBy(click: Click, game: Game, counts: Uint8Array): Cell[] {
  const { grid } = game;
  const targets = click.kind === 'idle' ? [] : game.targetsOf(click);
  if (targets.some(({ row, col }) => grid.hasMine(row, col))) return [];
  const reached = new Set(targets.map((cell) => indexOf(grid, cell)));
  for (const index of reached) {
    if (counts[index] === 0) visitNeighbours(grid, index, (neighbour) => reached.add(neighbour));
  }
  return Array.from(reached, (index) => cellAt(grid, index)).filter((cell) => grid.viewOf(cell) === 'flag');
}

/** Recorded time can step backwards. Lowering the earlier stamps keeps the final time as it was. */
function withRisingTimes(moves: readonly Move[], endMs: number): Move[] {
  let latest = endMs;
  const backwards = moves.toReversed().map((move) => {
    latest = Math.min(latest, move.timeMs);
    return { ...move, timeMs: latest };
  });
  return backwards.reverse();
}
