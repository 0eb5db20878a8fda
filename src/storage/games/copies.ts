import { ignore } from '../files.js';
import type { Folders } from '../folders.js';
import { listReporting } from './find-games.js';
import { gameText } from './game-file.js';
import { type GameEntry, ID_SLACK_MS, timeOfId } from './names.js';

const UP_TO_LAYOUT = /^.*?"layout"[^}]*/s;

/** A game's file only grows, so one whose text begins another's is a copy of it, whatever their names. */
export interface Version {
  readonly entry: GameEntry;
  readonly text: string;
}

function versionOf(entry: GameEntry): Version {
  return { entry, text: gameText(entry.path) };
}

/** Those that hold nothing that another lacks. Of files that are the same, the likeliest original is kept. */
export function copiesAmong(entries: readonly GameEntry[]): GameEntry[] {
  // A text then comes just before any that it begins.
  const sorted = entries.map(versionOf).sort((a, b) => compare(a.text, b.text) || originalFirst(b, a));
  return sorted
    .filter(({ text }, index) => sorted[index + 1]?.text.startsWith(text))
    .map(({ entry }) => entry);
}

/** A copy's name is its original's with more added, unless it was made up by hand. */
export function originalFirst({ entry: a }: Version, { entry: b }: Version): number {
  const isByHand = ({ id }: GameEntry): number => Number(timeOfId(id) === undefined);
  return isByHand(a) - isByHand(b) || a.id.length - b.id.length || compare(a.id, b.id);
}

/** The other files of the same game. Of the results, only those whose names allow it are opened. */
export function otherVersions(folders: Folders, own: Version, startedAt: string): Version[] {
  const startedMs = Date.parse(startedAt);
  const results = listReporting(folders.finished, ignore).filter(
    ({ id }) => Math.abs((timeOfId(id) ?? startedMs) - startedMs) <= ID_SLACK_MS,
  );
  const opening = UP_TO_LAYOUT.exec(own.text)?.[0] ?? own.text.split('\n', 1)[0];
  return [...listReporting(folders.unfinished, ignore), ...results]
    .filter(({ path }) => path !== own.entry.path)
    .map(versionOf)
    .filter(({ text }) => text !== '' && (text.startsWith(opening) || opening.startsWith(text)));
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
