import {
  appendFileSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { writeClock } from './clock-file.js';
import { describeFileError } from './file-errors.js';
import type { FoundGame } from './find-games.js';
import type { Folders } from './folders.js';
import { type Forfeit, isMarkedHelped } from './forfeits.js';
import { eventLine, holdsPlay } from './game-file.js';
import { GamePlace, type Shelf } from './game-place.js';
import { refuseToWriteTooMuch } from './size-limits.js';

export const RETRY_MS = 1000;

export interface JournalListener {
  onFailure(problem: string): void;
  /** Saving works again, and nothing is missing. */
  onRecovery(): void;
}

/** Writes the file of a game that this process plays. Whatever fails is tried again until it works. */
export class Journal {
  forfeit: Forfeit | undefined;
  /** Why the last attempt to save failed. */
  problem: string | undefined;
  private readonly place: GamePlace;
  /** Where the file belongs, once it is closed. */
  private shelf: Shelf | undefined;
  private mayHaveTwin: boolean;
  private written: string;
  private writtenBytes: number;
  private pending: string;
  private timeMs: number;
  private retry: NodeJS.Timeout | undefined;

  /** The next write replaces any torn line at the end of a resumed game. */
  constructor(
    private readonly folders: Folders,
    private readonly listener: JournalListener,
    resumed?: FoundGame,
  ) {
    const intactBytes = resumed?.stored.intactBytes ?? new Uint8Array();
    this.place = new GamePlace(folders, resumed?.entry);
    this.mayHaveTwin = resumed !== undefined;
    this.written = Buffer.from(intactBytes).toString();
    this.writtenBytes = intactBytes.length;
    this.pending = this.written === '' || this.written.endsWith('\n') ? '' : '\n';
    this.timeMs = resumed?.timeMs ?? 0;
    if (resumed?.forfeit) this.makePractice(resumed.forfeit);
  }

  get id(): string {
    return this.place.id;
  }

  get isBehind(): boolean {
    return this.pending !== '';
  }

  /** `timeMs` is the game clock. A closed journal is opened again. */
  append(lines: string, timeMs: number): void {
    this.shelf = undefined;
    this.timeMs = timeMs;
    // First, so that no torn write can store a win and leave out the help.
    if (this.hasNewHelp()) this.makePractice('helped');
    this.pending += lines;
    this.save();
  }

  /** Stores any help that another command gave since the last write. */
  noticeOutsideHelp(timeMs: number): void {
    if (this.hasNewHelp()) this.append('', timeMs);
  }

  /** Moves fix the clock too, but this keeps the thinking time since the last one through a kill. */
  saveClock(timeMs: number): void {
    if (this.place.isHeld) this.attempt(() => writeClock(this.folders, this.id, timeMs));
  }

  /** Lets go of the file once it is complete, leaving it among the finished games or those to resume. */
  close(shelf: Shelf): void {
    this.shelf = shelf;
    this.save();
  }

  discard(): void {
    clearTimeout(this.retry);
    if (this.place.isHeld) this.attempt(() => this.place.remove());
  }

  /** Brings the disk up to date. */
  save(): void {
    const hadFailed = this.problem !== undefined;
    clearTimeout(this.retry);
    this.problem = this.attempt(() => {
      this.regainFile();
      this.flush();
      if (this.shelf) this.putOn(this.shelf);
      // This drops any label from the name, and puts in any new id.
      else this.place.hold();
    });
    if (this.problem) {
      this.attempt(() => this.prepareForTheWorst());
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
    } else if (hadFailed) {
      this.listener.onRecovery();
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
    if (!this.isBehind) return;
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
    this.makePractice('copied');
    this.place.partFromTwin();
  }

  private hasNewHelp(): boolean {
    return !this.forfeit && isMarkedHelped(this.folders, this.id);
  }

  private makePractice(forfeit: Forfeit): void {
    if (this.forfeit) return;
    this.forfeit = forfeit;
    this.pending += eventLine({ kind: 'hint', timeMs: this.timeMs });
  }

  /** Returns the problem, if there is one. */
  private attempt(write: () => void): string | undefined {
    try {
      write();
      return undefined;
    } catch (error) {
      const problem = describeFileError(this.folders.unfinished, error);
      this.listener.onFailure(problem);
      return problem;
    }
  }
}
