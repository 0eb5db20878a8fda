import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

/** An install of its own, whose files may be changed. */
export function copyOfBuild() {
  const copy = scratchFolder();
  for (const folder of ['bin', 'dist']) {
    cpSync(new URL(`../../${folder}`, import.meta.url), join(copy, folder), { recursive: true });
  }
  const dist = join(copy, 'dist');
  return {
    binary: join(copy, 'bin/minesweeper-tui.cjs'),
    fileEnding: (ending) =>
      readdirSync(dist)
        .map((name) => join(dist, name))
        .find((path) => path.endsWith(ending)),
  };
}

/** What a package built on another version of Node amounts to. */
export function copyWithoutCache() {
  const copy = copyOfBuild();
  rmSync(copy.fileEnding('.cache'));
  return copy;
}
