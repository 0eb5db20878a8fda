import { InputError } from '../input/input-error.js';
import { ByteReader, oneCharacterPerByte } from './byte-reader.js';
import type { EncodedName } from './contents.js';
import { isSoundMbf, readBoardFields } from './mbf.js';
import { type RecordedEvent, type Recording, rankedLevelOf } from './recording.js';
import { startAtLocalTime } from './start-time.js';

/** The state of the mouse at one moment. Minesweeper Clone stores these in place of events. */
interface Sample {
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
}

const NO_BUTTONS = { left: false, right: false, middle: false } as const;

const BUTTONS = [
  { button: 'left', press: 'lc', release: 'lr' },
  { button: 'right', press: 'rc', release: 'rr' },
  { button: 'middle', press: 'mc', release: 'mr' },
] as const;

/** Within one sample, presses come before releases. */
function* eventsOfSamples(samples: Iterable<Sample>): Generator<RecordedEvent, void> {
  let before: Sample = { timeMs: 0, x: 0, y: 0, ...NO_BUTTONS };
  for (const sample of samples) {
    const { timeMs, x, y } = sample;
    if (x !== before.x || y !== before.y) yield { name: 'mv', timeMs, x, y };
    for (const { button, press } of BUTTONS) {
      if (sample[button] && !before[button]) yield { name: press, timeMs, x, y };
    }
    for (const { button, release } of BUTTONS) {
      if (!sample[button] && before[button]) yield { name: release, timeMs, x, y };
    }
    before = sample;
  }
}

// Minesweeper Clone 0.97, 2006 and 2007

/** Reads `count` bits of a sample as a number, from its bit `lowest` upwards. */
type Bits = (lowest: number, count: number) => number;

interface Version {
  readonly program: string;
  readonly fieldsOffset: number;
  /** The stated time and statistics, which the replay recomputes. */
  readonly resultBytes: number;
  readonly sampleBytes: number;
  readonly pointerOf: (bits: Bits) => Pick<Sample, 'timeMs' | 'x' | 'y'>;
}

const SIGNATURE = '\x11Minesweeper Clone';
/** The last digit of the copyright years. */
const VERSION_OFFSET = 27;
const KNOWN_BOARD_MODE = 3;
const CHEAT_MODE = 4;
const DIGITS_PER_VALUE = 8;

const CLONE_097: Version = {
  program: 'Minesweeper Clone 0.97',
  fieldsOffset: 74,
  resultBytes: 13,
  sampleBytes: 5,
  pointerOf: (bits) => ({ y: bits(3, 9), x: bits(12, 9), timeMs: bits(21, 7) * 10 + bits(28, 10) * 1000 }),
};
const CLONE_2006: Version = {
  program: 'Minesweeper Clone 2006',
  fieldsOffset: 71,
  resultBytes: 3,
  sampleBytes: 6,
  pointerOf: (bits) => ({ y: bits(3, 11) - 32, x: bits(14, 11) - 32, timeMs: bits(25, 22) }),
};
const VERSIONS: Readonly<Record<string, Version | undefined>> = {
  5: CLONE_097,
  6: CLONE_2006,
  7: { ...CLONE_2006, program: 'Minesweeper Clone 2007' },
};

export function looksLikeMvf(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function readMvf(bytes: Uint8Array): Recording {
  if (!looksLikeMvf(bytes)) {
    throw new InputError('It is not an MVF replay, which starts with "Minesweeper Clone" or a ranked board.');
  }
  const reader = new ByteReader(bytes);
  reader.take(VERSION_OFFSET);
  const version = VERSIONS[oneCharacterPerByte(reader.take(1))];
  if (!version) {
    throw new InputError('It is from a version of Minesweeper Clone that is not read. Those up to 2007 are.');
  }
  reader.take(version.fieldsOffset - reader.offset);
  const startedAt = readDate(reader);
  reader.take(1); // level
  const mode = reader.byte();
  if (mode === CHEAT_MODE) {
    throw new InputError('The game was played in cheat mode, whose rules differ.');
  }
  reader.take(version.resultBytes);
  const marks = reader.byte() !== 0;
  reader.part = 'board';
  const layout = readBoardFields(reader, 1);
  reader.part = 'player';
  const player = reader.take(reader.byte());

  reader.part = 'events';
  const order = bitOrder(reader.unsigned(2), version.sampleBytes);
  const samples = reader.section('events', reader.unsigned(3) * version.sampleBytes);
  return {
    layout,
    cellPixels: 16,
    marks,
    player,
    program: version.program,
    startedAt,
    practice: mode === KNOWN_BOARD_MODE ? 'known-board' : undefined,
    events: eventsOfSamples(readSamples(samples, version, order)),
  };
}

/** Some files give the day as 0, and then only the month is known. */
function readDate(reader: ByteReader): string | undefined {
  const [month, day] = reader.take(2);
  return startAtLocalTime([reader.unsigned(2), month, Math.max(day, 1), ...reader.take(3)]);
}

/** Where each bit of a sample is stored. Clone shuffles them by the digits of sines and cosines of a key. */
export function bitOrder(key: number, sampleBytes: number): number[] {
  const { cos, sin, sqrt } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)];
  const digits = values.slice(0, sampleBytes).flatMap(digitsOf);
  return [...digits.keys()].sort((first, second) => digits[first] - digits[second]);
}

/** A value that rounds to 1 has a digit too many, and loses its last. */
function digitsOf(value: number): number[] {
  const rounded = Math.round(Math.abs(value) * 10 ** DIGITS_PER_VALUE);
  return Array.from(String(rounded).padStart(DIGITS_PER_VALUE, '0').slice(0, DIGITS_PER_VALUE), Number);
}

function* readSamples(
  reader: ByteReader,
  version: Version,
  order: readonly number[],
): Generator<Sample, void> {
  while (reader.remaining > 0) {
    const stored = reader.take(version.sampleBytes);
    const bits: Bits = (lowest, count) => {
      let value = 0;
      for (let bit = 0; bit < count; bit++) {
        const place = order[lowest + bit];
        value |= ((stored[place >> 3] >> (place & 7)) & 1) << bit;
      }
      return value;
    };
    const { timeMs, x, y } = version.pointerOf(bits);
    yield { timeMs, x, y, right: bits(0, 1) === 1, middle: bits(1, 1) === 1, left: bits(2, 1) === 1 };
  }
}

// Minesweeper Clone 0.96 and earlier

const EARLY_SAMPLE_BYTES = 8;
const TIME_BYTES = 3;
const NAME_BYTES = 100;
const LONG_CHECKSUM_BYTES = 22;
const SHORT_CHECKSUM_BYTES = 10;
const SPACE = 0x20;
/** The marks, a spare byte, one sample and the shortest trailer. */
const LEAST_AFTER_BOARD = 2 + EARLY_SAMPLE_BYTES + TIME_BYTES + SHORT_CHECKSUM_BYTES;

interface Trailer {
  readonly offset: number;
  readonly timeMs: number;
  readonly player: EncodedName;
}

/** There is no signature: the file starts as the MBF of a ranked level, and goes on. */
export function looksLikeEarlyMvf(bytes: Uint8Array): boolean {
  const [width, height, minesHigh, mines] = bytes;
  const boardBytes = 4 + 2 * mines;
  const isRanked = minesHigh === 0 && rankedLevelOf({ height, width, mines }) !== undefined;
  return (
    isRanked && bytes.length >= boardBytes + LEAST_AFTER_BOARD && isSoundMbf(bytes.subarray(0, boardBytes))
  );
}

export function readEarlyMvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const layout = readBoardFields(reader);
  const [marks] = reader.take(2);
  const trailer = readTrailer(bytes);
  if (!trailer || trailer.offset < reader.offset + EARLY_SAMPLE_BYTES) {
    throw new InputError(
      'It starts as an MBF board or an early MVF replay, but is too long for the one, and cut short or damaged for the other.',
    );
  }
  const samples = readEarlySamples(reader.section('events', trailer.offset - reader.offset), trailer.timeMs);
  return {
    layout,
    cellPixels: 16,
    marks: marks !== 0,
    player: trailer.player,
    program: 'Minesweeper Clone',
    events: eventsOfSamples(samples),
  };
}

/** Nothing if the file ends in something else. */
function readTrailer(bytes: Uint8Array): Trailer | undefined {
  const isLong = bytes.at(-1) === 0;
  const checksumOffset = bytes.length - (isLong ? LONG_CHECKSUM_BYTES : SHORT_CHECKSUM_BYTES);
  const hasName =
    isLong || bytes.subarray(checksumOffset - 3, checksumOffset).every((byte) => byte === SPACE);
  const nameOffset = checksumOffset - (hasName ? NAME_BYTES : 0);
  const offset = nameOffset - TIME_BYTES;
  // A name and a short checksum are text, while the samples that a cut file ends in are full of zeros.
  if (offset < 0 || bytes.subarray(nameOffset, isLong ? checksumOffset : undefined).includes(0))
    return undefined;
  const [secondsHigh, secondsLow, hundredths] = bytes.subarray(offset);
  const timeMs = (secondsHigh * 256 + secondsLow) * 1000 + hundredths * 10;
  return { offset, timeMs, player: bytes.subarray(nameOffset, checksumOffset) };
}

/** Nothing counts the samples, so they end where their times stop making sense. */
function* readEarlySamples(reader: ByteReader, endMs: number): Generator<Sample, void> {
  let last: Sample | undefined;
  while (reader.remaining >= EARLY_SAMPLE_BYTES) {
    const [seconds, hundredths, buttons] = reader.take(3);
    const timeMs = seconds * 1000 + hundredths * 10;
    if (timeMs < (last?.timeMs ?? 0) || timeMs > endMs) break;
    const held = { left: (buttons & 1) !== 0, middle: (buttons & 2) !== 0, right: (buttons & 4) !== 0 };
    last = { timeMs, x: reader.unsigned(2), y: reader.unsigned(2), ...held };
    reader.take(1);
    yield last;
  }
  // The release that ends the game may not be recorded.
  if (last) yield { ...last, ...NO_BUTTONS };
}
