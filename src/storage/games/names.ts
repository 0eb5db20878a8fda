import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../files.js';

/** The UTC time and a random tail, such as 20260314-091502-k3f9x2. */
export function newId(): string {
  return idAt(new Date(), Math.random().toString(36).slice(2, 8));
}

export function idAt(start: Date, tail: string): string {
  return `${start.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${tail}`;
}

/** The id that a game was given, less whatever a sync tool or a clash of names has added to it. */
export function givenId(id: string): string {
  return /^\d{8}-\d{6}-[\da-z]+/.exec(id)?.[0] ?? id;
}

/** An id has whole seconds, and is made just before its game's start is noted. */
const ID_SLACK_MS = 2000;

/** Whether a game that began at that moment could have been given this id. */
export function isIdOf(id: string, startedAt: string): boolean {
  return Math.abs((timeOfId(id) ?? 0) - Date.parse(startedAt)) <= ID_SLACK_MS;
}

/** Nothing for a file that was named by hand. */
export function timeOfId(id: string): number | undefined {
  const match = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-/.exec(id);
  if (!match) return undefined;
  const [year, month, day, hours, minutes, seconds] = match.slice(1).map(Number);
  return Date.UTC(year, month - 1, day, hours, minutes, seconds);
}

export interface GameEntry {
  readonly id: string;
  readonly path: string;
  /** The process that is playing it, or was when it died. */
  readonly owner?: string;
}

/** Releases up to 1.2 put `.behind` in some names. */
const GAME_FILE = /^(.+?)(?:\.behind)?(?:\.held-by-([\d-]+))?\.jsonl$/;

export function gamePath(folder: string, id: string, owner?: string): string {
  return join(folder, `${id}${owner ? `.held-by-${owner}` : ''}.jsonl`);
}

/** An id for the file of a game that went another way than the one that has its own. */
export function freeId(folder: string, id: string): string {
  let free = id;
  for (let count = 2; existsSync(gamePath(folder, free)); count++) free = `${id}-${count}`;
  return free;
}

/** A game's file may have been given any name. */
export function idInName(name: string): string {
  return GAME_FILE.exec(name)?.[1] ?? name;
}

export function listGames(folder: string): GameEntry[] {
  return namesIn(folder).flatMap((name) => {
    const match = GAME_FILE.exec(name);
    if (!match) return [];
    return [{ id: match[1], owner: match[2], path: `${folder}/${name}` }];
  });
}

/** An id begins with the time at which its game did. */
export function newestIdFirst(a: GameEntry, b: GameEntry): number {
  return a.id < b.id ? 1 : -1;
}
