// Windows' shells hand a pattern such as *.avf to the program as it was typed.
import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../input/input-error.js';
import { boardInName, filesUnder, readRegularFile } from './files.js';

const WILDCARD = /[*?[]/;
/** The library gives these a meaning, but people have them in names, as in "Expert (2).avf". */
const NO_WILDCARDS = /[(){}!|]/g;

/** A file that really has the name wins, and so does a game ID or a link. */
export function isPattern(name: string): boolean {
  return WILDCARD.test(name) && !existsSync(name) && !boardInName(name);
}

/** The files that a name stands for. With none it stands for itself, so that `readFound` says why. */
export function filesAt(name: string): string[] {
  const roots = isPattern(name) ? matchesOf(name) : [name];
  const files = new Set(roots.flatMap((root) => [...filesUnder(root)]));
  return files.size > 0 ? [...files] : [name];
}

export function readFound(path: string): Uint8Array {
  if (isPattern(path)) throw new InputError('No file matches this pattern.');
  return boardInName(path) ?? readRegularFile(path);
}

/** The folders that exist are taken as they are, whatever their names hold. */
function matchesOf(pattern: string): string[] {
  let folder = dirname(pattern);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  const rest = folder === '.' ? pattern : pattern.slice(folder.length);
  const parts = rest.replaceAll(sep, '/').split('/').filter(Boolean);
  const matches = globSync(parts.join('/').replace(NO_WILDCARDS, '\\$&'), {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return matches.sort().map((match) => join(folder, match));
}
