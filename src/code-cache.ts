// Compiling the bundle is a large part of start-up, so the build saves V8's bytecode beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

export const BUNDLE = join(__dirname, 'main.cjs');

/** Bytecode suits one build of Node only. Any other finds no cache, and compiles as usual. */
export const CACHE = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.cache`);

export function runBundle(): Script {
  const bundle = readFileSync(BUNDLE);
  const source = `(function (require, __filename, __dirname) {${bundle}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData: bytecodeFor(bundle) });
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

function bytecodeFor(bundle: Buffer): Buffer | undefined {
  let cache: Buffer;
  try {
    cache = readFileSync(CACHE);
  } catch {
    return undefined;
  }
  const middle = Math.floor((bundle.length + cache.length) / 2);
  const bytecode = cache.subarray(bundle.length, middle);
  const isWhole = bytecode.length > 0 && bytecode.equals(cache.subarray(middle));
  return isWhole && bundle.equals(cache.subarray(0, bundle.length)) ? bytecode : undefined;
}
