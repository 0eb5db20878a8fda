import type { Cell } from '../game/geometry.js';
import { InputError } from '../input/input-error.js';
import { ByteReader, oneCharacterPerByte } from './byte-reader.js';
import { type EncodedName, programIn } from './contents.js';
import { modeNumbered } from './evf.js';
import { readBoardFields } from './mbf.js';
import type { EventName, RecordedEvent, Recording } from './recording.js';
import { startAtUnixMs } from './start-time.js';

const SIGNATURE = '*rmv';
const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events', 'checksum'],
} as const;
/** In the order of their codes, from 1. */
const EVENT_NAMES: readonly EventName[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const V1_TIMESTAMP = 0;
const V2_SHORT_MOVE = 28;
const CELL_CHANGES = { first: 9, last: 27 };
/** Lost, won and abandoned. Their codes lie among those of the cell changes. */
const ENDINGS = [15, 16, 17];
const V1_CELL_PIXELS = 16;
/** Version 1 measures from the corner of the window, and version 2 from that of the board. */
const BOARD_CORNER = { 1: { x: 12, y: 56 }, 2: { x: 0, y: 0 } };

type Version = keyof typeof SECTIONS;
type Section = (typeof SECTIONS)[Version][number];

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

/** Reads a replay of Viennasweeper. */
export function readRmv(bytes: Uint8Array): Recording {
  if (!looksLikeRmv(bytes))
    throw new InputError(`It is not an RMV replay, which starts with "${SIGNATURE}".`);
  const reader = new ByteReader(bytes);
  reader.take(SIGNATURE.length);
  const version = reader.unsigned(2);
  if (version !== 1 && version !== 2) {
    throw new InputError(`It is RMV version ${version}; only versions 1 and 2 are read.`);
  }
  reader.take(version === 1 ? 4 : 6); // in version 2 the program, then a file size that is not always right
  const { program, player, board, flags, properties, events } = readSections(reader, version);

  const startedAt = startAtUnixMs(board.unsigned(4) * 1000);
  const layout = readBoardFields(board);
  const [marks, , mode] = properties.take(4);
  const cellPixels = version === 1 ? V1_CELL_PIXELS : properties.take(3)[2];
  if (cellPixels === 0) throw new InputError('The header gives a cell size of 0.');
  return {
    layout,
    cellPixels,
    marks: marks !== 0,
    player: readName(player),
    program: programIn(program.take(program.remaining)),
    startedAt,
    ...modeNumbered('RMV', mode),
    events: withStart(readFlags(flags), cellPixels, readEvents(events, version)),
  };
}

function readSections(reader: ByteReader, version: Version): Record<Section, ByteReader> {
  const lengths = SECTIONS[version].map((name) => reader.unsigned(name === 'events' ? 4 : 2));
  // The checksum comes last and is not checked, so a file may do without it.
  const needed = SECTIONS[version].slice(0, -1);
  const sections = needed.map((name, index) => [name, reader.section(name, lengths[index])]);
  return Object.fromEntries(sections);
}

/** The name, or else the nickname. A later field holds a tournament token, which must never be shown. */
function readName(reader: ByteReader): EncodedName | undefined {
  const fields = Math.min(reader.unsigned(2), 2);
  const names = Array.from({ length: fields }, () => reader.take(reader.byte()));
  return names.find((name) => oneCharacterPerByte(name).trim() !== '');
}

function readFlags(reader: ByteReader): Cell[] {
  const count = reader.remaining > 0 ? reader.unsigned(2) : 0;
  return Array.from({ length: count }, (): Cell => {
    const [col, row] = reader.take(2);
    return { row, col };
  });
}

/** Recording begins with the release that opens the first cell. This puts back what came before it. */
function* withStart(
  flags: readonly Cell[],
  cellPixels: number,
  events: Generator<RecordedEvent, void>,
): Generator<RecordedEvent, void> {
  for (const { row, col } of flags) yield { name: 'pf', timeMs: 0, x: col * cellPixels, y: row * cellPixels };
  const first = events.next().value;
  if (!first) return;
  yield { ...first, name: 'lc' };
  yield first;
  yield* events;
}

function* readEvents(reader: ByteReader, version: Version): Generator<RecordedEvent, void> {
  let timeMs = 0;
  let x = 0;
  let y = 0;
  while (true) {
    const code = reader.byte();
    if (code >= 1 && code <= EVENT_NAMES.length) {
      timeMs = reader.unsigned(3);
      reader.take(1); // buttons held
      x = reader.signed16() - BOARD_CORNER[version].x;
      y = reader.signed16() - BOARD_CORNER[version].y;
      yield { name: EVENT_NAMES[code - 1], timeMs, x, y };
    } else if (code === V2_SHORT_MOVE && version === 2) {
      const [wait, steps] = reader.take(2);
      timeMs += wait;
      x += signedNibble(steps >> 4);
      y += signedNibble(steps & 0xf);
      yield { name: 'mv', timeMs, x, y };
    } else if (ENDINGS.includes(code)) {
      // Carries the clock of a game that was abandoned some time after its last move.
      yield { name: 'mv', timeMs: reader.unsigned(3), x, y };
      return;
    } else if (code >= CELL_CHANGES.first && code <= CELL_CHANGES.last) {
      reader.take(2);
    } else if (code === V1_TIMESTAMP && version === 1) {
      reader.take(4);
    } else {
      throw new InputError(`The event at byte ${reader.offset - 1} is of unknown kind ${code}.`);
    }
  }
}

function signedNibble(bits: number): number {
  return bits < 8 ? bits : bits - 16;
}
