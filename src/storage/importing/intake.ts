import { mkdirSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { Game } from '../../game/game.js';
import { ExplainedError, InputError } from '../../input/input-error.js';
import { describeFileError, ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { type StoredGame, textOf } from '../games/game-file.js';
import { holdsAllOf, versionOf } from '../games/identity.js';
import { freeId, type GameEntry, gamePath, givenId } from '../games/names.js';
import { type ListedGame, listStoredGames, type OnRebuild } from '../history/history.js';
import { HistoryIndex, indexEntryOf, stampOf } from '../history/history-index.js';
import type { SummarisedGame } from '../history/summary.js';
import { replaceFile } from '../replace-file.js';
import { refuseToWriteTooMuch } from '../size-limits.js';
import { type ImportedReplay, importedHeader, importedId, importedText } from './replays.js';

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
  /** The `playKey` of every stored game. */
  private readonly plays = new Set<string>();
  /** The games that were played in this program, by when they began. */
  private readonly playedAt = new Map<string, GameEntry[]>();

  constructor(
    private readonly folders: Folders,
    onRebuild: OnRebuild,
  ) {
    this.index = new HistoryIndex(folders.indexFile);
    for (const listed of listStoredGames(folders, this.index, ignore, onRebuild)) this.note(listed);
  }

  hasPlay(key: string): boolean {
    return this.plays.has(key);
  }

  /** Returns false if history has it already. */
  addReplay(replay: ImportedReplay, key: string): boolean {
    if (this.hasPlay(key)) return false;
    const header = importedHeader(replay);
    const game = Game.replay(replay.record);
    if (game.status === 'ready') throw new InputError('No cell was opened in this game.');
    const id = importedId(replay.startedAt, key);
    const entry = { id, path: gamePath(this.folders.imported, id) };
    this.write(entry, importedText(header, replay.record, game.isOver));
    this.summarise(entry, { ...header, game, events: new Set(game.isOver ? [] : ['abandon']) });
    return true;
  }

  /**
   * A finished game from another store, as it is. It keeps its file's time, which may say when it was played.
   * Returns false if history has it already.
   */
  addPlayed(source: GameEntry, stored: StoredGame): boolean {
    const version = versionOf(source);
    const others = this.playedAt.get(stored.startedAt) ?? [];
    if (others.some((other) => holdsAllOf(versionOf(other), version))) return false;
    const id = freeId(this.folders.finished, givenId(source.id));
    const entry = { id, path: gamePath(this.folders.finished, id) };
    const { mtime } = statSync(source.path);
    this.write(entry, `${textOf(stored.intactBytes)}\n`);
    reporting(entry.path, ignore, () => utimesSync(entry.path, mtime, mtime));
    this.summarise(entry, stored);
    return true;
  }

  finish(): void {
    this.index.flush();
  }

  private note({ file, indexed: { game, play } }: ListedGame): void {
    this.plays.add(play);
    if (!game.imported)
      this.playedAt.set(game.startedAt, [...(this.playedAt.get(game.startedAt) ?? []), file]);
  }

  private write({ path }: GameEntry, text: string): void {
    refuseToWriteTooMuch(text.length);
    onOwnStore(dirname(path), () => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text);
    });
  }

  private summarise(file: GameEntry, game: SummarisedGame): void {
    const indexed = indexEntryOf(file.id, stampOf(file.path) ?? '', game);
    this.index.add(indexed);
    this.note({ file, indexed });
  }
}
