import type { Cell } from '../game/geometry.js';
import type { BoardSize } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { ByteReader, findBytes, oneCharacterPerByte } from './byte-reader.js';
import { layoutFromMines, programIn } from './contents.js';
import { type EventName, type RecordedEvent, type Recording, rankedLevels } from './recording.js';
import { startInText } from './start-time.js';

const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS: Readonly<Record<number, BoardSize | undefined>> = {
  3: rankedLevels.beginner,
  4: rankedLevels.intermediate,
  5: rankedLevels.expert,
};
const EVENT_NAMES: Readonly<Record<number, EventName | undefined>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  21: 'lr',
  9: 'rc',
  17: 'rr',
  145: 'rr',
  33: 'mc',
  65: 'mr',
  193: 'mr',
  11: 'sc',
};
const MARKS_ON = 17;
const SUMMARY_START = /\[[0-3]\|/;
/** Past the mine list of the largest board. */
const SUMMARY_SEARCH_BYTES = 140_000;
const TRAILER_BYTES = 2000;
const NAME_AFTER_SKIN = /Skin:[^\r]*\r([^\r]+)\r/;
/** Before 0.47 Arbiter wrote no skin. */
const NAME_BEFORE_PROGRAM = /\r(?!Skin:|RealTime:|cs=)([ -\xff]+)\rMinesweeper Arbiter/;

export function looksLikeAvf(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_OFFSET];
  return (level === CUSTOM_LEVEL || level in LEVELS) && findSummary(bytes, LEVEL_OFFSET) >= 0;
}

export function readAvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  reader.take(LEVEL_OFFSET);
  const size = readSize(reader);
  reader.part = 'board';
  const mines = Array.from({ length: size.mines }, (): Cell => {
    const [row, col] = reader.take(2);
    return { row: row - 1, col: col - 1 };
  });
  const layout = layoutFromMines(size.height, size.width, mines);

  const summary = findSummary(bytes, reader.offset);
  if (summary < 0)
    throw new InputError('The file is cut short or damaged: no AVF summary follows its board.');
  reader.offset = summary;
  reader.part = 'summary';
  const fields = oneCharacterPerByte(reader.until(']'.charCodeAt(0))).split('|', 3);
  // A custom game gives its size before the date.
  const startedAt = fields.slice(1).map(startInText).find(Boolean);
  reader.part = 'events';
  seekFirstEvent(reader);
  const marks = bytes[summary - 2] === MARKS_ON;
  const trailer = bytes.subarray(-TRAILER_BYTES);
  const player = findBytes(trailer, NAME_AFTER_SKIN) ?? findBytes(trailer, NAME_BEFORE_PROGRAM);
  const version = findBytes(trailer, /\r(Minesweeper Arbiter[^\r]*)\s*$/);
  const program = version ? programIn(version) : 'Minesweeper Arbiter';
  return { layout, cellPixels: 16, marks, player, program, startedAt, events: readEvents(reader) };
}

function readSize(reader: ByteReader): BoardSize {
  const level = reader.byte();
  if (level === CUSTOM_LEVEL) {
    return { width: reader.byte() + 1, height: reader.byte() + 1, mines: reader.unsigned(2) };
  }
  const size = LEVELS[level];
  if (!size)
    throw new InputError(`It is not an AVF replay: its level byte is ${level}, where 3 to 6 belongs.`);
  return size;
}

function findSummary(bytes: Uint8Array, from: number): number {
  const found = oneCharacterPerByte(bytes.subarray(from, SUMMARY_SEARCH_BYTES)).search(SUMMARY_START);
  return found < 0 ? found : from + found;
}

/** Nothing marks the first event, but its third byte is 1 and its second at most 1. */
function seekFirstEvent(reader: ByteReader): void {
  let previous = reader.byte();
  for (let byte = reader.byte(); byte !== 1 || previous > 1; byte = reader.byte()) previous = byte;
  reader.offset -= 3;
}

function* readEvents(reader: ByteReader): Generator<RecordedEvent, void> {
  while (true) {
    const code = reader.byte();
    const xHigh = reader.byte();
    const secondsLow = reader.byte();
    const xLow = reader.byte();
    const hundredths = reader.byte();
    const yHigh = reader.byte();
    const secondsPlusOne = reader.byte() * 256 + secondsLow;
    const yLow = reader.byte();
    if (secondsPlusOne === 0) return;
    const name = EVENT_NAMES[code];
    if (!name) throw new InputError(`The event at byte ${reader.offset - 8} is of unknown kind ${code}.`);
    const timeMs = (secondsPlusOne - 1) * 1000 + hundredths * 10;
    yield { name, timeMs, x: xHigh * 256 + xLow, y: yHigh * 256 + yLow };
  }
}
