// Compiling the bundle is a large part of start-up, so the build saves V8's bytecode beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const BUNDLE = join(__dirname, 'main.cjs');

/** Bytecode suits one build of Node only. Any other finds no cache, and compiles as usual. */
export const CACHE = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.cache`);

export function runBundle(): Script {
  const source = `(function (require, __filename, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData: readCache() });
  script.runInThisContext()(require, BUNDLE, __dirname);
  return script;
}

function readCache(): Buffer | undefined {
  try {
    return readFileSync(CACHE);
  } catch {
    return undefined;
  }
}
