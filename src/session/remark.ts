import type { GameResult } from '../game/metrics.js';
import { isMistake } from '../solver/review/judgement.js';
import { describeMissedStart } from '../wording/advice.js';
import { describeStanding, PRACTICE_RESULT } from '../wording/results.js';
import { describeLoss } from '../wording/review.js';
import { UNSAVED_RESULT } from '../wording/saving.js';
import type { Session } from './session.js';
import type { RunOptions } from './worker/runner.js';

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
