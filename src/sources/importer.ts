import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { CalendarDate } from '../calendar/dates.js';
import { creditsOf } from '../formats/contents.js';
import { readGame } from '../formats/table.js';
import { InputError } from '../input/input-error.js';
import { dateOfAttemptFile, fileAttempt, readAttempt } from '../storage/daily/attempts.js';
import { DailyCalendar, type Day } from '../storage/daily/calendar.js';
import { describeFileError, ignore } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import {
  hasBegun,
  isUnfinished,
  looksLikeGameFile,
  parseGameFile,
  type StoredGame,
} from '../storage/games/game-file.js';
import { digestOf, playKey } from '../storage/games/identity.js';
import { idInName } from '../storage/games/names.js';
import type { OnRebuild } from '../storage/history/history.js';
import { personKey, personOf } from '../storage/history/people.js';
import { Intake, onOwnStore, StoreFailure } from '../storage/importing/intake.js';
import { creditsOfStored, factsIn } from '../storage/importing/replays.js';
import { SeenFiles } from '../storage/importing/seen-files.js';
import { addAnswers, isAnswersFile, readAnswers } from '../storage/training/answers.js';
import { onDisk } from './files.js';
import { readFound } from './patterns.js';
import { isInStore, isLocalFile } from './store-files.js';

const DIGEST_LENGTH = 24;
const PROBLEMS_KEPT = 5;

/** What can become of a file that should hold a game. */
type Fate = 'imported' | 'mended' | 'duplicates' | 'otherPlayers' | 'unfinished' | 'unreadable';

export interface PersonFound {
  /** It is empty for replays that name nobody. */
  readonly name: string;
  replays: number;
  /** History has more of their games than before, or knows more of them. */
  isNews: boolean;
}

/** A date whose attempt has given way to an earlier one from another store. */
export interface DisplacedDay {
  readonly before: Day;
  readonly after: Day;
}

export interface ImportTally extends Record<Fate, number> {
  dailyResults: number;
  answers: number;
  /** Those whose replays were found, by `personKey`. */
  readonly people: Map<string, PersonFound>;
  /** A sentence for each of the first few unreadable files. */
  readonly problems: string[];
}

/** Takes replays and the files of other stores into history, one at a time. It only ever reads them. */
export class Importer {
  readonly tally: ImportTally = {
    imported: 0,
    mended: 0,
    duplicates: 0,
    otherPlayers: 0,
    unfinished: 0,
    unreadable: 0,
    dailyResults: 0,
    answers: 0,
    people: new Map(),
    problems: [],
  };
  private readonly intake: Intake;
  private readonly seenFiles: SeenFiles;
  /** The dates that a merge has touched, as they stood before it. */
  private readonly daysBefore = new Map<CalendarDate, Day>();
  private readonly calendar: DailyCalendar;

  /** With `onlyPlayer`, all is passed over but that person's replays. */
  constructor(
    private readonly folders: Folders,
    private readonly onlyPlayer?: string,
    onRebuild: OnRebuild = ignore,
  ) {
    this.intake = new Intake(folders, onRebuild);
    this.calendar = new DailyCalendar(folders, ignore);
    this.seenFiles = new SeenFiles(folders);
  }

  /** `named` is the file, folder or pattern by which the player gave it. */
  async take(path: string, named: string = path): Promise<void> {
    const name = basename(path);
    if (isLocalFile(path)) return;
    try {
      const bytes = readFound(path);
      const date = dateOfAttemptFile(name);
      if (isAnswersFile(name)) this.takeAnswers(path);
      else if (date && looksLikeGameFile(bytes)) this.takeDailyResult(path, date, named);
      else this.tally[await this.takeGame(path, bytes, named)]++;
    } catch (error) {
      if (error instanceof StoreFailure) throw error;
      this.noteUnreadable(describeFileError(path, error));
    }
  }

  finish(): void {
    this.intake.finish();
  }

  displacedDays(): DisplacedDay[] {
    const calendar = new DailyCalendar(this.folders, ignore);
    const days = [...this.daysBefore.values()].filter(({ attempt }) => attempt);
    return days
      .map((before) => ({ before, after: calendar.checkedDay(before.date) }))
      .filter(
        ({ before, after }) =>
          before.state !== after.state || before.attempt?.gameId !== after.attempt?.gameId,
      );
  }

  private async takeGame(path: string, bytes: Uint8Array, named: string): Promise<Fate> {
    if (looksLikeGameFile(bytes)) return this.takeGameFile(path, parseGameFile(bytes), named);
    const file = digestOf(bytes, DIGEST_LENGTH);
    const seen = this.seenFiles.get(file);
    if (
      seen &&
      (!this.isWanted(seen.player) || this.intake.knowsAll(seen.key, seen.facts.match(/\w+/g) ?? []))
    )
      return this.meet(seen.player, () => 'duplicates');

    const content = readGame(bytes, path);
    const replay = { ...(await creditsOf(content)), record: content.record, fileTime: timeOf(path) };
    const key = playKey(replay.record);
    this.seenFiles.add({ file, key, player: replay.player, facts: factsIn(replay).join(' ') });
    return this.meet(replay.player, () => this.intake.addReplay(replay, key));
  }

  /** Only a store's games are taken for the player's own. Nothing says whose a lone game file is. */
  private takeGameFile(path: string, stored: StoredGame, named: string): Fate {
    const { record } = stored.game;
    if (!record || isUnfinished(stored) || !hasBegun(stored.game, stored.events)) return 'unfinished';
    const replay = { ...creditsOfStored(stored), record, fileTime: timeOf(path) };
    if (stored.origin === 'imported')
      return this.meet(stored.player, () => this.intake.addImported(stored, replay, playKey(record)));
    if (!isInStore(path, 'games', named))
      return this.meet(stored.player, () => this.intake.addReplay(replay, playKey(record)));
    if (this.onlyPlayer !== undefined) return 'otherPlayers';
    if (stored.daily) this.noteDay(stored.daily);
    return this.intake.addPlayed(idInName(basename(path)), stored, replay.fileTime);
  }

  /** An attempt that is still open comes over once it has ended, as its game does. */
  private takeDailyResult(path: string, date: CalendarDate, named: string): void {
    if (!isInStore(path, 'daily', named))
      throw new InputError('It is a daily result, which is taken only with its store.');
    const attempt = readAttempt(onDisk(path));
    if (attempt.outcome === 'unfinished' || this.onlyPlayer !== undefined) return;
    this.noteDay(date);
    if (onOwnStore(this.folders.daily, () => fileAttempt(this.folders, date, attempt)))
      this.tally.dailyResults++;
  }

  private noteDay(date: CalendarDate): void {
    if (!this.daysBefore.has(date)) this.daysBefore.set(date, this.calendar.checkedDay(date));
  }

  private takeAnswers(path: string): void {
    if (this.onlyPlayer !== undefined) return;
    const { entries, problem } = readAnswers(onDisk(path));
    this.tally.answers += onOwnStore(this.folders.answersFile, () => addAnswers(this.folders, entries));
    if (problem) this.noteUnreadable(problem);
  }

  /** Counts one more replay by this player, and adds it if it is wanted. */
  private meet(player: string | undefined, add: () => Fate): Fate {
    const { people } = this.tally;
    const person = people.get(personKey(player)) ?? { name: personOf(player), replays: 0, isNews: false };
    const fate = this.isWanted(player) ? add() : 'otherPlayers';
    people.set(personKey(player), person);
    person.replays++;
    person.isNews ||= fate === 'imported' || fate === 'mended';
    return fate;
  }

  private isWanted(player: string | undefined): boolean {
    return this.onlyPlayer === undefined || personKey(player) === personKey(this.onlyPlayer);
  }

  private noteUnreadable(problem: string): void {
    if (this.tally.unreadable++ < PROBLEMS_KEPT) this.tally.problems.push(problem);
  }
}

function timeOf(path: string): Date {
  return statSync(onDisk(path)).mtime;
}
