import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Folders {
  /** It holds all but the preferences. */
  readonly data: string;
  readonly finished: string;
  /** Kept apart, so that start-up never lists the finished games. */
  readonly unfinished: string;
  /** Other programs' replays. */
  readonly imported: string;
  /** The first attempt at each date's board. */
  readonly daily: string;
  readonly indexFile: string;
  readonly answersFile: string;
  readonly lossesFile: string;
  readonly importsFile: string;
  readonly memoryFile: string;
  readonly preferencesFile: string;
}

export function foldersFor(home: string | undefined): Folders {
  const { data, config } = home
    ? { data: resolve(home), config: resolve(home) }
    : envPaths('minesweeper-tui', { suffix: '' });
  return {
    data,
    finished: join(data, 'games'),
    unfinished: join(data, 'unfinished'),
    imported: join(data, 'imported'),
    daily: join(data, 'daily'),
    indexFile: join(data, 'index.cache'),
    answersFile: join(data, 'attempts.jsonl'),
    lossesFile: join(data, 'losses.cache'),
    importsFile: join(data, 'imports.cache'),
    memoryFile: join(data, 'memory.json'),
    preferencesFile: join(config, 'preferences.json'),
  };
}
