import {
  appendFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { clockPath, writeClock } from './clock-file.js';
import { describeFileError } from './file-errors.js';
import { type Folders, gamePath } from './folders.js';
import { thisOwner } from './owner.js';

/** The file of the game being played. A failed write is reported, and made good by the next that works. */
export class Journal {
  private path: string;
  private written: string;
  private pending: string;
  private writtenBytes: number;

  /** A claimed game comes with what its file holds. The next write replaces any torn line after that. */
  constructor(
    private readonly folders: Folders,
    private readonly onFailure: (problem: string) => void,
    public id: string = newId(),
    intactBytes: Uint8Array = new Uint8Array(),
  ) {
    this.path = gamePath(folders.unfinished, id, thisOwner());
    this.written = Buffer.from(intactBytes).toString();
    this.writtenBytes = intactBytes.length;
    this.pending = this.written === '' || this.written.endsWith('\n') ? '' : '\n';
  }

  get isBehind(): boolean {
    return this.pending !== '';
  }

  append(lines: string): void {
    this.pending += lines;
    this.attempt(() => this.flush());
  }

  /** Moves fix the clock too, but this keeps the thinking time since the last one through a kill. */
  saveClock(timeMs: number): void {
    this.attempt(() => writeClock(this.folders, this.id, timeMs));
  }

  /** Lets go of the file, leaving it among the finished games or those to resume. */
  close(folder: 'finished' | 'unfinished'): void {
    if (this.isBehind) this.append('');
    this.attempt(() => {
      rmSync(clockPath(this.folders, this.id), { force: true });
      if (this.writtenBytes === 0) return rmSync(this.path, { force: true });
      mkdirSync(this.folders[folder], { recursive: true });
      renameSync(this.path, gamePath(this.folders[folder], this.id));
    });
  }

  discard(): void {
    this.attempt(() => rmSync(this.path, { force: true }));
  }

  private flush(): void {
    if (this.writtenBytes > 0 && !existsSync(this.path)) this.startOver();
    if (this.writtenBytes === 0) {
      mkdirSync(this.folders.unfinished, { recursive: true });
      writeFileSync(this.path, this.pending);
    } else {
      if (statSync(this.path).size > this.writtenBytes) truncateSync(this.path, this.writtenBytes);
      appendFileSync(this.path, this.pending);
    }
    this.writtenBytes += Buffer.byteLength(this.pending);
    this.written += this.pending;
    this.pending = '';
  }

  /** The file was removed, or claimed from a machine that cannot see this process. The game goes on in a new one. */
  private startOver(): void {
    this.id = newId();
    this.path = gamePath(this.folders.unfinished, this.id, thisOwner());
    this.pending = this.written + this.pending;
    this.written = '';
    this.writtenBytes = 0;
  }

  private attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.onFailure(describeFileError(this.folders.unfinished, error));
    }
  }
}

/** The UTC time and a random tail, such as 20260314-091502-k3f9x2. */
function newId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.random().toString(36).slice(2, 8)}`;
}
