import { InputError } from '../game/input-error.js';
import { ByteReader } from './byte-reader.js';
import { isSoundMbf, readBoardFields } from './mbf.js';
import { eventsOfSamples, NO_BUTTONS, type Sample } from './mvf-samples.js';
import { decodeName } from './names.js';
import { rankedLevelOf } from './ranked-levels.js';
import type { Recording } from './recording.js';

const SAMPLE_BYTES = 8;
const TIME_BYTES = 3;
const NAME_BYTES = 100;
const LONG_CHECKSUM_BYTES = 22;
const SHORT_CHECKSUM_BYTES = 10;
const SPACE = 0x20;
/** The marks, a spare byte, one sample and the shortest trailer. */
const LEAST_AFTER_BOARD = 2 + SAMPLE_BYTES + TIME_BYTES + SHORT_CHECKSUM_BYTES;

interface Trailer {
  readonly offset: number;
  readonly timeMs: number;
  readonly player?: string;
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

/** Reads a replay of Minesweeper Clone 0.96 or earlier. */
export function readEarlyMvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const layout = readBoardFields(reader);
  const [marks] = reader.take(2);
  const trailer = readTrailer(bytes);
  if (!trailer || trailer.offset < reader.offset + SAMPLE_BYTES) {
    throw new InputError(
      'It starts as an MBF board or an early MVF replay, but is too long for the one, and cut short or damaged for the other.',
    );
  }
  const samples = readSamples(reader.section('events', trailer.offset - reader.offset), trailer.timeMs);
  return {
    layout,
    cellPixels: 16,
    marks: marks !== 0,
    player: trailer.player,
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
  return { offset, timeMs, player: decodeName(bytes.subarray(nameOffset, checksumOffset)) };
}

/** Nothing counts the samples, so they end where their times stop making sense. */
function* readSamples(reader: ByteReader, endMs: number): Generator<Sample, void> {
  let last: Sample | undefined;
  while (reader.remaining >= SAMPLE_BYTES) {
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
