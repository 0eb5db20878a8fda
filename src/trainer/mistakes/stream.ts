import type { Technique } from '../../solver/explain/techniques.js';
import type { Folders } from '../../storage/folders.js';
import type { Drill } from '../drills/drill.js';
import type { RunJob } from '../jobs.js';
import { isRepeat } from './repeats.js';

const FILES_OFFERED = 50;
const PROBLEMS_KEPT = 5;

/** How far the search through some files has got. */
export interface Search {
  readonly done: number;
  readonly total: number;
  readonly bad: number;
  /** A sentence for each of the first few bad files. */
  readonly problems: readonly string[];
}

export interface MistakeQuery {
  readonly folders: Folders;
  /** With no paths, the stored games are searched, newest first. */
  readonly paths: readonly string[];
  readonly technique?: Technique;
  readonly mostFiles?: number;
  /** Whether to include mistakes that the player has since answered rightly in a drill. */
  readonly withMended?: boolean;
}

/** Drills from the mistakes in games, each once. It reads no further than it is asked to. */
export async function* mistakeDrills(
  { folders, paths, technique, mostFiles, withMended }: MistakeQuery,
  run: RunJob,
  onProgress: (search: Search) => void,
): AsyncGenerator<Drill, void> {
  const files = await run('replays', { folders, paths, mostFiles });
  const mended = withMended ? [] : await run('mendedMistakes', folders);
  if (!files || !mended) return;
  const mendedKeys = new Set<string | undefined>(mended);
  // An undo or a retry leaves the same moment in several games.
  const met: Drill[] = [];
  let search: Search = { done: 0, total: files.length, bad: 0, problems: [] };
  onProgress(search);
  while (search.done < search.total) {
    const batch = await run('mistakes', files.slice(search.done, search.done + FILES_OFFERED));
    if (!batch) return;
    search = {
      done: search.done + batch.filesRead,
      total: search.total,
      bad: search.bad + batch.problems.length,
      problems: [...search.problems, ...batch.problems].slice(0, PROBLEMS_KEPT),
    };
    onProgress(search);
    for (const drill of batch.drills) {
      if (met.some((other) => isRepeat(drill, other))) continue;
      met.push(drill);
      if (mendedKeys.has(drill.mistake?.key) || (technique && drill.technique !== technique)) continue;
      yield drill;
    }
  }
}
