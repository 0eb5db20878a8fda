// Telling another store's files from replays, among the files that a player names.

import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { dateOfAttemptFile } from '../storage/daily/attempts.js';
import { isAnswersFile } from '../storage/training/answers.js';
import { onDisk } from './files.js';

/** What a store holds for its own machine alone. */
const LOCAL_FILE = /^(?:preferences|memory).*\.json$|\.(?:cache|clock|helped)$/;
const STORE_PARTS = [
  'games',
  'daily',
  'unfinished',
  'index.cache',
  'attempts.jsonl',
  'memory.json',
  'preferences.json',
];

export function isLocalFile(path: string): boolean {
  return LOCAL_FILE.test(basename(path));
}

/** A file that a store keeps beside its games. */
export function holdsNoGame(path: string): boolean {
  const isDailyResult = basename(dirname(resolve(path))) === 'daily' && dateOfAttemptFile(basename(path));
  return isLocalFile(path) || isAnswersFile(basename(path)) || Boolean(isDailyResult);
}

/**
 * Whether a file was found in its place in a store, by way of the folder that the player `named`. Any folder may be
 * called `games`, so one that lies deeper down must have more of a store beside it.
 */
export function isInStore(path: string, part: 'games' | 'daily', named: string): boolean {
  const folder = dirname(resolve(path));
  const store = dirname(folder);
  if (basename(folder) !== part || resolve(named) === resolve(path)) return false;
  if ([folder, store].includes(resolve(named))) return true;
  return STORE_PARTS.some((other) => other !== part && existsSync(onDisk(join(store, other))));
}
