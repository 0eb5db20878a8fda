import { InputError } from '../input/input-error.js';

const MEBIBYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 32 * MEBIBYTE;
/** For stored games and exported replays, which on the largest board take about 50 and 70 MiB. */
export const MAX_OWN_FILE_BYTES = 128 * MEBIBYTE;

export function limitName(bytes: number): string {
  return `${bytes / MEBIBYTE} MiB`;
}

/** Nothing is written that would then be refused. */
export function refuseToWriteTooMuch(bytes: number): void {
  if (bytes <= MAX_OWN_FILE_BYTES) return;
  throw new InputError(
    `The game would take over ${limitName(MAX_OWN_FILE_BYTES)}, which could not be read back.`,
  );
}
