import { existsSync } from 'node:fs';
import { Game } from '../game/game.js';
import { freshSeed } from '../game/random.js';
import { InputError } from '../input/input-error.js';
import type { Launch } from '../session/launch.js';
import type { Folders } from '../storage/folders.js';
import type { Drill } from '../trainer/drills/drill.js';
import { gameWithOpen } from '../trainer/drills/pose.js';
import { onThisThread } from '../trainer/jobs.js';
import type { Search } from '../trainer/mistakes/stream.js';
import type { Puzzle } from '../trainer/puzzles/puzzle.js';
import { hasPuzzles } from '../trainer/puzzles/puzzle.js';
import { requestFor, type SetRequest, type TrainOptions } from '../trainer/sets/request.js';
import { supplyFor } from '../trainer/sets/supply.js';
import { ASCII_CELLS } from '../wording/board-table.js';
import { describeSearch, searchFailure, searchRemarks } from '../wording/drills.js';
import { countedFromOne, jsonLine } from './json.js';
import type { DisplayOptions } from './options.js';
import { print, UsageError, warn } from './output.js';
import { launchOf } from './play.js';
import { ProgressLine } from './progress-line.js';

export interface TrainCommandOptions extends Omit<TrainOptions, 'paths'>, DisplayOptions {
  readonly json?: boolean;
}

export async function train(
  paths: readonly string[],
  options: TrainCommandOptions,
  folders: Folders,
): Promise<Launch | number> {
  const { technique, lesson, puzzles, seed, count } = options;
  const wanted = { technique, lesson, puzzles, paths, seed, count };
  if (puzzles && paths.length > 0) throw new UsageError('Puzzles are dealt, so they take no replays.');
  if (puzzles && technique && !hasPuzzles(technique))
    throw new UsageError(`Puzzles start at 1-1. To practise ${technique}, leave out --puzzles.`);
  if (lesson && paths.length > 0)
    throw new UsageError('A lesson takes no replays. To drill one technique from them, use --technique.');
  await requireSomeSource(paths, folders);
  if (options.json) return printDrills(requestFor(wanted), folders);
  return launchOf({ kind: 'train', ...wanted }, options);
}

/** One bad path among good ones is only counted, but a lone mistyped one should not open a screen. */
async function requireSomeSource(paths: readonly string[], folders: Folders): Promise<void> {
  if (paths.includes('-')) throw new UsageError('train reads files and folders, not standard input.');
  if (paths.length !== 1 || existsSync(paths[0])) return;
  const [path] = paths;
  const { filesAt, isPattern, readFound } = await import('../sources/patterns.js');
  const { naming, readSource } = await import('../sources/named-source.js');
  if (!isPattern(path)) await readSource(path, folders, warn);
  else if (filesAt(path).includes(path)) await naming(path, () => readFound(path));
}

async function printDrills(request: SetRequest, folders: Folders): Promise<number> {
  const line = new ProgressLine();
  let search: Search | undefined;
  const onSearch = (latest: Search): void => {
    search = latest;
    line.show(describeSearch(latest));
  };
  const supplier = { folders, run: onThisThread.run, onSearch };
  let drills = 0;
  for await (const supplied of supplyFor(forScripts(request), supplier)) {
    if (process.stdout.isTTY) line.clear();
    await print(jsonLine('drill' in supplied ? drillJson(supplied.drill) : puzzleJson(supplied)));
    drills++;
  }
  line.end();
  if (!search) return 0;
  for (const remark of searchRemarks(search, drills)) warn(remark);
  const failure = searchFailure(search);
  if (failure) throw new InputError(failure);
  return 0;
}

/** What is printed does not depend on how far this player has got. */
function forScripts(request: SetRequest): SetRequest {
  if (request.kind === 'puzzles') return { ...request, seed: request.seed ?? freshSeed() };
  if (request.kind === 'due') return { ...request, kind: 'mixed' };
  return request.kind === 'mistakes' ? { ...request, withMended: true } : request;
}

function rowsOf({ grid }: Game): string[] {
  return grid
    .displayGrid()
    .map((row) => row.map((view) => (typeof view === 'number' ? view : ASCII_CELLS[view])).join(''));
}

function puzzleJson({ technique, layout, openCells }: Puzzle): object {
  const { height, width, mines } = layout;
  const game = gameWithOpen(layout, openCells);
  const mineRows = game.grid
    .displayGridData()
    .map((row) => row.map((view) => (view === 'mine' ? '*' : '.')).join(''));
  return { technique, height, width, mines, rows: rowsOf(game), layout: mineRows };
}

function drillJson({ setup, technique, safeCells, mineCells, source }: Drill): object {
  const { height, width, mines } = setup.settings;
  return {
    technique,
    height,
    width,
    mines,
    rows: rowsOf(Game.from(setup)),
    safeCells: safeCells.map(countedFromOne),
    mineCells: mineCells.map(countedFromOne),
    source,
  };
}
