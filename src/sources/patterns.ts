// Windows' shells hand a pattern such as *.avf to the program as it was typed.

import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import picomatch from 'picomatch';
import { InputError } from '../input/input-error.js';
import { boardInName, entriesOf, filesUnder, onDisk, readRegularFile } from './files.js';

/** Node gives an argument that is not UTF-8 with U+FFFD in it, so that too has to be matched against the names. */
const WILDCARD = /[*?[\ufffd]/;
/** The library gives these a meaning, but people have them in names, as in "Expert (2).avf". */
const NO_WILDCARDS = /[(){}|]/g;

/** A file that really has the name wins, and so does a game ID or a link. */
export function isPattern(name: string): boolean {
  return WILDCARD.test(name) && !existsSync(onDisk(name)) && !boardInName(name);
}

/** The files that a name stands for. With none it stands for itself, so that `readFound` says why. */
export function filesAt(name: string): string[] {
  const roots = isPattern(name) ? matchesOf(name).sort() : [name];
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
  return [...matchesUnder(folder, parts)];
}

/** As in a shell, `**` follows no link to a folder, and only a dot matches the dot that starts a name. */
function* matchesUnder(folder: string, [part, ...rest]: readonly string[]): Generator<string, void> {
  if (part === undefined || (part === '**' && rest.length === 0)) {
    yield folder;
    return;
  }
  if (part === '**') {
    yield* matchesUnder(folder, rest);
    for (const { name, isFolder } of entriesOf(folder) ?? []) {
      if (isFolder && !name.startsWith('.')) yield* matchesUnder(join(folder, name), [part, ...rest]);
    }
    return;
  }
  const fits = picomatch(part.replace(NO_WILDCARDS, '\\$&'), {
    posix: true,
    nonegate: true,
    nocase: process.platform === 'win32',
  });
  const names = part === '..' ? [part] : (entriesOf(folder) ?? []).map(({ name }) => name);
  for (const name of names) {
    const readable = onDisk(name).toString();
    const isHidden = name.startsWith('.') && !part.startsWith('.');
    if (!isHidden && (readable === part || fits(readable))) yield* matchesUnder(join(folder, name), rest);
  }
}
