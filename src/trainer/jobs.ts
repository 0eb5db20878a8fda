import type { GameRecord } from '../game/moves.js';
import type { Technique } from '../solver/explain/techniques.js';
import type { ReplayFile } from '../sources/replay-files.js';
import type { Folders } from '../storage/folders.js';
import { loadAnswers } from '../storage/training/answers.js';
import { type LostGame, loadLosses } from '../storage/training/losses.js';
import type { Form } from './drills/pose.js';
import type { Progress } from './path.js';

interface ReplayQuery {
  readonly folders: Folders;
  readonly paths: readonly string[];
  readonly mostFiles?: number;
}

/** The trainer's slow work. Each loads its own code, so that a worker for a hint loads none of it. */
export const trainerJobs = {
  drill: async ({ technique, seed, form }: { technique: Technique; seed: string; form?: Form }) => {
    const { generateDrill } = await import('./drills/generate.js');
    return generateDrill(technique, seed, form);
  },
  puzzle: async ({ technique, stage, seed }: { technique: Technique; stage: number; seed: string }) => {
    const { dealPuzzle } = await import('./puzzles/deal.js');
    return dealPuzzle(technique, stage, seed);
  },
  progress: async ({
    folders,
    tutorialOpened,
  }: {
    folders: Folders;
    tutorialOpened: boolean;
  }): Promise<Progress> => {
    const { progressOf } = await import('./path.js');
    const { strengthsOf } = await import('./progress/strengths.js');
    const { loadHistory } = await import('../storage/history/history.js');
    const { entries } = loadAnswers(folders);
    const isDue = strengthsOf(entries, Date.now()).techniques.some((strength) => strength.isDue);
    return progressOf({ games: loadHistory(folders).games, answers: entries, tutorialOpened, isDue });
  },
  fatalDrill: async ({ record, source }: { record: GameRecord; source?: string }) => {
    const { fatalDrill } = await import('./mistakes/game-drills.js');
    return fatalDrill(record, source);
  },
  replays: async ({ folders, paths, mostFiles }: ReplayQuery) => {
    const { replaysAt, storedReplays } = await import('../sources/replay-files.js');
    const files = paths.length > 0 ? replaysAt(paths, folders) : storedReplays(folders);
    return files.slice(0, mostFiles);
  },
  mendedMistakes: (folders: Folders) =>
    loadAnswers(folders).entries.flatMap(({ outcome, mistake, elsewhere }) =>
      outcome === 'right' && !elsewhere && mistake !== undefined ? [mistake] : [],
    ),
  mistakes: async (files: readonly ReplayFile[]) => {
    const { readBatch } = await import('./mistakes/game-drills.js');
    return readBatch(files);
  },
  strengths: async (folders: Folders) => {
    const { strengthsOf } = await import('./progress/strengths.js');
    const { entries, problem } = loadAnswers(folders);
    return { ...strengthsOf(entries, Date.now()), problem };
  },
  knownLosses: (folders: Folders) => loadLosses(folders),
  lossCauses: async ({ folders, games }: { folders: Folders; games: readonly LostGame[] }) => {
    const { findCauses } = await import('./progress/loss-causes.js');
    return findCauses(folders, games);
  },
};

type Jobs = typeof trainerJobs;
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Resolves to nothing once the work is stopped. */
export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  input: Input<Name>,
  options?: { readonly signal?: AbortSignal },
) => Promise<Result<Name> | undefined>;

/** What the trainer needs of the session's `JobRunner`. */
export interface TrainerJobRunner {
  readonly run: RunJob;
}

/** Runs jobs for a command with no screen to keep alive. Input, signals and a closed pipe get a turn before each. */
export const onThisThread: TrainerJobRunner = {
  run: async (name, input) => {
    await new Promise(setImmediate);
    return (trainerJobs[name] as (input: unknown) => never)(input);
  },
};
