import {
  appendFileSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { syncInBackground } from '../files.js';
import type { Folders } from '../folders.js';
import { refuseToWriteTooMuch } from '../size-limits.js';
import type { Store, Write } from '../store.js';
import { clockPath, writeClock } from './clock.js';
import { type FoundGame, practiceMarkPath } from './find-games.js';
import { freeId, gamePath, newId } from './names.js';
import { thisOwner } from './owner.js';

type Shelf = 'finished' | 'unfinished';

/** Writes the file of a game that this process plays. Its name and folder say who holds it and how far it has got. */
export class Journal implements Write {
  readonly kind = 'game';
  readonly path: string;
  gameId: string;
  private readonly folders: Folders;
  private file: string;
  /** Where the file belongs, once it is closed. */
  private shelf: Shelf | undefined;
  private written: string;
  private writtenBytes: number;
  private pending: string;

  /** The next write replaces any torn line at the end of a resumed game. */
  constructor(
    private readonly store: Store,
    resumed?: FoundGame,
  ) {
    const intactBytes = resumed?.stored.intactBytes ?? new Uint8Array();
    this.folders = store.folders;
    this.path = store.folders.unfinished;
    this.gameId = resumed?.entry.id ?? newId();
    this.file = resumed?.entry.path ?? this.heldFile;
    this.written = Buffer.from(intactBytes).toString();
    this.writtenBytes = intactBytes.length;
    this.pending = this.written === '' || this.written.endsWith('\n') ? '' : '\n';
  }

  get isComplete(): boolean {
    return this.pending === '';
  }

  get isClosed(): boolean {
    return this.shelf !== undefined;
  }

  /** A closed journal is opened again. */
  append(lines: string): void {
    this.shelf = undefined;
    this.pending += lines;
    this.store.save(this);
  }

  /** Moves fix the clock too, but this keeps the thinking time since the last one through a kill. */
  saveClock(timeMs: number): void {
    if (!this.isHeld) return;
    this.tryOnce(() => writeClock(this.folders, this.gameId, timeMs));
    syncInBackground(this.file);
  }

  /** Lets go of the file once it is complete, leaving it among the finished games or those to resume. */
  close(shelf: Shelf): void {
    this.shelf = shelf;
    this.store.save(this);
  }

  discard(): void {
    this.store.cancel(this);
    if (!this.isHeld) return;
    this.tryOnce(() => {
      rmSync(this.file, { force: true });
      this.removeCompanions();
    });
  }

  /** Brings the disk up to date. */
  run(): void {
    this.regainFile();
    this.flush();
    if (this.shelf) this.putOn(this.folders[this.shelf]);
  }

  private get heldFile(): string {
    return gamePath(this.folders.unfinished, this.gameId, thisOwner());
  }

  /** Its name holds this process, so no other will touch it. */
  private get isHeld(): boolean {
    return this.file === this.heldFile;
  }

  /** The file may have been removed, put back from a backup, or claimed by a copy that cannot see this process. */
  private regainFile(): void {
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    const isAsLeft = this.isHeld ? size >= this.writtenBytes : size === this.writtenBytes;
    if (!isAsLeft) this.startOver();
    else if (!this.isHeld) this.moveTo(this.heldFile);
    else if (size > this.writtenBytes) truncateSync(this.file, this.writtenBytes);
  }

  /** A file that is not held is left to whoever changed it. */
  private startOver(): void {
    this.file = this.heldFile;
    this.pending = this.written + this.pending;
    this.written = '';
    this.writtenBytes = 0;
  }

  private flush(): void {
    if (this.isComplete) return;
    const newSize = this.writtenBytes + Buffer.byteLength(this.pending);
    refuseToWriteTooMuch(newSize);
    if (this.writtenBytes === 0) this.create();
    else appendFileSync(this.file, this.pending);
    this.writtenBytes = newSize;
    this.written += this.pending;
    this.pending = '';
  }

  private create(): void {
    mkdirSync(this.folders.unfinished, { recursive: true });
    try {
      writeFileSync(this.file, this.pending);
    } catch (error) {
      // The write may have stopped inside the header, which would read as damage.
      this.tryOnce(() => rmSync(this.file, { force: true }));
      throw error;
    }
  }

  /** No other file is overwritten, even one with this game's id. */
  private putOn(folder: string): void {
    this.removeCompanions();
    const id = freeId(folder, this.gameId);
    this.moveTo(gamePath(folder, id));
    this.gameId = id;
    syncInBackground(this.file);
  }

  private moveTo(file: string): void {
    mkdirSync(dirname(file), { recursive: true });
    renameSync(this.file, file);
    this.file = file;
  }

  /** The game's file now holds all that they did. */
  private removeCompanions(): void {
    rmSync(clockPath(this.folders, this.gameId), { force: true });
    rmSync(practiceMarkPath(this.folders, this.gameId), { force: true });
  }

  private tryOnce(run: () => void): void {
    this.store.tryOnce({ kind: this.kind, path: this.path, run });
  }
}
