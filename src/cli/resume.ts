import type { Launch } from '../session/launch.js';
import { resumedPlan } from '../session/plans.js';
import type { Folders } from '../storage/folders.js';
import { claimGame } from '../storage/games/claim.js';
import { launchOf, wantsPlain } from './front-end-choice.js';
import type { DisplayOptions } from './options.js';
import { warn } from './output.js';

export function resume(options: DisplayOptions, folders: Folders): Launch {
  const skipped: string[] = [];
  const plan = resumedPlan(
    claimGame(folders, (problem) => {
      // Printed in case nothing can be resumed, and kept because the full screen would hide it.
      warn(`Skipped ${problem}`);
      skipped.push(`Skipped ${problem}`);
    }),
  );
  const notice = wantsPlain(options) ? undefined : skipped.at(0);
  return launchOf({ kind: 'plan', plan, notice }, options);
}
