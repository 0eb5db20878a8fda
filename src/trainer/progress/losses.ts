import type { Folders } from '../../storage/folders.js';
import type { GameSummary } from '../../storage/history/summary.js';
import { type KnownLosses, type LossCause, lossKey } from '../../storage/training/losses.js';
import type { TrainerJobRunner } from '../jobs.js';

const GAMES_A_BATCH = 200;

/** `pending` counts the losses whose cause is not known yet. */
export type LossSplit = Record<LossCause | 'pending', number>;

export function splitLosses(games: readonly GameSummary[], known: KnownLosses): LossSplit {
  const split: LossSplit = {
    hunt: 0,
    'needed-guess': 0,
    'poor-guess': 0,
    'needless-guess': 0,
    'misread-pattern': 0,
    slip: 0,
    pending: 0,
  };
  for (const game of games) {
    if (game.outcome === 'lost') split[known.get(lossKey(game)) ?? 'pending']++;
  }
  return split;
}

export interface LossAnalysis {
  readonly jobs: TrainerJobRunner;
  readonly folders: Folders;
  readonly signal?: AbortSignal;
  /** Called whenever more causes are known. */
  readonly onProgress?: (gamesDone: number) => void;
}

/** Adds the missing causes to `known`, from the newest game back. `games` are oldest first, as history has them. */
export async function analyseLosses(
  games: readonly GameSummary[],
  known: KnownLosses,
  { jobs, folders, signal, onProgress }: LossAnalysis,
): Promise<void> {
  const pending = games.filter((game) => game.outcome === 'lost' && !known.has(lossKey(game))).reverse();
  for (let done = 0; done < pending.length && !signal?.aborted; done += GAMES_A_BATCH) {
    const batch = pending.slice(done, done + GAMES_A_BATCH);
    const found = await jobs.run('lossCauses', { folders, games: batch }, { signal });
    if (!found) return;
    for (const [key, cause] of found) known.set(key, cause);
    onProgress?.(done + batch.length);
  }
}
