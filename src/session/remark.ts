import type { GameResult } from '../game/metrics.js';
import type { GameRecord } from '../game/moves.js';
import { mayRedraw } from '../game/rules.js';
import { isMistakeOfLogic, misreadCellOf } from '../solver/review/judgement.js';
import { describeMissedStart } from '../wording/advice.js';
import { describeMissedCell, describeNeededGuesses } from '../wording/luck.js';
import { describeClearing, describeStanding, PRACTICE_RESULT } from '../wording/results.js';
import { describeLoss } from '../wording/review.js';
import { UNSAVED_RESULT } from '../wording/saving.js';
import type { Reason } from './loss-reasons.js';
import type { Session } from './session.js';
import type { RunOptions } from './worker/runner.js';

export interface Remark {
  readonly text: string;
  /** Logic had a better move, so the moment can be tried again. */
  readonly wasAvoidable?: boolean;
  /** Why the game was lost, for a player who asks. */
  readonly reason?: Reason;
  /** How a loss compares with those before, for a player who has yet to win with these settings. */
  readonly clearing?: string;
  /** Under forgiving or strict guesses, how many were needed. */
  readonly guesses?: string;
  /** Under those rules, a cell that could have been opened in place of the fatal move. */
  readonly missed?: MissedCell;
}

export interface MissedCell extends Reason {
  readonly caption: string;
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
  session: Session,
  record: GameRecord,
  options?: RunOptions,
): Promise<Remark | undefined> {
  const { jobs } = session;
  const [fatal] = (await jobs.run('review', { record, fromMove: record.moves.length - 1 }, options)) ?? [];
  if (!fatal) return undefined;
  if (fatal.verdict === 'first') return { text: describeLoss(fatal, record) };
  const misread = misreadCellOf(fatal);
  const request = { record, cell: misread ?? fatal.riskiest };
  const wantsSafeCell = fatal.safeCell && (mayRedraw(record) || !misread);
  const safe = wantsSafeCell ? await jobs.run('missedCell', request, options) : undefined;
  // A guess is answered by the cell that would have spared it, and any other move by its own cell.
  const reason = safe && !misread ? safe : await jobs.run('fatalCell', request, options);
  if (!reason) return undefined;

  // The easiest safe cell to explain need not be the nearest, which the review names.
  const text = describeLoss({ ...fatal, safeCell: safe?.cell ?? fatal.safeCell }, record);
  const clearing = await remarkOnClearing(session, options);
  const remark = { text, wasAvoidable: isMistakeOfLogic(fatal), reason, clearing };
  if (!mayRedraw(record)) return remark;
  return { ...remark, missed: safe && { ...safe, caption: describeMissedCell(fatal, safe.cell) } };
}

async function remarkOnClearing(
  { game: { settings }, store, recorder: { id, ranked }, bests }: Session,
  options?: RunOptions,
): Promise<string | undefined> {
  const isInHistory = ranked && id !== undefined && !store.isSaving(id);
  if (!isInHistory || bests.timeFor(settings) !== undefined) return undefined;
  const standing = await bests.read(settings, undefined, options);
  return standing && describeClearing(standing.clearedBeforeAWin);
}

async function remarkOnWin(
  { game: { settings }, store, recorder: { id, ranked }, bests }: Session,
  result: GameResult,
  options?: RunOptions,
): Promise<Remark | undefined> {
  if (!ranked || id === undefined) return { text: PRACTICE_RESULT };
  if (store.isSaving(id)) return { text: UNSAVED_RESULT };
  const standing = await bests.read(settings, id, options);
  return standing && { text: describeStanding(standing, settings, result) };
}
