import { existsSync } from 'node:fs';
import type { Store } from '../storage/store.js';
import type { Offer } from '../trainer/offers.js';
import { nextOffer } from '../trainer/offers.js';
import type { Progress } from '../trainer/path.js';
import { progressOf } from '../trainer/path.js';
import type { DrillSet } from '../trainer/sets/drill-set.js';
import type { JobRunner, RunOptions } from './worker/runner.js';

/** How far the player is on the path. Without stored games or answers no worker is started. */
export async function readProgress(
  { folders, memory }: Store,
  jobs: JobRunner,
  options?: RunOptions,
): Promise<Progress | undefined> {
  const tutorialOpened = memory.tutorialOpened ?? false;
  const hasRecord = [folders.finished, folders.imported, folders.answersFile].some((path) =>
    existsSync(path),
  );
  if (hasRecord) return jobs.run('progress', { folders, tutorialOpened }, options);
  return progressOf({ games: [], answers: [], tutorialOpened, isDue: false });
}

/** What to offer after a set. A lesson that went badly comes again, whatever the path says. */
export function offerAfter({ request, isPassed }: DrillSet, progress: Progress): Offer {
  if (request.kind === 'puzzles') return nextOffer(progress, request.technique);
  if (request.kind !== 'lesson') return nextOffer(progress);
  return isPassed ? nextOffer(progress, request.lesson) : { kind: 'lesson', lesson: request.lesson };
}
