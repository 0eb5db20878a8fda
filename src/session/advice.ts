import type { GameResult } from '../game/metrics.js';
import { cellName } from '../wording/names.js';
import { describeStanding, PRACTICE_RESULT } from '../wording/results.js';
import { describeLoss } from '../wording/review.js';
import type { Session } from './session.js';
import type { RunOptions } from './worker/runner.js';

/** What to say in place of a hint or odds while a safe first move is known. It costs no ranking. */
export function firstMoveAdvice({ game, plan: { start } }: Session): string | undefined {
  if (game.status !== 'ready') return undefined;
  if (start) return `Start at ${cellName(start)}: this board marks it as safe.`;
  if (game.layout || game.settings.firstClick === 'any') return undefined;
  return 'The first cell you open is always safe, so start anywhere.';
}

/** For a game that has ended: whether a loss was avoidable, or a win set a record. Nothing if stopped. */
export async function remarkOnEnding(
  { game, recorder, jobs, bests }: Session,
  result: GameResult,
  options?: RunOptions,
): Promise<string | undefined> {
  const { record, settings } = game;
  if (record && result.outcome === 'lost') {
    const review = await jobs.run('review', { record, fromMove: record.moves.length - 1 }, options);
    return review && describeLoss(review[0]);
  }
  const { id, ranked } = recorder;
  if (!ranked || id === undefined) return PRACTICE_RESULT;
  const standing = await bests.read(settings, options);
  return standing && describeStanding(standing, id, settings, result.bbbv);
}
