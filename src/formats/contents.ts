import { type Cell, isOnBoard } from '../game/geometry.js';
import type { Layout } from '../game/layout.js';
import type { GameRecord } from '../game/moves.js';
import type { FlaggedPosition } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { MAX_SIDE } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { oneCharacterPerByte } from './byte-reader.js';

const MAX_BOARDS = 200_000;
const MANY_BOARDS = 5000;
const MAX_NAME_BYTES = 1000;

/** The table of formats must have a writer for each. The command line names them without loading that table. */
export const writtenFormats = ['text', 'mbf', 'mine', 'rawvf', 'id'] as const;
export type WrittenFormat = (typeof writtenFormats)[number];

export interface Board {
  readonly layout: Layout;
  readonly start?: Cell;
}

/** A name as its file has it. Decoding costs more than reading the replay, so it waits until the name is wanted. */
export type EncodedName = Uint8Array;

/** What a replay says of its game besides the play. */
export interface Provenance {
  /** A stored game has it decoded already. */
  readonly player?: EncodedName | string;
  readonly program?: string;
  /** An ISO timestamp. */
  readonly startedAt?: string;
  /** Those that the file names. */
  readonly rules?: Partial<Rules>;
  readonly practice?: Practice;
}

/** Why a game can set no record: its player may have known the board, or had help. */
export const practiceKinds = ['known-board', 'help'] as const;
export type Practice = (typeof practiceKinds)[number];

/** What the mode of a replay says of its game. */
export type Mode = Pick<Provenance, 'rules' | 'practice'>;

/** One thing that a file holds. */
export type Content =
  | ({ readonly kind: 'board' } & Board)
  | { readonly kind: 'position'; readonly position: FlaggedPosition }
  | ({ readonly kind: 'game'; readonly record: GameRecord } & Provenance);

/** By their bytes. An archive has one name thousands of times. */
const decodedNames = new Map<string, string>();

/** Nothing unless it is a game, and its file names someone. */
export async function playerOf(content: Content): Promise<string | undefined> {
  if (content.kind !== 'game' || !content.player) return undefined;
  if (typeof content.player === 'string') return content.player;
  const bytes = content.player.subarray(0, MAX_NAME_BYTES);
  const key = oneCharacterPerByte(bytes);
  if (!decodedNames.has(key)) {
    const { decodeName } = await import('./names.js');
    decodedNames.set(key, decodeName(bytes).trim());
  }
  return decodedNames.get(key) || undefined;
}

/** A provenance in words. */
export interface Credits extends Provenance {
  readonly player?: string;
}

export async function creditsOf(content: Content): Promise<Credits> {
  if (content.kind !== 'game') return {};
  const { program, startedAt, rules, practice } = content;
  return { player: await playerOf(content), program, startedAt, rules, practice };
}

/** Every program gives its own name in UTF-8, and some go on to their copyright. */
export function programIn(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes.subarray(0, MAX_NAME_BYTES));
  return text.replace(/\.? ?Copyright.*/s, '').trim() || undefined;
}

/** Finding boards is far quicker than reading them, so a file with many is counted before the rest are read. */
export function readEach<Found>(find: () => Iterable<Found>, read: (found: Found) => Board): Board[] {
  const boards: Board[] = [];
  for (const found of find()) {
    if (boards.length === MANY_BOARDS) refuseTooMany(find());
    boards.push(read(found));
  }
  return boards;
}

function refuseTooMany(boards: Iterable<unknown>): void {
  let count = 0;
  for (const _ of boards) {
    if (++count > MAX_BOARDS) throw new InputError(`It holds too many boards: the limit is ${MAX_BOARDS}.`);
  }
}

/** Called before any memory is spent on the board. */
export function checkSides(height: number, width: number): void {
  if (height >= 1 && height <= MAX_SIDE && width >= 1 && width <= MAX_SIDE) return;
  throw new InputError(`The board has ${height} rows and ${width} columns; each must be 1 to ${MAX_SIDE}.`);
}

export function checkLayout(layout: Layout, statedMines: number = layout.mines): Layout {
  if (layout.mines !== statedMines) {
    throw new InputError(`The header says ${statedMines} mines, but the board has ${layout.mines}.`);
  }
  if (layout.mines === layout.mineAt.length) throw new InputError('The board has no safe cell.');
  return layout;
}

export function layoutFromMines(height: number, width: number, mines: readonly Cell[]): Layout {
  checkSides(height, width);
  const mineAt = new Uint8Array(height * width);
  for (const { row, col } of mines) {
    const mine = `The mine at row ${row + 1}, column ${col + 1}`;
    if (!isOnBoard({ height, width }, { row, col })) {
      throw new InputError(`${mine} is off the ${height}x${width} board.`);
    }
    if (mineAt[row * width + col]) throw new InputError(`${mine} is listed twice.`);
    mineAt[row * width + col] = 1;
  }
  return checkLayout({ height, width, mines: mines.length, mineAt });
}
