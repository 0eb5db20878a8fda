import type { CalendarDate } from '../../calendar/dates.js';
import { DailyCalendar, type Day, type PlayedAttempt } from '../daily/calendar.js';
import { ignore, type Report, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { isMarkedAsPractice, listReporting } from '../games/find-games.js';
import { hasBegun, readGameFile } from '../games/game-file.js';
import { copiesAmong, versionOf } from '../games/identity.js';
import type { GameEntry } from '../games/names.js';
import { loadPreferences } from '../preferences.js';
import { HistoryIndex, type IndexEntry, indexEntryOf, stampOf } from './history-index.js';
import { withOwners } from './people.js';
import { factsOf, type GameSummary } from './summary.js';

export interface History {
  /** Oldest first, after those that have no date. */
  readonly games: readonly GameSummary[];
  /** Each date that has had an attempt at its board, oldest first. */
  readonly days: readonly Day[];
  /** A sentence for each file that could not be read. Those files are left as they are. */
  readonly problems: readonly string[];
}

/** `done` counts the games that the index already held, so it picks up where a stopped rebuild left off. */
export type OnRebuild = (done: number, total: number) => void;

export interface ListedGame {
  readonly file: GameEntry;
  readonly indexed: IndexEntry;
}

/** `onRebuild` is called only for games that have to be read from their files. */
export function loadHistory(folders: Folders, onRebuild: OnRebuild = () => {}): History {
  const problems = new Set<string>();
  const report: Report = (problem) => problems.add(problem);
  const index = new HistoryIndex(folders.indexFile);
  const listed = distinctGames(listStoredGames(folders, index, report, onRebuild).sort(byStart));
  const attempts = attemptsAmong(listed);
  const days = daysOf([...attempts.values()], new DailyCalendar(folders, report));
  const games = listed.map((each) => {
    const { game } = each.indexed;
    const played = attempts.get(each);
    // The index knows what each file says. These two are known only from other files.
    const isLaterAttempt = played && days.get(played.date)?.attempt !== played.attempt;
    const isMarked = game.outcome === 'unfinished' && isMarkedAsPractice(folders, each.file);
    return isLaterAttempt || isMarked ? { ...game, ranked: false, practice: true } : game;
  });
  const attempted = [...days.values()].filter(({ state }) => state !== 'unplayed');
  const { me } = loadPreferences(folders.preferencesFile, ignore).preferences;
  return { games: withOwners(games, me), days: attempted, problems: [...problems] };
}

/** Every file that holds a game, copies too. */
export function listStoredGames(
  folders: Folders,
  index: HistoryIndex,
  report: Report,
  onRebuild: OnRebuild,
): ListedGame[] {
  const listed: ListedGame[] = [];
  let total = 0;
  // Unfinished first: a game that ends meanwhile is then met again, rather than missed.
  for (const folder of [folders.unfinished, folders.finished, folders.imported]) {
    const files = listReporting(folder, report);
    const unread: { file: GameEntry; stamp: string }[] = [];
    for (const file of files) {
      const stamp = reporting(file.path, report, () => stampOf(file.path));
      if (!stamp) continue;
      const indexed = index.get(file.id, stamp);
      if (indexed) listed.push({ file, indexed });
      else unread.push({ file, stamp });
    }

    total += files.length;
    let done = total - unread.length;
    for (const { file, stamp } of unread) {
      const indexed = reporting(file.path, report, () => summariseFile(file, stamp));
      if (indexed) {
        index.add(indexed);
        listed.push({ file, indexed });
      }
      onRebuild(++done, total);
    }
  }
  index.update(listed.map(({ indexed }) => indexed));
  return listed;
}

/** One file for each game. A replay is the poorer record, so it gives way to a game that was played in this program. */
function distinctGames(sorted: readonly ListedGame[]): ListedGame[] {
  const played = sorted.filter(({ indexed }) => !indexed.game.imported);
  const plays = new Set(played.map(({ indexed }) => indexed.play));
  const copies = new Set(copiesAmong(beganTogether(played).map(versionOf)).map(({ entry }) => entry));
  const bestReplays = new Map<string, IndexEntry>();
  for (const { indexed } of sorted) {
    if (plays.has(indexed.play)) continue;
    const other = bestReplays.get(indexed.play);
    if (!other || isBetterCopy(indexed, other)) bestReplays.set(indexed.play, indexed);
  }
  return sorted.filter(({ file, indexed }) =>
    indexed.game.imported ? bestReplays.get(indexed.play) === indexed : !copies.has(file),
  );
}

function isBetterCopy(a: IndexEntry, b: IndexEntry): boolean {
  if (a.isEarlyImport !== b.isEarlyImport) return !a.isEarlyImport;
  return factsOf(a.game).length > factsOf(b.game).length;
}

/** A copy began when its original did, so only the files of such neighbours need be opened. */
function beganTogether(sorted: readonly ListedGame[]): GameEntry[] {
  const startAt = (index: number): string | undefined => sorted[index]?.indexed.game.startedAt;
  return sorted
    .filter((_, index) => startAt(index) === startAt(index - 1) || startAt(index) === startAt(index + 1))
    .map(({ file }) => file);
}

function attemptsAmong(listed: readonly ListedGame[]): Map<ListedGame, PlayedAttempt> {
  const attempts = new Map<ListedGame, PlayedAttempt>();
  for (const each of listed) {
    const { game, attempt: times } = each.indexed;
    if (!times || !game.daily) continue;
    const { id: gameId, outcome, ranked, timeMs, percentCleared, startedAt } = game;
    const attempt = { gameId, outcome, helped: !ranked, timeMs, percentCleared };
    attempts.set(each, { date: game.daily, attempt, startedAt, leftAt: times.leftAt });
  }
  return attempts;
}

function daysOf(attempts: readonly PlayedAttempt[], calendar: DailyCalendar): Map<CalendarDate, Day> {
  const attemptsOn = new Map<CalendarDate, PlayedAttempt[]>(calendar.dates.map((date) => [date, []]));
  for (const played of attempts)
    attemptsOn.set(played.date, [...(attemptsOn.get(played.date) ?? []), played]);
  const dates = [...attemptsOn.keys()].sort();
  return new Map(dates.map((date) => [date, calendar.dayWith(date, attemptsOn.get(date) ?? [])]));
}

/** Nothing for a game in which no cell was ever opened. */
function summariseFile({ id, path }: GameEntry, stamp: string): IndexEntry | undefined {
  const stored = readGameFile(path);
  return hasBegun(stored.game, stored.events) ? indexEntryOf(id, stamp, stored) : undefined;
}

function byStart({ indexed: { game: a } }: ListedGame, { indexed: { game: b } }: ListedGame): number {
  if (a.dated !== b.dated) return a.dated ? 1 : -1;
  if (a.startedAt !== b.startedAt) return a.startedAt < b.startedAt ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

/** One win can be luck. */
