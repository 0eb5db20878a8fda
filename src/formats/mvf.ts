import { InputError } from '../game/input-error.js';
import { ByteReader } from './byte-reader.js';
import { readBoardFields } from './mbf.js';
import { eventsOfSamples, type Sample } from './mvf-samples.js';
import { decodeName, oneCharacterPerByte } from './names.js';
import type { Recording } from './recording.js';

/** Reads `count` bits of a sample as a number, from its bit `lowest` upwards. */
type Bits = (lowest: number, count: number) => number;

interface Version {
  readonly fieldsOffset: number;
  /** The stated time and statistics, which the replay recomputes. */
  readonly resultBytes: number;
  readonly sampleBytes: number;
  readonly pointerOf: (bits: Bits) => Pick<Sample, 'timeMs' | 'x' | 'y'>;
}

const SIGNATURE = '\x11Minesweeper Clone';
/** The last digit of the copyright years. */
const VERSION_OFFSET = 27;
const CHEAT_MODE = 4;
const DIGITS_PER_VALUE = 8;

const CLONE_097: Version = {
  fieldsOffset: 74,
  resultBytes: 13,
  sampleBytes: 5,
  pointerOf: (bits) => ({ y: bits(3, 9), x: bits(12, 9), timeMs: bits(21, 7) * 10 + bits(28, 10) * 1000 }),
};
const CLONE_2006: Version = {
  fieldsOffset: 71,
  resultBytes: 3,
  sampleBytes: 6,
  pointerOf: (bits) => ({ y: bits(3, 11) - 32, x: bits(14, 11) - 32, timeMs: bits(25, 22) }),
};
const VERSIONS: Readonly<Record<string, Version | undefined>> = {
  5: CLONE_097,
  6: CLONE_2006,
  7: CLONE_2006,
};

export function looksLikeMvf(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

/** Reads a replay of Minesweeper Clone 0.97, 2006 or 2007. */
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
  reader.take(8); // date and level
  if (reader.unsigned(1) === CHEAT_MODE) {
    throw new InputError('The game was played in cheat mode, whose rules differ.');
  }
  reader.take(version.resultBytes);
  const marks = reader.unsigned(1) !== 0;
  reader.part = 'board';
  const layout = readBoardFields(reader, 1);
  reader.part = 'player';
  const player = decodeName(reader.take(reader.unsigned(1)));

  reader.part = 'events';
  const order = bitOrder(reader.unsigned(2), version.sampleBytes);
  const samples = reader.section('events', reader.unsigned(3) * version.sampleBytes);
  return {
    layout,
    cellPixels: 16,
    marks,
    player,
    events: eventsOfSamples(readSamples(samples, version, order)),
  };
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
