import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Folders, GameEntry } from './folders.js';
import { isHeld } from './owner.js';

/**
 * Why a game is practice although its file does not say so yet: it was `helped` from outside, the file is
 * `behind` what its player saw, or the game was `copied`. Whoever writes to the file next stores it as a hint.
 */
export type Forfeit = 'helped' | 'behind' | 'copied';

export function helpMarkPath(folders: Folders, id: string): string {
  return join(folders.unfinished, `${id}.helped`);
}

/** Only its holder may write to a game's file. The mark is empty, so that a full disk does not stop it. */
export function markHelped(folders: Folders, id: string): void {
  writeFileSync(helpMarkPath(folders, id), '');
}

export function isMarkedHelped(folders: Folders, id: string): boolean {
  return existsSync(helpMarkPath(folders, id));
}

/** For an unfinished game. A file that is behind may yet catch up while its holder lives. */
export function forfeitOf(folders: Folders, entry: GameEntry): Forfeit | undefined {
  if (entry.isBehind && !isHeld(folders, entry)) return 'behind';
  return isMarkedHelped(folders, entry.id) ? 'helped' : undefined;
}
