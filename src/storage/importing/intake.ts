import { mkdirSync, rmSync, utimesSync } from 'node:fs';
import { Game } from '../../game/game.js';
import { ExplainedError, InputError } from '../../input/input-error.js';
import { describeFileError, ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { isEarlyImport, readGameFile, type StoredGame, textOf } from '../games/game-file.js';
import { holdsAllOf, playIn, versionOf } from '../games/identity.js';
import { freeId, type GameEntry, gamePath, givenId, idAt } from '../games/names.js';
import type { GameEvent } from '../games/ranking.js';
import { type ListedGame, listStoredGames, type OnRebuild } from '../history/history.js';
import { HistoryIndex, indexEntryOf, stampOf } from '../history/history-index.js';
import { factsOf, type SummarisedGame } from '../history/summary.js';
import { replaceFile } from '../replace-file.js';
import { FORMATS } from '../schema.js';
import { refuseToWriteTooMuch } from '../size-limits.js';
import { factsIn, type ImportedReplay, importedHeader, importedText, mended } from './replays.js';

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
  private readonly index: HistoryIndex;
  /** By `playKey`. A game that was played in this program comes before any replay of it. */
  private readonly byPlay = new Map<string, ListedGame>();
  /** The games that were played in this program, by when they began. */
  private readonly playedAt = new Map<string, GameEntry[]>();

  constructor(
    private readonly folders: Folders,
    onRebuild: OnRebuild,
  ) {
    this.index = new HistoryIndex(folders.indexFile);
    for (const listed of listStoredGames(folders, this.index, ignore, onRebuild)) this.note(listed);
  }

  /** Whether history has that game, and all that a copy with these facts could tell of it. */
  knowsAll(key: string, facts: readonly string[]): boolean {
    const { game, isEarlyImport } = this.byPlay.get(key)?.indexed ?? {};
    if (!game || isEarlyImport) return false;
    return !game.imported || facts.every((fact) => factsOf(game).includes(fact));
  }

  addReplay(replay: ImportedReplay, key: string): 'imported' | 'mended' | 'duplicates' {
    if (this.knowsAll(key, factsIn(replay))) return 'duplicates';
    const old = this.byPlay.get(key);
    if (!old) {
      this.storeReplay(replay, key);
      return 'imported';
    }
    const { path } = old.file;
    const stored = onOwnStore(path, () => readGameFile(path));
    const entry = this.storeReplay(mended(stored, replay, old.indexed.isEarlyImport === true), key);
    // The id holds the date, so the mended game may have a file of another name.
    if (entry.id !== old.file.id) onOwnStore(path, () => rmSync(path));
    return 'mended';
  }

  /** Another store's imported replay, as it is: a later import of the original can still mend it. */
  addImported(stored: StoredGame, replay: ImportedReplay, key: string): 'imported' | 'mended' | 'duplicates' {
    if (this.byPlay.has(key)) return isEarlyImport(stored) ? 'duplicates' : this.addReplay(replay, key);
    const id = idAt(new Date(stored.startedAt), key);
    this.summarise(this.write(this.folders.imported, id, textOf(stored.intactBytes)), stored, key);
    return 'imported';
  }

  /** A finished game from another store, as it is. It keeps its file's time, which may say when it was played. */
  addPlayed(id: string, stored: StoredGame, fileTime: Date): 'imported' | 'duplicates' {
    const { finished } = this.folders;
    const text = textOf(stored.intactBytes);
    const others = this.playedAt.get(stored.startedAt) ?? [];
    if (others.some((other) => holdsAllOf(versionOf(other), { play: playIn(text) }))) return 'duplicates';
    const file = this.write(finished, freeId(finished, givenId(id)), text);
    reporting(file.path, ignore, () => utimesSync(file.path, fileTime, fileTime));
    this.summarise(file, stored);
    return 'imported';
  }

  finish(): void {
    this.index.flush();
  }

  private note(listed: ListedGame): void {
    const { game, play } = listed.indexed;
    const isPlayed = this.byPlay.get(play)?.indexed.game.imported === false;
    if (!isPlayed) this.byPlay.set(play, listed);
    if (!game.imported)
      this.playedAt.set(game.startedAt, [...(this.playedAt.get(game.startedAt) ?? []), listed.file]);
  }

  private storeReplay(replay: ImportedReplay, key: string): GameEntry {
    const header = importedHeader(replay);
    const game = Game.replay(replay.record);
    if (game.status === 'ready') throw new InputError('No cell was opened in this game.');
    const events = new Set<GameEvent>(game.isOver ? [] : ['abandon']);
    const text = importedText(header, replay.record, game.isOver);
    const id = idAt(new Date(header.startedAt), key);
    const file = this.write(this.folders.imported, id, text);
    this.summarise(file, { ...header, format: FORMATS.game, game, events }, key);
    return file;
  }

  private write(folder: string, id: string, text: string): GameEntry {
    const path = gamePath(folder, id);
    refuseToWriteTooMuch(text.length);
    onOwnStore(folder, () => {
      mkdirSync(folder, { recursive: true });
      replaceFile(path, `${text.trimEnd()}\n`);
    });
    return { id, path };
  }

  private summarise(file: GameEntry, game: SummarisedGame, key?: string): void {
    const indexed = indexEntryOf(file.id, stampOf(file.path) ?? '', game, key);
    this.index.add(indexed);
    this.note({ file, indexed });
  }
}
