// Compiling the bundle is a large part of start-up, so the build keeps V8's bytecode for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

export const BUNDLE = join(__dirname, 'main.cjs');
/** Bytecode suits one build of Node only. */
export const CACHE = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.cache`);
const CHECKSUM_BYTES = 4;

export function start(): void {
  const bundle = readFileSync(BUNDLE);
  runBundle(bundle, bytecodeFor(bundle));
}

export function runBundle(bundle: Buffer, cachedData?: Buffer): Script {
  const source = `(function (require, __filename, __dirname) {${bundle}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData });
  script.runInThisContext()(require, BUNDLE, __dirname);
  return script;
}

export function cacheOf(bundle: Buffer, bytecode: Buffer): Buffer {
  return Buffer.concat([bytecode, checksumOf(bundle, bytecode)]);
}

function bytecodeFor(bundle: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(CACHE);
    const bytecode = cache.subarray(0, -CHECKSUM_BYTES);
    return checksumOf(bundle, bytecode).equals(cache.subarray(-CHECKSUM_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** V8 checks only the source's length, and crashes on damaged bytecode. */
function checksumOf(bundle: Buffer, bytecode: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytecode, crc32(bundle)));
  return checksum;
}
