import {
  appendFileSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import type { Folders } from '../folders.js';
import { refuseToWriteTooMuch } from '../size-limits.js';
import type { Store, Write } from '../store.js';
import { isMarkedHelped, writeClock } from './companions.js';
import type { FoundGame } from './find-games.js';
import { forfeitLine, holdsPlay } from './game-file.js';
import { GamePlace, type Shelf } from './game-place.js';
import type { Forfeit } from './ranking.js';

/** Writes the file of a game that this process plays. */
export class Journal implements Write {
  readonly kind = 'game';
  readonly path: string;
  private readonly forfeits = new Set<Forfeit>();
  private readonly folders: Folders;
  private readonly place: GamePlace;
  /** Where the file belongs, once it is closed. */
  private shelf: Shelf | undefined;
  private mayHaveTwin: boolean;
  private written: string;
  private writtenBytes: number;
  private pending: string;
  private timeMs: number;

  /** The next write replaces any torn line at the end of a resumed game. */
  constructor(
    private readonly store: Store,
    private readonly onForfeit: (forfeit: Forfeit) => void,
    resumed?: FoundGame,
  ) {
    const intactBytes = resumed?.stored.intactBytes ?? new Uint8Array();
    this.folders = store.folders;
    this.path = store.folders.unfinished;
    this.place = new GamePlace(store.folders, resumed?.entry);
    this.mayHaveTwin = resumed !== undefined;
    this.written = Buffer.from(intactBytes).toString();
    this.writtenBytes = intactBytes.length;
    this.pending = this.written === '' || this.written.endsWith('\n') ? '' : '\n';
    this.timeMs = resumed?.timeMs ?? 0;
    if (resumed?.forfeit) this.forfeit(resumed.forfeit);
  }

  get gameId(): string {
    return this.place.id;
  }

  get isComplete(): boolean {
    return this.pending === '';
  }

  get isClosed(): boolean {
    return this.shelf !== undefined;
  }

  /** `timeMs` is the game clock. A closed journal is opened again. */
  append(lines: string, timeMs: number): void {
    this.shelf = undefined;
    this.timeMs = timeMs;
    // First, so that no torn write can store a win and leave out the help.
    if (this.hasNewHelp()) this.forfeit('shown');
    this.pending += lines;
    this.store.save(this);
  }

  /** It goes to the disk ahead of whatever is appended next. */
  forfeit(forfeit: Forfeit): void {
    if (this.forfeits.has(forfeit)) return;
    this.forfeits.add(forfeit);
    this.pending += forfeitLine(forfeit, this.timeMs);
    this.onForfeit(forfeit);
  }

  /** Stores any help that another command gave since the last write. */
  noticeOutsideHelp(timeMs: number): void {
    if (this.hasNewHelp()) this.append('', timeMs);
  }

  /** Moves fix the clock too, but this keeps the thinking time since the last one through a kill. */
  saveClock(timeMs: number): void {
    if (this.place.isHeld) this.tryOnce(() => writeClock(this.folders, this.gameId, timeMs));
  }

  /** Lets go of the file once it is complete, leaving it among the finished games or those to resume. */
  close(shelf: Shelf): void {
    this.shelf = shelf;
    this.store.save(this);
  }

  discard(): void {
    this.store.cancel(this);
    if (this.place.isHeld) this.tryOnce(() => this.place.remove());
  }

  /** Brings the disk up to date. */
  run(): void {
    try {
      this.regainFile();
      this.flush();
      if (this.shelf) this.putOn(this.shelf);
      // This drops any label from the name, and puts in any new id.
      else this.place.hold();
    } catch (error) {
      this.tryOnce(() => this.prepareForTheWorst());
      throw error;
    }
  }

  /** The file may have been removed, put back from a backup, or claimed by a copy that cannot see this process. */
  private regainFile(): void {
    const { place } = this;
    const size = statSync(place.path, { throwIfNoEntry: false })?.size ?? 0;
    const isAsLeft = place.isHeld ? size >= this.writtenBytes : size === this.writtenBytes;
    if (!isAsLeft) this.startOver();
    else if (!place.isHeld) place.hold();
    else if (size > this.writtenBytes) truncateSync(place.path, this.writtenBytes);
    if (this.mayHaveTwin && place.hasTwin()) this.partFromTwin();
    this.mayHaveTwin = false;
  }

  private startOver(): void {
    this.place.holdAfresh();
    this.mayHaveTwin = true;
    this.pending = this.written + this.pending;
    this.written = '';
    this.writtenBytes = 0;
  }

  private flush(): void {
    if (this.isComplete) return;
    const newSize = this.writtenBytes + Buffer.byteLength(this.pending);
    refuseToWriteTooMuch(newSize);
    if (this.writtenBytes === 0) {
      mkdirSync(this.folders.unfinished, { recursive: true });
      writeFileSync(this.place.path, this.pending);
    } else {
      appendFileSync(this.place.path, this.pending);
    }
    this.writtenBytes = newSize;
    this.written += this.pending;
    this.pending = '';
  }

  private putOn(shelf: Shelf): void {
    if (this.place.isTakenOn(shelf)) {
      this.partFromTwin();
      this.flush();
    }
    this.place.putOn(shelf);
  }

  /** This process may end before the file catches up. */
  private prepareForTheWorst(): void {
    const { place } = this;
    if (!place.isHeld || !existsSync(place.path)) return;
    // A first write may have stopped inside the header, which would read as damage.
    if (this.writtenBytes === 0) rmSync(place.path);
    else if (holdsPlay(this.pending)) place.hold({ isBehind: true });
  }

  private partFromTwin(): void {
    this.forfeit('copied');
    this.place.partFromTwin();
  }

  private hasNewHelp(): boolean {
    return !this.forfeits.has('shown') && isMarkedHelped(this.folders, this.gameId);
  }

  private tryOnce(run: () => void): void {
    this.store.tryOnce({ kind: this.kind, path: this.path, run });
  }
}
