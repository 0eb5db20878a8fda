import { type Cell, sameCell } from '../game/geometry.js';
import type { Action } from '../game/moves.js';
import { protectedCells } from '../game/settings.js';
import type { GradeFound } from '../solver/grade/grade.js';
import { goodFirstMove } from '../solver/guess/first-move.js';
import { kinds } from '../storage/games/ranking.js';
import { describeDailyStart, describeFirstMove, describeMarkedStart } from '../wording/advice.js';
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
