import type { CalendarDate } from '../../game/dates.js';
import { DailyCalendar, type Day } from '../daily/calendar.js';
import { ignore, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { copiesAmong } from '../games/copies.js';
import { forfeitOf, listReporting } from '../games/find-games.js';
import { hasBegun, readGameFile } from '../games/game-file.js';
import { type GameEntry, ID_SLACK_MS, listGames } from '../games/names.js';
import { HistoryIndex, type IndexEntry, stampOf } from './history-index.js';
import { type GameSummary, summariseGame } from './summary.js';

export interface History {
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  /** Each date that has had an attempt at its board, oldest first. */
  readonly days: readonly Day[];
  /** A sentence for each file that could not be read. Those files are left as they are. */
  readonly problems: readonly string[];
}

/** `done` counts the games that the index already held, so it picks up where a stopped rebuild left off. */
export type OnRebuild = (done: number, total: number) => void;

interface ListedGame {
  readonly file: GameEntry;
  readonly indexed: IndexEntry;
}

/** `onRebuild` is called only for games that have to be read from their files. */
export function loadHistory(folders: Folders, onRebuild: OnRebuild = () => {}): History {
  const problems = new Set<string>();
  const report: Report = (problem) => problems.add(problem);
  const listed = withoutCopies(listFromIndex(folders, report, onRebuild).sort(byStart));
  const days = daysOf(listed, new DailyCalendar(folders, report));
  const games = listed.map(({ file, indexed: { game } }) => {
    // The index knows what each file says. These forfeits are known only from other files.
    const isForfeited =
      (game.outcome === 'unfinished' && forfeitOf(folders, file)) ||
      (game.daily !== null && isSecondAttempt(game, days.get(game.daily)));
    return isForfeited ? { ...game, ranked: false } : game;
  });
  const attempted = [...days.values()].filter(({ state }) => state !== 'unplayed');
  return { games, days: attempted, problems: [...problems] };
}

function listFromIndex(folders: Folders, report: Report, onRebuild: OnRebuild): ListedGame[] {
  const index = new HistoryIndex(folders.indexFile);
  const byId = new Map<string, ListedGame>();
  let total = 0;
  // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
  for (const folder of [folders.unfinished, folders.finished, folders.imported]) {
    const files = listReporting(folder, report);
    const unread: { file: GameEntry; stamp: string }[] = [];
    for (const file of files) {
      const stamp = reporting(file.path, report, () => stampOf(file.path));
      if (!stamp) continue;
      const indexed = index.get(file.id, stamp);
      if (indexed) byId.set(file.id, { file, indexed });
      else unread.push({ file, stamp });
    }

    total += files.length;
    let done = total - unread.length;
    for (const { file, stamp } of unread) {
      const indexed = reporting(file.path, report, () => summariseFile(file, stamp));
      if (indexed) {
        index.add(indexed);
        byId.set(file.id, { file, indexed });
      }
      onRebuild(++done, total);
    }
  }
  const listed = [...byId.values()];
  index.update(listed.map(({ indexed }) => indexed));
  return listed;
}

/** A copy began when its original did, so only the files of such neighbours are opened. */
function withoutCopies(sorted: ListedGame[]): ListedGame[] {
  const suspects = sorted.filter((game, index) =>
    [sorted[index - 1], sorted[index + 1]].some((other) => other && mayBeCopies(game, other)),
  );
  const copies = new Set(copiesAmong(suspects.map(({ file }) => file)));
  return copies.size > 0 ? sorted.filter(({ file }) => !copies.has(file)) : sorted;
}

/** Undated replays share their files' time by the thousand, but an imported game's file never grows. */
function mayBeCopies({ indexed: { game: a } }: ListedGame, { indexed: { game: b } }: ListedGame): boolean {
  return a.startedAt === b.startedAt && (!a.imported || a.timeMs === b.timeMs);
}

function daysOf(listed: readonly ListedGame[], calendar: DailyCalendar): Map<CalendarDate, Day> {
  const filesOn = new Map<CalendarDate, GameEntry[]>(calendar.dates.map((date) => [date, []]));
  for (const { file, indexed } of listed) {
    const { daily } = indexed.game;
    if (daily) filesOn.set(daily, [...(filesOn.get(daily) ?? []), file]);
  }
  return new Map([...filesOn.keys()].sort().map((date) => [date, calendar.day(date, filesOn.get(date))]));
}

/** By its time, since the first attempt's own file may have been renamed. */
function isSecondAttempt({ id, startedAt }: GameSummary, day: Day | undefined): boolean {
  return id !== day?.attempt?.gameId && Date.parse(startedAt) > (day?.startedMs ?? Infinity) + ID_SLACK_MS;
}

/** Nothing for a game in which no cell was ever opened. */
function summariseFile({ id, path }: GameEntry, stamp: string): IndexEntry | undefined {
  const stored = readGameFile(path);
  return hasBegun(stored.game, stored.events) ? { stamp, game: summariseGame(id, stored) } : undefined;
}

function byStart({ indexed: { game: a } }: ListedGame, { indexed: { game: b } }: ListedGame): number {
  if (a.startedAt !== b.startedAt) return a.startedAt < b.startedAt ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

/** One win can be luck. */
const SEVERAL_WINS = 3;

/** It stops there, so it needs no index, and reads few files of a long history. */
export function hasWonSeveralGames({ finished }: Folders): boolean {
  let wins = 0;
  for (const { path } of listGames(finished)) {
    if (reporting(path, ignore, () => readGameFile(path).game.status === 'won')) wins++;
    if (wins === SEVERAL_WINS) return true;
  }
  return false;
}
