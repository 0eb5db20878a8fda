// What makes two files one game. A game is its board and what was done on it, whatever its files are called.
// History applies this each time that it is read, so the order in which files arrived never matters.
import type { GameRecord } from '../../game/moves.js';
import { gameText } from './game-file.js';
import { type GameEntry, timeOfId } from './names.js';

const KEY_LENGTH = 12;
const ZERO = 0x30;
/** The lines that only stop and start the clock, and the dates of sittings. */
const NO_PART_OF_PLAY = /\n\{"t":\d+,"do":"(?:pause|quit|resume)"[^\n]*|,"at":"[^"]*"/g;

export function digestOf(data: string | Uint8Array, length: number): string {
  // Loaded here, since it would slow every start.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(data).digest('hex').slice(0, length);
}

/**
 * The board, and the place and time of each click that could open a cell. That is all of a game that every replay
 * format keeps. The ids of imported games hold it, so it must never change.
 */
export function playKey({ layout, moves }: Pick<GameRecord, 'layout' | 'moves'>): string {
  const digits = Buffer.from(layout.mineAt.map((mine) => ZERO + mine).buffer).toString('latin1');
  let text = `${layout.width}\n${digits}`;
  for (const move of moves) {
    if (move.kind === 'reveal' || move.kind === 'chord') text += `\n${move.timeMs} ${move.row} ${move.col}`;
  }
  return digestOf(text, KEY_LENGTH);
}

/** A file of a game that was played in this program, which has the whole of its play and the moment that it began. */
export interface Version {
  readonly entry: GameEntry;
  readonly play: string;
}

export function versionOf(entry: GameEntry): Version {
  return { entry, play: playIn(gameText(entry.path)) };
}

export function playIn(text: string): string {
  return text.replace(NO_PART_OF_PLAY, '');
}

/** A game's file only grows, so one whose play begins another's is a copy of it. */
export function holdsAllOf(version: Version, other: Pick<Version, 'play'>): boolean {
  return version.play.startsWith(other.play);
}

/** Those that hold nothing that another lacks. Of versions that are the same, the likeliest original is no copy. */
export function copiesAmong(versions: readonly Version[]): Version[] {
  // A play then comes just before any that it begins.
  const sorted = versions.toSorted((a, b) => compare(a.play, b.play) || originalFirst(b.entry, a.entry));
  return sorted.filter(
    (version, index) => index + 1 < sorted.length && holdsAllOf(sorted[index + 1], version),
  );
}

/** A copy's name is its original's with more added, unless it was made up by hand. */
export function originalFirst(a: GameEntry, b: GameEntry): number {
  const isByHand = ({ id }: GameEntry): number => Number(timeOfId(id) === undefined);
  return isByHand(a) - isByHand(b) || a.id.length - b.id.length || compare(a.id, b.id);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
