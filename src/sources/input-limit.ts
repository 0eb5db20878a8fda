import { closeSync, openSync, readSync } from 'node:fs';
import { isOwnRawvf } from '../formats/rawvf.js';
import { InputError } from '../game/input-error.js';
import { looksLikeGameFile } from '../storage/games/game-file.js';
import { limitName, MAX_FILE_BYTES, MAX_OWN_FILE_BYTES } from '../storage/size-limits.js';

const SNIFFED_BYTES = 100;

/** The limit depends on the kind of file, so a large one is asked for its first bytes. */
export function refuseIfTooLarge(size: number, readStart: (length: number) => Buffer): void {
  if (size <= MAX_FILE_BYTES) return;
  const start = readStart(SNIFFED_BYTES);
  const isOwn = looksLikeGameFile(start) || isOwnRawvf(start.toString());
  const limit = isOwn ? MAX_OWN_FILE_BYTES : MAX_FILE_BYTES;
  if (size > limit) throw new InputError(`It is too large: the limit is ${limitName(limit)}.`);
}

export function refuseFileIfTooLarge(path: string, size: number): void {
  refuseIfTooLarge(size, (length) => {
    const start = Buffer.alloc(length);
    const file = openSync(path, 'r');
    try {
      readSync(file, start);
    } finally {
      closeSync(file);
    }
    return start;
  });
}
