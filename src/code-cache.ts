// Compiling the bundle is a large part of start-up, so V8's bytecode is kept from one start to the next.
import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
} from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { cacheFolderFor } from './storage/folders.js';

export const BUNDLE = join(__dirname, 'main.cjs');
const CACHE_MAKER = join(__dirname, 'make-code-cache.cjs');
const PIECE_BYTES = 1 << 16;

/** Bytecode suits one build of Node only. */
export const CACHE_NAME = `main.${process.version}-${process.platform}-${process.arch}.cache`;

/** A start at a terminal that finds no fitting cache has one made for the next. Scripts start nothing extra. */
export function start(): void {
  const folder = isWritable(__dirname) ? __dirname : cacheFolderFor(process.env.MINESWEEPER_TUI_HOME);
  const bundle = readFileSync(BUNDLE);
  const script = runBundle(bundle, bytecodeIn(folder, bundle) ?? bytecodeIn(__dirname, bundle));
  const wasCached = script.cachedDataRejected === false;
  if (!wasCached && process.stdout.isTTY) makeCacheInBackground(folder).catch(playOnWithoutCache);
}

export function runBundle(bundle: Buffer, cachedData?: Buffer): Script {
  const source = `(function (require, __filename, __dirname) {${bundle}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData });
  script.runInThisContext()(require, BUNDLE, __dirname);
  return script;
}

/**
 * V8 checks only the source's length, and crashes on damaged bytecode. So the cache holds the bundle it
 * was made from and the bytecode twice: comparing copies is exact, and far quicker than loading a hash.
 */
export function cacheOf(bundle: Buffer, bytecode: Buffer): Buffer {
  return Buffer.concat([bundle, bytecode, bytecode]);
}

function bytecodeIn(folder: string, bundle: Buffer): Buffer | undefined {
  let cache: number | undefined;
  try {
    cache = openSync(join(folder, CACHE_NAME), 'r');
    const bytecode = Buffer.allocUnsafe(Math.floor((fstatSync(cache).size - bundle.length) / 2));
    const isSound =
      bytecode.length > 0 &&
      readsOnAs(cache, bundle) &&
      readSync(cache, bytecode) === bytecode.length &&
      readsOnAs(cache, bytecode);
    return isSound ? bytecode : undefined;
  } catch {
    return undefined;
  } finally {
    if (cache !== undefined) closeSync(cache);
  }
}

/** It compares in pieces, since fresh memory for a megabyte costs more than the reading. */
function readsOnAs(file: number, expected: Buffer): boolean {
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  for (let start = 0; start < expected.length; start += PIECE_BYTES) {
    const wanted = expected.subarray(start, start + PIECE_BYTES);
    const length = readSync(file, piece, 0, wanted.length, null);
    if (!wanted.equals(piece.subarray(0, length))) return false;
  }
  return true;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function makeCacheInBackground(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  if (!isWritable(folder)) return;
  const { spawn } = await import('node:child_process');
  spawn(process.execPath, [CACHE_MAKER, folder], { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', playOnWithoutCache)
    .unref();
}

/** It only saves time, so its failure is nothing to tell the player. */
function playOnWithoutCache(): void {}
