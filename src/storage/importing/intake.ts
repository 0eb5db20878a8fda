import { existsSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { OWN_PROGRAM } from '../../formats/rawvf.js';
import { Game } from '../../game/game.js';
import { ExplainedError, InputError } from '../../game/input-error.js';
import { describeFileError, ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { listPlayed } from '../games/find-games.js';
import { gameText, readGameFile, type StoredGame, textOf } from '../games/game-file.js';
import { type GameEntry, gamePath, listGames } from '../games/names.js';
import { HistoryIndex, stampOf } from '../history/history-index.js';
import { type SummarisedGame, summariseGame } from '../history/summary.js';
import { replaceFile } from '../replace-file.js';
import { refuseToWriteTooMuch } from '../size-limits.js';
import {
  digestOf,
  type ImportedReplay,
  importedHeader,
  importedId,
  importedText,
  keyInId,
  playKey,
} from './replays.js';

/** A sync tool adds words of its own after this. */
const GIVEN_ID = /^\d{8}-\d{6}-[\da-z]+/;
const TWIN_TAIL_LENGTH = 4;

/** The player's own store refuses. Unlike a bad file, that stops an import. */
export class StoreFailure extends ExplainedError {}

export function onOwnStore<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new StoreFailure(`The import cannot go on. ${describeFileError(path, error)}`);
  }
}

/** Adds games to history, each once. A file appears whole or not at all, and is indexed while its game is at hand. */
export class Intake {
  private readonly importedKeys: Set<string>;
  private playedKeys: Set<string> | undefined;
  /** Every version of a game has the same first line. */
  private playedByHeader: Map<string, string[]> | undefined;
  private index: HistoryIndex | undefined;

  constructor(private readonly folders: Folders) {
    const entries = onOwnStore(folders.imported, () => listGames(folders.imported));
    // A power cut can leave a new file empty.
    const whole = entries.filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.size);
    this.importedKeys = new Set(whole.flatMap((entry) => keyInId(entry.id) ?? keysOf(entry)));
  }

  hasImported(key: string): boolean {
    return this.importedKeys.has(key);
  }

  /** Returns false if history has it already. */
  addReplay(replay: ImportedReplay, key: string): boolean {
    if (this.hasImported(key) || (replay.program === OWN_PROGRAM && this.hasPlayed(key))) return false;
    const header = importedHeader(replay);
    const game = Game.replay(replay.record);
    if (game.status === 'ready') throw new InputError('No cell was opened in this game.');
    const id = importedId(replay.startedAt, key);
    const entry = { id, path: gamePath(this.folders.imported, id) };
    this.write(entry, importedText(header, replay.record, game.isOver));
    this.summarise(entry, { ...header, game, events: new Set(game.isOver ? [] : ['abandon']) });
    this.importedKeys.add(key);
    return true;
  }

  /** Whether a game played here holds all of this text. */
  holds(text: string): boolean {
    return text !== '' && this.versionsOf(text).some((path) => gameText(path).startsWith(text));
  }

  /** A finished game from another store, as it is. It keeps its file's time, which may say when it was played. */
  addPlayed(givenId: string, stored: StoredGame, modified: Date): void {
    const text = textOf(stored.intactBytes);
    const entry = this.placeFor(GIVEN_ID.exec(givenId)?.[0] ?? givenId, text);
    this.write(entry, `${text}\n`);
    reporting(entry.path, ignore, () => utimesSync(entry.path, modified, modified));
    this.summarise(entry, stored);
    this.versionsOf(text).push(entry.path);
    if (stored.game.record) this.playedKeys?.add(playKey(stored.game.record));
  }

  finish(): void {
    this.index?.flush();
  }

  /** Its own id, unless the file of that name holds something that this text lacks. */
  private placeFor(id: string, text: string): GameEntry {
    const path = gamePath(this.folders.finished, id);
    const held = gameText(path);
    if (!existsSync(path) || (held !== '' && text.startsWith(held))) return { id, path };
    return this.placeFor(`${id}-${digestOf(text, TWIN_TAIL_LENGTH)}`, text);
  }

  private versionsOf(text: string): string[] {
    if (!this.playedByHeader) {
      this.playedByHeader = new Map();
      for (const { path } of listPlayed(this.folders, ignore)) this.versionsOf(gameText(path)).push(path);
    }
    const [header] = text.split('\n', 1);
    const paths = this.playedByHeader.get(header) ?? [];
    this.playedByHeader.set(header, paths);
    return paths;
  }

  /** It replays every game, so it is asked only about this program's own exports. */
  private hasPlayed(key: string): boolean {
    this.playedKeys ??= new Set(listPlayed(this.folders, ignore).flatMap(keysOf));
    return this.playedKeys.has(key);
  }

  private write({ path }: GameEntry, text: string): void {
    refuseToWriteTooMuch(text.length);
    onOwnStore(dirname(path), () => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text);
    });
  }

  private summarise({ id, path }: GameEntry, game: SummarisedGame): void {
    const stamp = stampOf(path);
    this.index ??= new HistoryIndex(this.folders.indexFile);
    if (stamp) this.index.add({ stamp, game: summariseGame(id, game) });
  }
}

/** None for a file that cannot be read, or has no board. */
function keysOf({ path }: GameEntry): string[] {
  const record = reporting(path, ignore, () => readGameFile(path).game.record);
  return record ? [playKey(record)] : [];
}
