import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { dateProblem } from '../../calendar/dates.js';
import { practiceKinds } from '../../formats/contents.js';
import { linesOf } from '../../formats/lines.js';
import { Game } from '../../game/game.js';
import { indexOf, isOnBoard } from '../../game/geometry.js';
import type { Ghost } from '../../game/ghost.js';
import { fitsPosition, type Layout, packMines, unpackMines } from '../../game/layout.js';
import { type Action, cellActionKinds, type SeenMine, type Timed } from '../../game/moves.js';
import type { Settings } from '../../game/settings.js';
import { InputError } from '../../input/input-error.js';
import { ignore, reporting } from '../files.js';
import { count, FORMATS, parseJson, parseStored, settingsSchema } from '../schema.js';
import { limitName, MAX_OWN_FILE_BYTES } from '../size-limits.js';
import { type Events, type GameEvent, origins } from './ranking.js';

const LINE_END = 0x0a;

const noteKinds = ['hint', 'odds', 'pause', 'quit', 'resume', 'abandon'] as const;
export type NoteKind = (typeof noteKinds)[number];

/** Up to format 3, a hint with one of these reasons said that a game was not its date's first attempt. */
const NO_FIRST_ATTEMPT = ['second-attempt', 'copied'];

const headerSchema = v.object({
  format: v.picklist([1, 2, 3, FORMATS.game]),
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  settings: settingsSchema,
  origin: v.picklist(origins),
  seed: v.string(),
  daily: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => !dateProblem(text)),
    ),
  ),
  player: v.optional(v.string()),
  program: v.optional(v.string()),
  /** The replay had no date, so `startedAt` is only its file's time. */
  undated: v.optional(v.literal(true)),
  practice: v.optional(v.picklist(practiceKinds)),
});
const lineSchema = v.variant('do', [
  v.object({
    do: v.picklist(cellActionKinds),
    t: count,
    row: count,
    col: count,
    follows: v.optional(v.literal(true)),
    redraw: v.optional(v.string()),
  }),
  v.object({ do: v.picklist(['idle', 'undo']), t: count }),
  v.object({ do: v.picklist(noteKinds), t: count, why: v.optional(v.string()) }),
  v.object({ do: v.literal('layout'), mines: v.string() }),
  v.object({
    do: v.literal('ghost'),
    splits: v.pipe(v.array(v.tuple([count, v.pipe(v.number(), v.minValue(0), v.maxValue(1))])), v.nonEmpty()),
  }),
  v.object({ do: v.literal('seen'), row: count, col: count, after: count }),
]);

export type Header = Omit<v.InferOutput<typeof headerSchema>, 'format'>;
type LineEvent = Timed<Action | { readonly kind: NoteKind }>;
type Line = v.InferOutput<typeof lineSchema>;

export interface StoredGame extends Header {
  readonly format: number;
  /** With every stored move played. */
  readonly game: Game;
  readonly events: Events;
  /** The game that it races. */
  readonly ghost?: Ghost;
  /** When it was last left or ended, where the file says. */
  readonly leftAt?: string;
  /** The file without a torn last line. */
  readonly intactBytes: Uint8Array;
}

export function headerLine(header: Header): string {
  return toLine({ format: FORMATS.game, ...header });
}

export function layoutLine(layout: Layout): string {
  return toLine({ do: 'layout', mines: encodeLayout(layout) });
}

/** For a mine whose fatal move is not in this file. */
export function seenMineLine({ row, col, afterMoves }: SeenMine): string {
  return toLine({ do: 'seen', row: row + 1, col: col + 1, after: afterMoves });
}

export function ghostLine(ghost: Ghost): string {
  return toLine({ do: 'ghost', splits: ghost.map(({ timeMs, share }) => [timeMs, share]) });
}

export function eventLine(event: LineEvent): string {
  return toLine(fieldsOf(event));
}

/** The line that ends a sitting also says when that was. */
export function closingLine(event: LineEvent): string {
  return toLine({ ...fieldsOf(event), at: new Date().toISOString() });
}

/** A cell was opened, even if that was later undone. */
export function hasBegun(game: Game, events: Events): boolean {
  return game.status !== 'ready' || (game.layout !== undefined && events.has('undo'));
}

/** Release 1.2 imported it, so its date, name and rules may be wrong. */
export function isEarlyImport({ origin, format }: Pick<StoredGame, 'origin' | 'format'>): boolean {
  return origin === 'imported' && format === 3;
}

export function isUnfinished({ game, events }: StoredGame): boolean {
  return !game.isOver && !events.has('abandon');
}

export function looksLikeGameFile(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"format"/.test(new TextDecoder().decode(bytes.subarray(0, 32)));
}

export function readGameFile(path: string): StoredGame {
  return parseGameFile(bytesAt(path));
}

/** Its whole lines, unchecked, for a glance that is quicker than playing the game. Empty if it cannot be read. */
export function gameText(path: string): string {
  return reporting(path, ignore, () => textOf(withoutTornLine(bytesAt(path)))) ?? '';
}

/** The same whichever line ends it has. */
export function textOf(intactBytes: Uint8Array): string {
  return new TextDecoder().decode(intactBytes).replaceAll('\r', '').trimEnd();
}

function bytesAt(path: string): Uint8Array {
  const stats = statSync(path);
  if (stats.isFile() && stats.size <= MAX_OWN_FILE_BYTES) return readFileSync(path);
  throw new InputError(`It is not a file of at most ${limitName(MAX_OWN_FILE_BYTES)}.`);
}

export function parseGameFile(bytes: Uint8Array): StoredGame {
  const intactBytes = withoutTornLine(bytes);
  const lines = linesOf(new TextDecoder().decode(intactBytes));
  const header = parseStored('game', headerSchema, lines.next().value?.text ?? '', 'Line 1');
  const { settings, seed } = header;

  let layout: Layout | undefined;
  let ghost: Ghost | undefined;
  const moves: Timed<Action>[] = [];
  const seenMines: SeenMine[] = [];
  const redraws = new Map<Action, () => Layout>();
  const events = new Set<GameEvent>();
  let { origin } = header;
  let lastLine = '';
  let timeMs = 0;
  for (const { number, text } of lines) {
    if (text.trim() === '') continue;
    const name = `Line ${number}`;
    const line = parseStored('game', lineSchema, text, name);
    if (line.do === 'layout') {
      if (layout) throw new InputError(`${name} is damaged: it is a second layout.`);
      layout = decodeLayout(line.mines, settings, name);
      continue;
    }
    if (line.do === 'ghost') {
      ghost = line.splits.map(([timeMs, share]) => ({ timeMs, share }));
      continue;
    }
    if (line.do === 'seen') {
      const mine = { row: line.row - 1, col: line.col - 1, afterMoves: line.after };
      if (!layout || !isOnBoard(layout, mine) || !layout.mineAt[indexOf(layout, mine)])
        throw new InputError(`${name} is damaged: the layout has no mine there.`);
      seenMines.push(mine);
      continue;
    }
    timeMs = line.t;
    lastLine = text;
    if (line.do === 'undo') events.add(line.do);
    if (isNote(line)) {
      if (origin === 'daily' && NO_FIRST_ATTEMPT.includes(line.why ?? '')) origin = 'loaded';
      events.add(line.do);
      continue;
    }
    const move = decodeMove(line, settings, name);
    const redraw = 'redraw' in line ? line.redraw : undefined;
    if (redraw !== undefined) redraws.set(move, () => decodeLayout(redraw, settings, name));
    moves.push(move);
  }

  const game = Game.from(
    { settings, seed, layout, moves: withRedraws(moves, redraws), seenMines, timeMs },
    refuseToDeal,
  );
  if (redraws.size > 0 && !fitsPosition(game.grid.layout, game.position))
    throw new InputError('It is damaged: a redraw does not fit the open numbers.');
  const leftAt = /"at":"([^"]*)"/.exec(lastLine)?.[1];
  return { ...header, origin, game, events, ghost, leftAt, intactBytes };
}

/** Each layout is decoded only when its move is played, since hundreds of large ones would fill the memory. */
function* withRedraws(
  moves: readonly Timed<Action>[],
  redraws: ReadonlyMap<Action, () => Layout>,
): Generator<Timed<Action>, void> {
  for (const move of moves) {
    const layout = redraws.get(move)?.();
    yield layout && 'row' in move ? { ...move, layout } : move;
  }
}

/** The seed is no stand-in for the layout: it gives the same board within one release only. */
function refuseToDeal(): never {
  throw new InputError('It is damaged: it has moves but no layout.');
}

/** A write that was cut off leaves a last line with no line end. */
function withoutTornLine(bytes: Uint8Array): Uint8Array {
  const lastLineStart = bytes.lastIndexOf(LINE_END) + 1;
  const isWhole = parseJson(new TextDecoder().decode(bytes.subarray(lastLineStart))) !== undefined;
  return isWhole ? bytes : bytes.subarray(0, lastLineStart);
}

function isNote(line: Line): line is Extract<Line, { do: NoteKind }> {
  return (noteKinds as readonly string[]).includes(line.do);
}

function encodeLayout(layout: Layout): string {
  return Buffer.from(packMines(layout)).toString('base64');
}

function decodeLayout(base64: string, { height, width, mines }: Settings, name: string): Layout {
  const bitmap = Buffer.from(base64, 'base64');
  const layout = unpackMines(height, width, bitmap);
  if (bitmap.length === Math.ceil((height * width) / 8) && layout.mines === mines) return layout;
  throw new InputError(`${name} is damaged: the layout does not fit the settings.`);
}

function decodeMove(
  line: Exclude<Line, { do: NoteKind | 'layout' | 'seen' | 'ghost' }>,
  settings: Settings,
  name: string,
): Timed<Action> {
  if (!('row' in line)) return { kind: line.do, timeMs: line.t };
  const move = { kind: line.do, row: line.row - 1, col: line.col - 1, timeMs: line.t };
  if (!isOnBoard(settings, move)) throw new InputError(`${name} is damaged: the move is off the board.`);
  return line.follows ? { ...move, follows: true } : move;
}

/** A redraw shares its move's line, so that no torn write can keep one without the other. */
function fieldsOf(event: LineEvent): object {
  const { timeMs: t, kind } = event;
  if (!('row' in event)) return { t, do: kind };
  const { row, col, follows, layout } = event;
  return { t, do: kind, row: row + 1, col: col + 1, follows, redraw: layout && encodeLayout(layout) };
}

function toLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
