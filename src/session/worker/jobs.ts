import type { Cell } from '../../game/geometry.js';
import type { GameRecord } from '../../game/moves.js';
import type { FlaggedPosition, Position } from '../../game/position.js';
import { seededRandom } from '../../game/random.js';
import type { Settings } from '../../game/settings.js';
import { computeOdds } from '../../solver/count/odds.js';
import { dealNoGuess } from '../../solver/deal/no-guess.js';
import { findHint } from '../../solver/explain/hint.js';
import { reviewGame } from '../../solver/review/review.js';
import type { Folders } from '../../storage/folders.js';
import { loadHistory } from '../../storage/history.js';
import { standingFor } from '../../storage/statistics.js';

export type OnProgress = (done: number) => void;

export interface DealRequest {
  readonly settings: Settings;
  readonly seed: string;
  readonly first: Cell;
}

/** The work that can take long enough to freeze a screen. Inputs and results cross a thread, so they are plain data. */
export const jobs = {
  deal: ({ settings, first, seed }: DealRequest, onProgress: OnProgress) => ({
    layout: dealNoGuess(settings, first, seededRandom(seed), onProgress),
  }),
  odds: (position: Position) => computeOdds(position),
  hint: ({ position, near }: { position: FlaggedPosition; near: Cell }) => ({
    hint: findHint(position, near),
  }),
  review: ({ record, fromMove }: { record: GameRecord; fromMove?: number }, onProgress: OnProgress) =>
    reviewGame(record, { fromMove, onProgress }),
  history: (folders: Folders, onProgress: OnProgress) => loadHistory(folders, onProgress),
  standing: ({ folders, settings }: { folders: Folders; settings: Settings }) =>
    standingFor(loadHistory(folders).games, settings),
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply = { readonly progress: number } | { readonly result: unknown };
