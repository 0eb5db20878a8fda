import type { GameResult } from '../game/metrics.js';
import type { GameRecord } from '../game/moves.js';
import { mayRedraw } from '../game/settings.js';
import { isMistake, isNeededGuess } from '../solver/review/judgement.js';
import type { Store } from '../storage/store.js';
import { describeMissedStart } from '../wording/advice.js';
import type { Stage } from '../wording/explanations/stage.js';
import { describeMissedCell, describeNeededGuesses } from '../wording/luck.js';
import { describeStanding, PRACTICE_RESULT } from '../wording/results.js';
import { describeLoss } from '../wording/review.js';
import { UNSAVED_RESULT } from '../wording/saving.js';
import type { Session } from './session.js';
import type { RunOptions } from './worker/runner.js';

const MOST_LUCK_TIPS = 3;

export interface Remark {
  readonly text: string;
  readonly wasAvoidable?: boolean;
  /** Under forgiving or strict guesses, how many were needed. */
  readonly guesses?: string;
  /** Under the same, a cell that could have been opened in place of the fatal move. */
  readonly missed?: MissedCell;
  /** The game was lost to luck, and its player may not know that luck is optional. */
  readonly wantsLuckTip?: boolean;
}

export interface MissedCell {
  readonly caption: string;
  /** Why it was safe, for the screen and in words. */
  readonly stages: readonly Stage[];
  readonly inWords: string;
}

/** For a game that has ended: whether a loss was avoidable, or a win set a record. Nothing if stopped. */
export async function remarkOnEnding(
  session: Session,
  result: GameResult,
  options?: RunOptions,
): Promise<Remark | undefined> {
  const { game, jobs, plan } = session;
  const { record } = game;
  if (plan.start && game.grid.openCount === 0) return { text: describeMissedStart(plan.start) };
  const remark = await (record && result.outcome === 'lost'
    ? remarkOnLoss(session, record, options)
    : remarkOnWin(session, result, options));
  if (!remark || !record || !mayRedraw(record) || game.grid.openCount === 0) return remark;
  const needed = await jobs.run('neededGuesses', record, options);
  return needed && { ...remark, guesses: describeNeededGuesses(needed) };
}

async function remarkOnLoss(
  { jobs, store }: Session,
  record: GameRecord,
  options?: RunOptions,
): Promise<Remark | undefined> {
  const [fatal] = (await jobs.run('review', { record, fromMove: record.moves.length - 1 }, options)) ?? [];
  if (!fatal) return undefined;
  const remark = { text: describeLoss(fatal, record), wasAvoidable: isMistake(fatal) };
  if (!mayRedraw(record)) return { ...remark, wantsLuckTip: isNeededGuess(fatal) && takeLuckTip(store) };

  const proof = fatal.safeCell && (await jobs.run('missedCell', { record, near: fatal.riskiest }, options));
  if (!proof) return remark;
  // The easiest safe cell to explain need not be the nearest, which the review names.
  const text = describeLoss({ ...fatal, safeCell: proof.cell }, record);
  return { ...remark, text, missed: { ...proof, caption: describeMissedCell(fatal, proof.cell) } };
}

async function remarkOnWin(
  { game: { settings }, store, recorder: { id, ranked }, bests }: Session,
  result: GameResult,
  options?: RunOptions,
): Promise<Remark | undefined> {
  if (!ranked || id === undefined) return { text: PRACTICE_RESULT };
  if (store.isSaving(id)) return { text: UNSAVED_RESULT };
  const standing = await bests.read(settings, options);
  return standing && { text: describeStanding(standing, id, settings, result) };
}

function takeLuckTip(store: Store): boolean {
  const { luckTips = 0 } = store.preferences;
  if (luckTips >= MOST_LUCK_TIPS) return false;
  store.remember({ luckTips: luckTips + 1 });
  return true;
}
