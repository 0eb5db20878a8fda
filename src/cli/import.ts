import { statSync } from 'node:fs';
import { printable } from '../input/text.js';
import { cleanUpAtExit } from '../process/signals.js';
import { Importer, type ImportTally } from '../sources/importer.js';
import { filesAt } from '../sources/patterns.js';
import { ignore, reporting } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { listed, plural } from '../wording/grammar.js';
import { describeRebuild } from '../wording/progress.js';
import { jsonLine } from './json.js';
import { print, UsageError, warn } from './output.js';
import { ProgressLine, TimeLeft } from './progress-line.js';

const PLAYERS_NAMED = 8;
/** Storing a game takes about as long as reading this much of a replay. */
const BYTES_A_FILE = 10_000;

export interface ImportOptions {
  readonly json?: boolean;
  readonly player?: string;
}

/** It fails only if nothing at all could be read, since an archive nearly always holds a few other files. */
export async function importFiles(
  names: readonly string[],
  { json, player }: ImportOptions,
  folders: Folders,
): Promise<number> {
  if (names.includes('-')) throw new UsageError('import reads files and folders, not standard input.');
  const progress = new ProgressLine();
  const importer = new Importer(folders, player, (done, total) =>
    progress.show(describeRebuild(done, total)),
  );
  await takeAll(importer, progress, names.flatMap(filesAt));

  const { tally } = importer;
  const { imported, duplicates, otherPlayers, unfinished, unreadable, problems } = tally;
  for (const problem of problems) warn(`Skipped ${problem}`);
  if (unreadable > problems.length)
    warn(`Skipped ${unreadable - problems.length} more that could not be read.`);
  const skipped = otherPlayers + unfinished + unreadable;
  const lines = [...tallyLines(tally), ...playerLines(tally, player)];
  await print(json ? jsonLine({ imported, duplicates, skipped }) : `${lines.map(printable).join('\n')}\n`);
  const read = imported + duplicates + otherPlayers + unfinished + tally.dailyResults + tally.answers;
  return read === 0 && unreadable > 0 ? 1 : 0;
}

async function takeAll(importer: Importer, progress: ProgressLine, paths: readonly string[]): Promise<void> {
  const costs = paths.map((path) => BYTES_A_FILE + (reporting(path, ignore, () => statSync(path).size) ?? 0));
  const timeLeft = new TimeLeft(costs.reduce((sum, cost) => sum + cost, 0));
  const end = (): void => {
    progress.end();
    importer.finish();
  };
  let isRunning = true;
  cleanUpAtExit(() => {
    if (!isRunning) return undefined;
    end();
    return `Stopped, with ${plural(importer.tally.imported, 'game')} imported. Run it again to go on.`;
  });
  try {
    for (const [done, path] of paths.entries()) {
      progress.show(`Importing ${done + 1} of ${plural(paths.length, 'file')}${timeLeft.describe()}`);
      await importer.take(path);
      timeLeft.advance(costs[done]);
      // A signal gets its turn between two files.
      await new Promise(setImmediate);
    }
  } finally {
    isRunning = false;
    end();
  }
}

function tallyLines(tally: ImportTally): string[] {
  const { imported, duplicates, otherPlayers, unfinished, unreadable, dailyResults, answers } = tally;
  const added = [
    plural(imported, 'game'),
    ...(dailyResults > 0 ? [plural(dailyResults, 'daily result')] : []),
    ...(answers > 0 ? [plural(answers, 'drill answer')] : []),
  ];
  const others: [count: number, what: string][] = [
    [duplicates, 'already in history'],
    [otherPlayers, 'by other players'],
    [unfinished, 'not finished yet'],
    [unreadable, 'could not be read'],
  ];
  return [
    `Imported ${listed(added)}.`,
    ...others.filter(([count]) => count > 0).map(([count, what]) => `  ${plural(count, 'file')} ${what}`),
  ];
}

function playerLines({ players }: ImportTally, onlyPlayer: string | undefined): string[] {
  if (players.size === 0) return [];
  const named = [...players].sort(([, a], [, b]) => b - a).slice(0, PLAYERS_NAMED);
  const more = players.size - named.length;
  return [
    'Replays found, by player:',
    ...named.map(
      ([name, count]) => `  ${String(count).padStart(String(named[0][1]).length)}  ${name || '(no name)'}`,
    ),
    ...(more > 0 ? [`  and ${plural(more, 'other player')}`] : []),
    ...(players.size > 1 && onlyPlayer === undefined ? ["--player NAME takes only one person's."] : []),
  ];
}
