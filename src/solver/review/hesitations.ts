import { Game } from '../../game/game.js';
import { type Cell, centreOf } from '../../game/geometry.js';
import type { GameRecord, Move } from '../../game/moves.js';
import { learnCertainties, solveRealBoard } from '../count/chances.js';
import type { Knowledge } from '../deduce/knowledge.js';
import { nearestSafeCell, Onlooker } from './onlooker.js';

/** What thinking could have turned up. */
export type Finding =
  | { readonly kind: 'safe-cell'; readonly cell: Cell }
  | { readonly kind: 'no-safe-cell' }
  | { readonly kind: 'too-hard' };

export interface Hesitation {
  /** The move that ended the wait. */
  readonly moveIndex: number;
  readonly waitMs: number;
  /** Of the same game. */
  readonly usualMs: number;
  readonly finding?: Finding;
}

const HESITATIONS_LISTED = 3;
/** Less than this goes on moving the hand. */
const SHORTEST_HESITATION_MS = 500;
/** So that a quick player's pauses are noticed, and a slow player is not always hesitating. */
const TIMES_THE_USUAL_WAIT = 4;
/** A player could hardly have found what takes more than this. */
const COUNTING_STEPS = 200_000;

/**
 * The longest waits between two clicks of any kind, longest first, if they are long for this player. They come
 * without findings, so they give nothing away about a game that can still be played.
 */
export function longestWaits(record: GameRecord): Hesitation[] {
  const usualMs = usualWait(record);
  const shortestMs = Math.max(SHORTEST_HESITATION_MS, usualMs * TIMES_THE_USUAL_WAIT);
  let longest: Hesitation[] = [];
  for (let moveIndex = 1; moveIndex < record.moves.length; moveIndex++) {
    const waitMs = waitBefore(moveIndex, record);
    const toBeat = longest.at(HESITATIONS_LISTED - 1)?.waitMs ?? 0;
    if (waitMs < shortestMs || waitMs <= toBeat) continue;
    longest = [...longest, { moveIndex, waitMs, usualMs }].sort(longestFirst).slice(0, HESITATIONS_LISTED);
  }
  return longest;
}

/** The longest waits, each with what could have been found. It counts a position for each, which can be slow. */
export function reviewWaits(record: GameRecord): Hesitation[] {
  const { layout, moves } = record;
  const game = Game.replay({ layout, seenMines: record.seenMines });
  const onlooker = new Onlooker(game);
  const inOrderOfPlay = longestWaits(record).sort((a, b) => a.moveIndex - b.moveIndex);
  const reviewed: Hesitation[] = [];
  let movesPlayed = 0;
  for (const wait of inOrderOfPlay) {
    for (; movesPlayed < wait.moveIndex; movesPlayed++) {
      game.play(moves[movesPlayed]);
      onlooker.catchUp();
    }
    const near = placeOf(moves, wait.moveIndex) ?? centreOf(layout);
    reviewed.push({ ...wait, finding: findNear(onlooker.knowledge, near) });
  }
  return reviewed.sort(longestFirst);
}

export function waitBefore(moveIndex: number, { moves }: GameRecord): number {
  return moveIndex === 0 ? 0 : moves[moveIndex].timeMs - moves[moveIndex - 1].timeMs;
}

/** The median wait before the player's own clicks. The first counts as 0, so that a lone wait is not usual. */
function usualWait(record: GameRecord): number {
  const waits = record.moves.flatMap((move, index) => {
    const isTimed = move.timeMs > 0 && !('follows' in move);
    return isTimed ? [waitBefore(index, record)] : [];
  });
  return Float64Array.from([0, ...waits]).sort()[Math.floor(waits.length / 2)];
}

function longestFirst(a: Hesitation, b: Hesitation): number {
  return b.waitMs - a.waitMs;
}

/** A click that did nothing has no place, so the one before it stands in. */
function placeOf(moves: readonly Move[], moveIndex: number): Cell | undefined {
  return moves.slice(0, moveIndex + 1).findLast((move) => move.kind !== 'idle');
}

/** A cell that simple patterns prove comes before a nearer one that takes counting. */
function findNear(knowledge: Knowledge, near: Cell): Finding {
  const simple = nearestSafeCell(knowledge, near);
  if (simple) return { kind: 'safe-cell', cell: simple };
  const solved = solveRealBoard(knowledge, { steps: COUNTING_STEPS });
  learnCertainties(solved);
  const cell = nearestSafeCell(knowledge, near);
  if (cell) return { kind: 'safe-cell', cell };
  return { kind: solved.chances.exact ? 'no-safe-cell' : 'too-hard' };
}
