import { type Cell, sameCell } from '../game/geometry.js';
import type { GameResult } from '../game/metrics.js';
import type { Action } from '../game/moves.js';
import { protectedCells } from '../game/settings.js';
import type { GradeFound } from '../solver/grade/grade.js';
import { goodFirstMove } from '../solver/guess/first-move.js';
import { isMistake } from '../solver/review/judgement.js';
import { kinds } from '../storage/games/ranking.js';
import {
  describeDailyStart,
  describeFirstMove,
  describeMarkedStart,
  describeMissedStart,
} from '../wording/advice.js';
import { describeStanding, PRACTICE_RESULT } from '../wording/results.js';
import { describeLoss } from '../wording/review.js';
import { UNSAVED_RESULT } from '../wording/saving.js';
import type { Session } from './session.js';
import type { RunOptions } from './worker/runner.js';

/** What to say in place of a hint or odds while a safe first move is known. It costs no ranking. */
export function firstMoveAdvice({
  game,
  plan: { start },
}: Session): { cell: Cell; text: string } | undefined {
  if (game.status !== 'ready') return undefined;
  if (start) return { cell: start, text: describeMarkedStart(start) };
  const { settings } = game;
  if (game.layout || settings.firstClick === 'any') return undefined;
  const cell = goodFirstMove(settings);
  return { cell, text: describeFirstMove(cell, protectedCells(settings, cell).length > 1) };
}

/** What to say in place of a move that would begin a daily attempt anywhere but at its start. */
export function wrongStart({ game, plan: { origin, start } }: Session, action: Action): string | undefined {
  if (!kinds[origin].isAttempt || !start || game.status !== 'ready' || action.kind !== 'reveal')
    return undefined;
  return sameCell(action, start) ? undefined : describeDailyStart(start);
}

/** Nothing unless the board came with a start. */
export async function gradeOfGivenBoard(
  { plan, jobs }: Session,
  options?: RunOptions,
): Promise<GradeFound | undefined> {
  const { layout, start, isStartGiven } = plan;
  return isStartGiven && layout && start ? jobs.run('grade', { layout, start }, options) : undefined;
}

export interface Remark {
  readonly text: string;
  readonly wasAvoidable?: boolean;
}

/** For a game that has ended: whether a loss was avoidable, or a win set a record. Nothing if stopped. */
export async function remarkOnEnding(
  { game, store, recorder, jobs, bests, plan }: Session,
  result: GameResult,
  options?: RunOptions,
): Promise<Remark | undefined> {
  const { record, settings } = game;
  if (plan.start && game.grid.openCount === 0) return { text: describeMissedStart(plan.start) };
  if (record && result.outcome === 'lost') {
    const review = await jobs.run('review', { record, fromMove: record.moves.length - 1 }, options);
    return review && { text: describeLoss(review[0]), wasAvoidable: isMistake(review[0]) };
  }
  const { id, ranked } = recorder;
  if (!ranked || id === undefined) return { text: PRACTICE_RESULT };
  if (store.isSaving(id)) return { text: UNSAVED_RESULT };
  const standing = await bests.read(settings, options);
  return standing && { text: describeStanding(standing, id, settings, result.bbbv) };
}
