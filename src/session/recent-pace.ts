import { type Pace, paceOf, totalPace } from '../solver/review/pace.js';
import { readReplay } from '../sources/replay-files.js';
import { ignore, reporting } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { listAll } from '../storage/games/find-games.js';

/** Of the stored games with these ids. One that can no longer be read is left out. */
export function paceOfStored(folders: Folders, ids: readonly string[]): Pace {
  const wanted = new Set(ids);
  const entries = listAll(folders, ignore).filter(({ id }) => wanted.has(id));
  const files = new Map(entries.map((entry) => [entry.id, entry]));
  const paces = [...files.values()].flatMap((file) => {
    const record = reporting(file.path, ignore, () => readReplay(file));
    return record ? [paceOf(record)] : [];
  });
  return totalPace(paces);
}
