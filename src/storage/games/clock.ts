// The clock of a game in play, which has a file of its own so that the game's file only grows.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Folders } from '../folders.js';
import { count, FORMATS, parseJson } from '../schema.js';

const clockSchema = v.object({ format: v.literal(FORMATS.clock), timeMs: count });

export function clockPath(folders: Folders, id: string): string {
  return join(folders.unfinished, `${id}.clock`);
}

export function writeClock(folders: Folders, id: string, timeMs: number): void {
  writeFileSync(clockPath(folders, id), JSON.stringify({ format: FORMATS.clock, timeMs }));
}

export function savedClock(folders: Folders, id: string): number {
  try {
    const result = v.safeParse(clockSchema, parseJson(readFileSync(clockPath(folders, id), 'utf8')));
    return result.success ? result.output.timeMs : 0;
  } catch {
    return 0;
  }
}
