import { existsSync } from 'node:fs';
import { InputError } from '../game/input-error.js';
import type { Launch } from '../session/launch.js';
import type { Folders } from '../storage/folders.js';
import { onThisThread } from '../trainer/jobs.js';
import type { Search } from '../trainer/mistakes/stream.js';
import { requestFor, type SetRequest, type TrainOptions } from '../trainer/sets/request.js';
import { supplyFor } from '../trainer/sets/supply.js';
import { badFileLines, NO_MISTAKES } from '../wording/drills.js';
import { drillJson } from './drill-json.js';
import { isAtTerminal, launchOf, wantsPlain } from './front-end-choice.js';
import type { DisplayOptions } from './options.js';
import { jsonLine, print, warn } from './output.js';
import { SearchLine } from './search-line.js';
import { UsageError } from './usage-error.js';

export interface TrainCommandOptions extends Omit<TrainOptions, 'paths'>, DisplayOptions {
  readonly json?: boolean;
}

export async function train(
  paths: readonly string[],
  options: TrainCommandOptions,
  folders: Folders,
): Promise<Launch | number> {
  const { technique, seed, count } = options;
  const wanted = { technique, paths, seed, count };
  await requireSomeSource(paths, folders);
  if (options.json) return printDrills(requestFor(wanted), folders);
  if (wantsPlain(options)) return playPlain(requestFor(wanted), folders);
  return launchOf({ kind: 'train', ...wanted }, options);
}

/** One bad path among good ones is only counted, but a lone mistyped one should not open a screen. */
async function requireSomeSource(paths: readonly string[], folders: Folders): Promise<void> {
  if (paths.includes('-')) throw new UsageError('train reads files and folders, not standard input.');
  if (paths.length !== 1 || existsSync(paths[0])) return;
  const { readSource } = await import('./sources.js');
  await readSource(paths[0], folders);
}

async function printDrills(request: SetRequest, folders: Folders): Promise<number> {
  const line = new SearchLine();
  const supplier = { folders, run: onThisThread.run, onSearch: line.show };
  let drills = 0;
  for await (const { drill } of supplyFor(forScripts(request), supplier)) {
    if (process.stdout.isTTY) line.clear();
    await print(jsonLine(drillJson(drill)));
    drills++;
  }
  line.clear();
  return conclude(line.search, drills);
}

/** What is printed does not depend on how far this player has got. */
function forScripts(request: SetRequest): SetRequest {
  if (request.kind === 'due') return { ...request, kind: 'mixed' };
  return request.kind === 'mistakes' ? { ...request, withMended: true } : request;
}

async function playPlain(request: SetRequest, folders: Folders): Promise<number> {
  const { PlainTrainer } = await import('../plain/plain-trainer.js');
  const line = new SearchLine();
  const trainer = new PlainTrainer(request, {
    jobs: onThisThread,
    folders,
    isStored: isAtTerminal(),
    onProgress: line.show,
    onWaiting: (isWaiting) => line.setVisible(isWaiting),
  });
  await trainer.run();
  return conclude(line.search, trainer.set.number);
}

/** Bad files are counted. Only if there is nothing else is that a failure. */
function conclude(search: Search | undefined, drills: number): number {
  if (!search) return 0;
  for (const line of badFileLines(search)) warn(line);
  if (search.total === 0) throw new InputError('There are no files there.');
  if (search.bad === search.total) return 1;
  if (drills === 0) warn(NO_MISTAKES);
  return 0;
}
