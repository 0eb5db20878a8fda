import { close, fsync, open, readdirSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../input/input-error.js';

/** A huge game ID, or the path of a deep folder, would push the cause off the screen. */
const OVERLONG = /^(.{100}).{100,}(.{100})$/su;

/** A sentence about a file that could not be used. Any other error is a bug, and is thrown on. */
export function describeFileError(name: string, error: unknown): string {
  const path = name.replace(OVERLONG, '$1...$2');
  if (error instanceof InputError) return `${path}: ${error.message}`;
  const { errno, code, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (code === 'EISDIR') return `${path}: It is a folder, not a file.`;
  if (code === 'EEXIST' && syscall === 'mkdir') return `${path}: A file stands where its folder should be.`;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? `system error ${errno}`;
  return `${path}: ${cause[0].toUpperCase()}${cause.slice(1)}.`;
}

/** Nothing if it fails. A file that has just gone, as a game's does when it is renamed, is no problem. */
export function reporting<Result>(path: string, report: Report, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!isMissing(error)) report(describeFileError(path, error));
    return undefined;
  }
}

export type Report = (problem: string) => void;

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** For a problem that is reported elsewhere, or costs nothing. */
export function ignore(): void {}

/** Asks for a file to be on the disk itself, so that a power cut cannot take it. Nothing waits for that. */
export function syncInBackground(path: string): void {
  open(path, 'r+', (error, file) => {
    if (!error) fsync(file, () => close(file, ignore));
  });
}

/** Less the hidden ones, which macOS leaves in a copied folder. A missing folder has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}
