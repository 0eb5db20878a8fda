// The files that a player names: finding them in folders, and reading no more of one than the limit.
import { isUtf8 } from 'node:buffer';
import {
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { looksLikeOneLineBoards } from '../formats/one-line-boards.js';
import { isOwnRawvf } from '../formats/rawvf.js';
import { InputError } from '../input/input-error.js';
import { looksLikeGameFile } from '../storage/games/game-file.js';
import { limitName, MAX_FILE_BYTES, MAX_OWN_FILE_BYTES } from '../storage/size-limits.js';

const START_BYTES = 100;
/** A name that is not UTF-8 goes by its bytes: those past ASCII as lone surrogates, which no real name has. */
const RAW_BYTE_OFFSET = 0xdc00;

export interface FolderEntry {
  readonly name: string;
  /** A link to a folder is not one. */
  readonly isFolder: boolean;
}

/** In order of name. Nothing if it cannot be listed. */
export function entriesOf(folder: string): FolderEntry[] | undefined {
  try {
    return readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' })
      .map((entry) => ({ name: nameFrom(entry.name), isFolder: entry.isDirectory() }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return undefined;
  }
}

function nameFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : RAW_BYTE_OFFSET + byte)));
}

/** A path that `entriesOf` had a part in, as the system knows it. */
export function onDisk(path: string): string | Buffer {
  if (!/\p{Cs}/u.test(path)) return path;
  const bytesOf = (character: string): Buffer =>
    /\p{Cs}/u.test(character) ? Buffer.of(character.charCodeAt(0) - RAW_BYTE_OFFSET) : Buffer.from(character);
  return Buffer.concat(Array.from(path, bytesOf));
}

/**
 * The path itself, or all that is under it at any depth: by name, less hidden files. Links to folders are not
 * followed, since they can form a loop. What cannot be listed counts as a file, so that reading it says why.
 */
export function* filesUnder(root: string): Generator<string, void> {
  const entries = entriesOf(root);
  if (!entries) yield root;
  for (const { name, isFolder } of entries ?? []) {
    if (name.startsWith('.')) continue;
    if (isFolder) yield* filesUnder(join(root, name));
    else yield join(root, name);
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A game ID or a link may stand in place of a file's name, and is then the file's whole text. */
export function boardInName(name: string): Uint8Array | undefined {
  return looksLikeOneLineBoards(name) && !existsSync(name) ? Buffer.from(name) : undefined;
}

/** For one of many, where a pipe that nobody writes to would stop the rest. */
export function readRegularFile(path: string): Uint8Array {
  const stats = statSync(onDisk(path));
  if (stats.isDirectory()) {
    const isEmpty = filesUnder(path).next().done;
    throw new InputError(
      isEmpty ? 'The folder holds no files.' : 'It is a link to a folder, or a folder that cannot be listed.',
    );
  }
  if (!stats.isFile()) throw new InputError('It is not a file.');
  refuseIfTooLarge(stats.size, () => startOf(path));
  return readFileSync(onDisk(path));
}

/** `-` is standard input. */
export async function readFileOrPipe(path: string): Promise<Uint8Array> {
  const stats = path === '-' ? undefined : statSync(onDisk(path));
  if (stats?.isFile()) return readRegularFile(path);
  if (stats?.isCharacterDevice() || stats?.isBlockDevice()) {
    throw new InputError('It is a device, which may never end, not a file.');
  }
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stats ? createReadStream(path) : process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    refuseIfTooLarge(length, () => Buffer.concat(chunks, START_BYTES));
  }
  return Buffer.concat(chunks);
}

/** The limit depends on the kind of file, so a large one is asked for its first bytes. */
function refuseIfTooLarge(size: number, readStart: () => Buffer): void {
  if (size <= MAX_FILE_BYTES) return;
  const start = readStart();
  const isOwn = looksLikeGameFile(start) || isOwnRawvf(start.toString());
  const limit = isOwn ? MAX_OWN_FILE_BYTES : MAX_FILE_BYTES;
  if (size > limit) throw new InputError(`It is too large: the limit is ${limitName(limit)}.`);
}

function startOf(path: string): Buffer {
  const start = Buffer.alloc(START_BYTES);
  const file = openSync(onDisk(path), 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start;
}
