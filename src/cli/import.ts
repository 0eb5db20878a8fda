import { statSync } from 'node:fs';
import { cleanUpAtExit } from '../process/signals.js';
import { onDisk } from '../sources/files.js';
import { type DisplacedDay, Importer, type ImportTally, type PersonFound } from '../sources/importer.js';
import { filesAt } from '../sources/patterns.js';
import { ignore, reporting } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { personKey } from '../storage/history/people.js';
import { describeDay } from '../wording/daily.js';
import { listed, plural } from '../wording/grammar.js';
import { byWhom } from '../wording/names.js';
import { describeRebuild } from '../wording/progress.js';
import { jsonLine } from './json.js';
import { print, printLines, UsageError, warn } from './output.js';
import { claimReplays, settleOwners } from './own-replays.js';
import { ProgressLine, TimeLeft } from './progress-line.js';

const PEOPLE_NAMED = 8;
/** Storing a game takes about as long as reading this much of a replay. */
const BYTES_A_FILE = 10_000;

export interface ImportOptions {
  readonly json?: boolean;
  readonly player?: string;
  readonly me?: readonly string[];
}

/** It fails only if nothing at all could be read, since an archive nearly always holds a few other files. */
export async function importFiles(
  names: readonly string[],
  { json, player, me }: ImportOptions,
  folders: Folders,
): Promise<number> {
  if (names.includes('-')) throw new UsageError('import reads files and folders, not standard input.');
  if (names.length === 0 && !me) throw new UsageError('Give the replays or folders to import. See --help.');
  if (me) claimReplays(folders, me);
  const progress = new ProgressLine();
  const importer = new Importer(folders, player, (done, total) =>
    progress.show(describeRebuild(done, total)),
  );
  await takeAll(
    importer,
    progress,
    names.flatMap((named) => filesAt(named).map((path) => ({ path, named }))),
  );

  const { tally } = importer;
  const { imported, mended, duplicates, otherPlayers, unfinished, unreadable, problems } = tally;
  for (const problem of problems) warn(`Skipped ${problem}`);
  if (unreadable > problems.length)
    warn(`Skipped ${unreadable - problems.length} more that could not be read.`);
  const people = [...tally.people.values()].sort((a, b) => b.replays - a.replays);
  const isNobodyMatched = player !== undefined && !tally.people.has(personKey(player));
  const displaced = importer.displacedDays().map(describeDisplaced);
  const nobody = isNobodyMatched ? [`No replay is ${byWhom(player)}.`] : [];
  if (json) {
    for (const line of [...displaced, ...nobody, ...(isNobodyMatched ? peopleLines(people) : [])]) warn(line);
    await print(
      jsonLine({
        imported,
        duplicates: duplicates + mended,
        skipped: otherPlayers + unfinished + unreadable,
      }),
    );
  } else {
    await printLines([
      ...(names.length > 0 ? tallyLines(tally) : []),
      ...displaced,
      ...nobody,
      ...peopleLines(people),
    ]);
    await settleOwners(folders, people, me);
  }
  const read =
    imported + mended + duplicates + otherPlayers + unfinished + tally.dailyResults + tally.answers;
  return read === 0 && unreadable > 0 ? 1 : 0;
}

async function takeAll(
  importer: Importer,
  progress: ProgressLine,
  files: readonly { readonly path: string; readonly named: string }[],
): Promise<void> {
  const sizeOf = (path: string): number => reporting(path, ignore, () => statSync(onDisk(path)).size) ?? 0;
  const costs = files.map(({ path }) => BYTES_A_FILE + sizeOf(path));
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
    for (const [done, { path, named }] of files.entries()) {
      progress.show(`Importing ${done + 1} of ${plural(files.length, 'file')}${timeLeft.describe()}`);
      await importer.take(path, named);
      timeLeft.advance(costs[done]);
      // A signal gets its turn between two files.
      await new Promise(setImmediate);
    }
  } finally {
    isRunning = false;
    end();
  }
}

function describeDisplaced({ before, after }: DisplacedDay): string {
  return `Daily ${before.date}: an earlier attempt (${describeDay(after)}) replaces this one: ${describeDay(before)}.`;
}

function tallyLines(tally: ImportTally): string[] {
  const { imported, mended, duplicates, otherPlayers, unfinished, unreadable, dailyResults, answers } = tally;
  const added = [
    plural(imported, 'game'),
    ...(dailyResults > 0 ? [plural(dailyResults, 'daily result')] : []),
    ...(answers > 0 ? [plural(answers, 'drill answer')] : []),
  ];
  const others: [count: number, what: string][] = [
    [duplicates, 'already in history'],
    [mended, 'read again, for a better date, name or rules'],
    [otherPlayers, 'by other players'],
    [unfinished, 'not finished yet'],
    [unreadable, 'could not be read'],
  ];
  return [
    `Imported ${listed(added)}.`,
    ...others.filter(([count]) => count > 0).map(([count, what]) => `  ${plural(count, 'file')} ${what}`),
  ];
}

/** `people` have the one with the most replays first. */
function peopleLines(people: readonly PersonFound[]): string[] {
  if (people.length === 0) return [];
  const named = people.slice(0, PEOPLE_NAMED);
  const width = String(named[0].replays).length;
  const more = people.length - named.length;
  return [
    'Replays found, by player:',
    ...named.map(({ name, replays }) => `  ${String(replays).padStart(width)}  ${name || '(no name)'}`),
    ...(more > 0 ? [`  and ${plural(more, 'other player')}`] : []),
  ];
}
