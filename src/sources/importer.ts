import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { creditsOf } from '../formats/contents.js';
import { readGame } from '../formats/table.js';
import { dateOfAttemptFile, fileAttempt, readAttempt } from '../storage/daily/attempts.js';
import { describeFileError, ignore } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { hasBegun, isUnfinished, looksLikeGameFile, parseGameFile } from '../storage/games/game-file.js';
import { digestOf, playKey } from '../storage/games/identity.js';
import { idInName } from '../storage/games/names.js';
import type { OnRebuild } from '../storage/history/history.js';
import { Intake, onOwnStore, StoreFailure } from '../storage/importing/intake.js';
import { creditsOfStored, type ImportedReplay } from '../storage/importing/replays.js';
import { SeenFiles } from '../storage/importing/seen-files.js';
import { addAnswers, isAnswersFile, readAnswers } from '../storage/training/answers.js';
import { readFound } from './patterns.js';

const DIGEST_LENGTH = 24;
const PROBLEMS_KEPT = 5;
/** What a store holds for its own machine alone. */
const LOCAL_FILE = /^(?:preferences|memory).*\.json$|\.(?:cache|clock|helped)$/;

/** What can become of a file that should hold a game. */
type Fate = 'imported' | 'duplicates' | 'otherPlayers' | 'unfinished' | 'unreadable';

export interface ImportTally extends Record<Fate, number> {
  dailyResults: number;
  answers: number;
  /** How many replays each player has. The name is empty where a file has none. */
  readonly players: Map<string, number>;
  /** A sentence for each of the first few unreadable files. */
  readonly problems: string[];
}

/** Takes replays and the files of other stores into history, one at a time. It only ever reads them. */
export class Importer {
  readonly tally: ImportTally = {
    imported: 0,
    duplicates: 0,
    otherPlayers: 0,
    unfinished: 0,
    unreadable: 0,
    dailyResults: 0,
    answers: 0,
    players: new Map(),
    problems: [],
  };
  private readonly intake: Intake;
  private readonly seenFiles: SeenFiles;

  /** With `onlyPlayer`, replays by anyone else are passed over. */
  constructor(
    private readonly folders: Folders,
    private readonly onlyPlayer?: string,
    onRebuild: OnRebuild = ignore,
  ) {
    this.intake = new Intake(folders, onRebuild);
    this.seenFiles = new SeenFiles(folders);
  }

  async take(path: string): Promise<void> {
    const name = basename(path);
    if (LOCAL_FILE.test(name)) return;
    try {
      const bytes = readFound(path);
      const date = dateOfAttemptFile(name);
      if (isAnswersFile(name)) this.takeAnswers(path);
      else if (date && looksLikeGameFile(bytes)) this.takeDailyResult(path, date);
      else this.tally[await this.takeGame(path, bytes)]++;
    } catch (error) {
      if (error instanceof StoreFailure) throw error;
      this.noteUnreadable(describeFileError(path, error));
    }
  }

  finish(): void {
    this.intake.finish();
  }

  private async takeGame(path: string, bytes: Uint8Array): Promise<Fate> {
    const file = digestOf(bytes, DIGEST_LENGTH);
    const seen = this.seenFiles.get(file);
    if (seen && (this.intake.hasPlay(seen.key) || !this.isWanted(seen.player)))
      return this.meet(seen.player) ? 'duplicates' : 'otherPlayers';
    if (!looksLikeGameFile(bytes)) return this.takeReplay(await replayIn(bytes, path), file);

    const stored = parseGameFile(bytes);
    const { record } = stored.game;
    if (!record || isUnfinished(stored) || !hasBegun(stored.game, stored.events)) return 'unfinished';
    if (stored.origin === 'imported')
      return this.takeReplay({ ...creditsOfStored(stored), startedAt: stored.startedAt, record }, file);
    return this.intake.addPlayed({ id: idInName(basename(path)), path }, stored) ? 'imported' : 'duplicates';
  }

  private takeReplay(replay: ImportedReplay, file: string): Fate {
    const { player, record } = replay;
    const key = playKey(record);
    this.seenFiles.add({ file, key, player });
    if (!this.meet(player)) return 'otherPlayers';
    return this.intake.addReplay(replay, key) ? 'imported' : 'duplicates';
  }

  /** An attempt that is still open comes over once it has ended, as its game does. */
  private takeDailyResult(path: string, date: string): void {
    const attempt = readAttempt(path);
    if (attempt.outcome === 'unfinished') return;
    if (onOwnStore(this.folders.daily, () => fileAttempt(this.folders, date, attempt)))
      this.tally.dailyResults++;
  }

  private takeAnswers(path: string): void {
    const { entries, problem } = readAnswers(path);
    this.tally.answers += onOwnStore(this.folders.answersFile, () => addAnswers(this.folders, entries));
    if (problem) this.noteUnreadable(problem);
  }

  /** Counts one more replay by this player, and says whether it is wanted. */
  private meet(player = ''): boolean {
    const { players } = this.tally;
    players.set(player, (players.get(player) ?? 0) + 1);
    return this.isWanted(player);
  }

  private isWanted(player = ''): boolean {
    return this.onlyPlayer === undefined || comparable(player) === comparable(this.onlyPlayer);
  }

  private noteUnreadable(problem: string): void {
    if (this.tally.unreadable++ < PROBLEMS_KEPT) this.tally.problems.push(problem);
  }
}

function comparable(name: string): string {
  return name.trim().normalize().toLowerCase();
}

/** A replay with no date is taken to have been played when its file was written. */
async function replayIn(bytes: Uint8Array, path: string): Promise<ImportedReplay> {
  const content = readGame(bytes, path);
  const credits = await creditsOf(content);
  return {
    ...credits,
    record: content.record,
    startedAt: credits.startedAt ?? statSync(path).mtime.toISOString(),
  };
}
