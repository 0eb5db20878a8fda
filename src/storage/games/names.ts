import { join } from 'node:path';
import { namesIn } from '../files.js';

/** The UTC time and a random tail, such as 20260314-091502-k3f9x2. */
export function newId(): string {
  return idAt(new Date(), Math.random().toString(36).slice(2, 8));
}

export function idAt(start: Date, tail: string): string {
  return `${start.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${tail}`;
}

/** An id has whole seconds, and is made just before its game's start is noted. */
export const ID_SLACK_MS = 2000;

/** Nothing for a file that was named by hand. */
export function timeOfId(id: string): number | undefined {
  const match = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-/.exec(id);
  if (!match) return undefined;
  const [year, month, day, hours, minutes, seconds] = match.slice(1).map(Number);
  return Date.UTC(year, month - 1, day, hours, minutes, seconds);
}

/** What a file's name says besides the game's id. */
export interface Labels {
  /** The process that is playing it, or was when it died. */
  readonly owner?: string;
  /** A write failed, so its player has seen more than it holds. */
  readonly isBehind?: boolean;
}

export interface GameEntry extends Labels {
  readonly id: string;
  readonly path: string;
}

const GAME_FILE = /^(.+?)(\.behind)?(?:\.held-by-([\d-]+))?\.jsonl$/;

export function gamePath(folder: string, id: string, { owner, isBehind }: Labels = {}): string {
  return join(folder, `${id}${isBehind ? '.behind' : ''}${owner ? `.held-by-${owner}` : ''}.jsonl`);
}

/** A game's file may have been given any name. */
export function idInName(name: string): string {
  return GAME_FILE.exec(name)?.[1] ?? name;
}

export function listGames(folder: string): GameEntry[] {
  return namesIn(folder).flatMap((name) => {
    const match = GAME_FILE.exec(name);
    if (!match) return [];
    return [{ id: match[1], isBehind: match[2] !== undefined, owner: match[3], path: `${folder}/${name}` }];
  });
}

/** An id begins with the time at which its game did. */
export function newestIdFirst(a: GameEntry, b: GameEntry): number {
  return a.id < b.id ? 1 : -1;
}
