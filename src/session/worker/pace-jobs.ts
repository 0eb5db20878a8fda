import type { Layout } from '../../game/layout.js';
import type { GameRecord } from '../../game/moves.js';
import type { Folders } from '../../storage/folders.js';

/** The work on clicks and time. Each loads its own code, so that a worker for a hint loads none of it. */
export const paceJobs = {
  par: async (layout: Layout) => {
    const { parOf } = await import('../../solver/par/par.js');
    return parOf(layout);
  },
  fewest: async (layout: Layout) => {
    const { fewestClicks } = await import('../../solver/par/fewest.js');
    return fewestClicks(layout);
  },
  clicks: async (record: GameRecord) => {
    const { reviewClicks } = await import('../../solver/review/clicks.js');
    return reviewClicks(record);
  },
  pace: async (record: GameRecord) => {
    const { paceOf } = await import('../../solver/review/pace.js');
    return paceOf(record);
  },
  paceLines: async (record: GameRecord) => {
    const { gamePaceLines } = await import('../printed-review.js');
    return gamePaceLines(record);
  },
  storedPace: async ({ folders, ids }: { folders: Folders; ids: readonly string[] }) => {
    const { paceOfStored } = await import('../recent-pace.js');
    return paceOfStored(folders, ids);
  },
};
