import { Game } from '../game/game.js';
import { isOnBoard } from '../game/geometry.js';
import type { Layout } from '../game/layout.js';
import { type MouseInput, restingMouse, stepMouse } from '../game/mouse.js';
import type { GameRecord, Move } from '../game/moves.js';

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
export interface Recording {
  readonly layout: Layout;
  readonly cellPixels: number;
  readonly marks: boolean;
  readonly player?: string;
  /** Read on demand: events after the end of the game are never looked at. */
  readonly events: Iterable<RecordedEvent>;
}

/** Runs the events through the mouse state machine and the rules. */
export function playRecording({ layout, cellPixels, marks, events }: Recording): GameRecord {
  const game = Game.replay({ layout });
  let mouse = restingMouse({ marks, leftChords: false });
  let startMs = 0;
  let timeMs = 0;
  for (const event of events) {
    if (game.status === 'ready') startMs = event.timeMs;
    timeMs = Math.max(0, event.timeMs - startMs);
    const cell = { row: Math.floor(event.y / cellPixels), col: Math.floor(event.x / cellPixels) };
    const step = stepMouse(
      mouse,
      mouseInputs[event.name],
      isOnBoard(layout, cell) ? cell : undefined,
      game.grid,
    );
    mouse = step.state;
    if (step.click) game.play({ ...step.click, timeMs });
    if (game.isOver) break;
  }
  const moves = game.moves;
  // A wasted right click is counted on its release, which the recording may not reach.
  if (mouse.idle) moves.splice(game.isOver ? -1 : moves.length, 0, { kind: 'idle', timeMs });
  return { layout, moves: withRisingTimes(moves, timeMs), timeMs };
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
