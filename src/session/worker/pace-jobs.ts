import type { Layout } from '../../game/layout.js';

/** The work on clicks and time. Each loads its own code, so that a worker for a hint loads none of it. */
export const paceJobs = {
  par: async (layout: Layout) => {
    const { parOf } = await import('../../solver/par/par.js');
    return parOf(layout);
  },
};
