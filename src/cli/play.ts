import type { Intent, Launch } from '../session/launch.js';
import { loadedPlan, newPlan } from '../session/plans.js';
import type { Folders } from '../storage/folders.js';
import { launchOf } from './front-end-choice.js';
import { completeSettings, type DisplayOptions, givenSettings, type SizeOptions } from './options.js';
import { UsageError } from './usage-error.js';

export interface PlayOptions extends SizeOptions, DisplayOptions {
  readonly board?: string;
}

export async function play(options: PlayOptions, folders: Folders): Promise<Launch> {
  const given = givenSettings(options);
  const { seed, board } = options;
  if (board === '-')
    throw new UsageError('--board needs a file, because the moves come from standard input.');
  if (board !== undefined) {
    if (Object.keys(given).length > 0 || seed !== undefined) {
      throw new UsageError(
        '--board gives the whole layout, so it cannot go with size, first-click, no-guess or seed options.',
      );
    }
    return launchOf(await openBoard(board, folders), options);
  }
  if (given.height === undefined || given.width === undefined)
    return launchOf({ kind: 'ask', given, seed }, options);
  return launchOf({ kind: 'plan', plan: newPlan(completeSettings(given), seed) }, options);
}

async function openBoard(name: string, folders: Folders): Promise<Intent> {
  const { boardOf, naming, readSource } = await import('./sources.js');
  const source = await readSource(name, folders);
  const { layout, start } = await naming(name, () => boardOf(source));
  const boards = source.contents.length;
  const notice = boards > 1 ? `The file holds ${boards} boards; playing the first.` : undefined;
  return { kind: 'plan', plan: loadedPlan(layout, start), notice };
}
