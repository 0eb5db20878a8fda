import { type Layout, unpackMines } from '../game/layout.js';
import type { BoardSize } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { ByteReader, oneCharacterPerByte } from './byte-reader.js';
import { checkLayout, checkSides, type Mode, type Provenance, programIn } from './contents.js';
import type { EventName, RecordedEvent, Recording } from './recording.js';
import { startAtUnixMs } from './start-time.js';

/** In the order of their codes, from 1. */
const EVENT_NAMES: readonly EventName[] = [
  'mv',
  'lc',
  'lr',
  'rc',
  'rr',
  'mc',
  'mr',
  'pf',
  'cc',
  'l',
  'r',
  'm',
];
const WON = 0x80;
const FAIR = 0x20;
const CONVERTED = 0x08;
const END = 0;
const V3_END_UNSIGNED = 255;
const V4_WAIT = 255;
const V4_GAME_STATES = [81, 82, 83, 99];
const V4_CELL_CHANGES = { first: 100, last: 121 };
const V4_NUMBER_METRIC = 200;
const V4_TEXT_METRIC = 201;

/** EVF has no signature, so this checks that the fixed fields make sense. */
export function looksLikeEvf(bytes: Uint8Array): boolean {
  const [version, , , height, width, minesHigh, minesLow, cellPixels] = bytes;
  return (version === 3 || version === 4) && minesHigh * 256 + minesLow < height * width && cellPixels >= 5;
}

export function readEvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const version = reader.byte();
  if (version !== 3 && version !== 4) {
    throw new InputError(`Its first byte names EVF version ${version}; only versions 3 and 4 are read.`);
  }
  const [summary, , height, width] = reader.take(4);
  checkSides(height, width);
  const size = { height, width, mines: reader.unsigned(2) };
  const cellPixels = reader.byte();
  if (cellPixels === 0) throw new InputError('The header gives a cell size of 0.');
  const mode = modeNumbered('EVF', reader.unsigned(2));
  // The bit vouches only for a win: that it had no help, and that its board was not picked for its 3BV.
  const isUnfair = (summary & (WON | FAIR)) === WON;
  reader.take(version === 3 ? 5 : 6); // 3BV and time, which the replay recomputes

  const provenance = version === 3 ? readProvenanceV3(reader) : readProvenanceV4(reader, summary);
  const layout = readMines(reader, size);
  if (version === 4) skipTexts(reader, reader.unsigned(2));
  reader.part = 'events';
  const events = version === 3 ? readEventsV3(reader) : readEventsV4(reader);
  return {
    layout,
    cellPixels,
    marks: false,
    ...provenance,
    ...mode,
    ...(isUnfair && { practice: 'help' }),
    events,
  };
}

/** RMV numbers its modes in the same way. */
export function modeNumbered(format: string, mode: number): Mode {
  // 2 is cheat mode; 11 to 16 chord or flag recursively.
  const changesRules = mode === 2 || (mode >= 11 && mode <= 16);
  if (changesRules)
    throw new InputError(`The game was played in ${format} mode ${mode}, whose rules differ.`);
  if (mode === 1) return { practice: 'known-board' };
  if (mode >= 5 && mode <= 8) return { rules: { noGuess: true } };
  return mode === 9 || mode === 10 ? { rules: { guesses: 'forgiving' } } : {};
}

function skipTexts(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.until(0);
}

function readProvenanceV3(reader: ByteReader): Provenance {
  const program = programIn(reader.until(0));
  const player = reader.until(0);
  skipTexts(reader, 2); // competition, id
  const microseconds = Number(oneCharacterPerByte(reader.until(0)));
  skipTexts(reader, 3); // end, country, device
  return { player, program, startedAt: startAtUnixMs(microseconds / 1000) };
}

function readProvenanceV4(reader: ByteReader, summary: number): Provenance {
  reader.take(2); // country
  const microseconds = reader.unsigned(8);
  reader.take(8); // end
  const program = programIn(reader.until(0));
  if (summary & CONVERTED) skipTexts(reader, 2); // converter, encoding
  const player = reader.until(0);
  skipTexts(reader, 2); // competition, id
  reader.take(reader.unsigned(2)); // device
  return { player, program, startedAt: startAtUnixMs(microseconds / 1000) };
}

function readMines(reader: ByteReader, { height, width, mines }: BoardSize): Layout {
  reader.part = 'board';
  return checkLayout(unpackMines(height, width, reader.take(Math.ceil((height * width) / 8))), mines);
}

function* readEventsV3(reader: ByteReader): Generator<RecordedEvent, void> {
  for (let code = reader.byte(); code !== END && code !== V3_END_UNSIGNED; code = reader.byte()) {
    const name = eventName(code, reader);
    yield { name, timeMs: reader.unsigned(3), x: reader.unsigned(2), y: reader.unsigned(2) };
  }
}

/** Version 4 stores the change in time and place since the last record. */
function* readEventsV4(reader: ByteReader): Generator<RecordedEvent, void> {
  let timeMs = 0;
  let x = 0;
  let y = 0;
  for (let code = reader.byte(); code !== END; code = reader.byte()) {
    timeMs += reader.unsigned(code === V4_WAIT ? 2 : 1);
    if (code === V4_WAIT || V4_GAME_STATES.includes(code)) continue;
    if (code >= V4_CELL_CHANGES.first && code <= V4_CELL_CHANGES.last) {
      reader.take(2);
    } else if (code === V4_NUMBER_METRIC) {
      reader.take(10);
    } else if (code === V4_TEXT_METRIC) {
      reader.take(2);
      skipTexts(reader, 1);
    } else {
      const name = eventName(code, reader);
      x += reader.signed16();
      y += reader.signed16();
      yield { name, timeMs, x, y };
    }
  }
}

function eventName(code: number, reader: ByteReader): EventName {
  const name = EVENT_NAMES.at(code - 1);
  if (!name)
    throw new InputError(`The record near byte ${reader.offset} is of kind ${code}, which is not read.`);
  return name;
}
