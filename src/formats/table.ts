import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../input/input-error.js';
import { looksLikeAvf, readAvf } from './avf.js';
import { oneCharacterPerByte } from './byte-reader.js';
import { type Board, type Content, creditsOf, type WrittenFormat } from './contents.js';
import { boardOf, positionOf, recordOf } from './conversion.js';
import { looksLikeEvf, readEvf } from './evf.js';
import { writeGameId } from './game-id.js';
import { isSoundMbf, looksLikeHexMbf, looksLikeMbf, readHexMbf, readMbf, writeMbf } from './mbf.js';
import { looksLikeMine, readMine, writeMine } from './mine.js';
import { looksLikeEarlyMvf, looksLikeMvf, readEarlyMvf, readMvf } from './mvf.js';
import { looksLikeOneLineBoards, readOneLineBoards } from './one-line-boards.js';
import { looksLikeRawvf, readRawvf, writeRawvf } from './rawvf.js';
import { playRecording, type Recording } from './recording.js';
import { looksLikeRmv, readRmv } from './rmv.js';
import { readTextBoards, writeTextBoard } from './text-board.js';

const ZIP_SIGNATURE = 'PK\x03\x04';
const EMPTY = 'The file is empty.';

/** A file in both the forms that formats are read from. It is decoded only if no binary format claims it. */
class Input {
  private decoded?: string;

  constructor(readonly bytes: Uint8Array) {}

  /** The WHATWG decoder: UTF-8, unless a byte-order mark says otherwise. */
  get text(): string {
    this.decoded ??= legacyHookDecode(this.bytes);
    return this.decoded;
  }

  get isText(): boolean {
    return !/[^\t-\uffff]/.test(this.text.slice(0, 4096));
  }
}

interface Format extends Partial<Writer> {
  readonly extensions?: readonly string[];
  /** A text board has none, since nothing marks it. */
  readonly fits?: (input: Input) => boolean;
  readonly read: (input: Input) => Content[];
}

interface Writer {
  readonly write: (content: Content) => string | Uint8Array | Promise<string>;
  /** What it writes would garble a terminal. */
  readonly isBinary?: boolean;
}

type Table = Readonly<Record<string, Format> & Record<WrittenFormat, Format & Writer>>;

/** The first that fits is taken, so those with a signature come before those that merely make sense. */
export const FORMATS: Table = {
  rmv: binaryReplay(looksLikeRmv, readRmv, ['rmv']),
  mvf: binaryReplay(looksLikeMvf, readMvf, ['mvf']),
  mbf: {
    extensions: ['mbf', 'abf'],
    fits: ({ bytes }) => isSoundMbf(bytes),
    read: ({ bytes }) => boards([{ layout: readMbf(bytes) }]),
    write: (content) => writeMbf(boardOf(content).layout),
    isBinary: true,
  },
  zip: {
    fits: ({ bytes }) => oneCharacterPerByte(bytes.subarray(0, ZIP_SIGNATURE.length)) === ZIP_SIGNATURE,
    read: () => {
      throw new InputError('It is a ZIP archive. Unpack it, and give the folder.');
    },
  },
  earlyMvf: binaryReplay(looksLikeEarlyMvf, readEarlyMvf),
  avf: binaryReplay(looksLikeAvf, readAvf, ['avf']),
  evf: binaryReplay(looksLikeEvf, readEvf, ['evf']),
  rawvf: {
    extensions: ['rawvf'],
    fits: ({ text }) => looksLikeRawvf(text),
    read: ({ text, bytes }) => game(readRawvf(text, bytes)),
    write: async (content) => writeRawvf(recordOf(content), await creditsOf(content)),
  },
  mine: {
    extensions: ['mine'],
    fits: ({ text }) => looksLikeMine(text),
    read: ({ text }) => [{ kind: 'position', position: readMine(text) }],
    write: (content) => writeMine(positionOf(content)),
  },
  hexMbf: {
    fits: ({ text }) => looksLikeHexMbf(text),
    read: ({ text }) => boards([{ layout: readHexMbf(text) }]),
  },
  id: {
    fits: ({ text, isText }) => isText && looksLikeOneLineBoards(text),
    read: ({ text }) => boards(readOneLineBoards(text)),
    write: (content) => `${writeGameId(boardOf(content))}\n`,
  },
  text: {
    read: (input) => boards(readUnmarked(input)),
    write: (content) => writeTextBoard(boardOf(content)),
  },
};

/** Reads a file of any known format. Content decides; the name only helps to explain a damaged file. */
export function readContents(bytes: Uint8Array, fileName: string): Content[] {
  if (bytes.length === 0) throw new InputError(EMPTY);
  const input = new Input(bytes);
  const format = formatFitting(input);
  if (format) return format.read(input);
  try {
    return FORMATS.text.read(input);
  } catch (error) {
    const named = formatNamed(fileName);
    if (named) return named.read(input);
    throw error;
  }
}

/** Where only a replay will do, so that any other text is not explained as a faulty board. */
export function readGame(bytes: Uint8Array, fileName: string): Extract<Content, { kind: 'game' }> {
  if (bytes.length === 0) throw new InputError(EMPTY);
  const input = new Input(bytes);
  const content = (formatFitting(input) ?? formatNamed(fileName))?.read(input)[0];
  if (!content) throw new InputError('It is not a replay in a known format (AVF, EVF, MVF, RMV, RAWVF).');
  if (content.kind !== 'game') throw new InputError(`It holds a ${content.kind}, not a replay.`);
  return content;
}

function formatFitting(input: Input): Format | undefined {
  return Object.values(FORMATS).find(({ fits }) => fits?.(input));
}

function formatNamed(fileName: string): Format | undefined {
  return Object.values(FORMATS).find(({ extensions }) =>
    extensions?.some((extension) => fileName.toLowerCase().endsWith(`.${extension}`)),
  );
}

/** Nothing marks a text board, and only its length a damaged MBF. */
function readUnmarked({ bytes, text, isText }: Input): Board[] {
  if (isText) return readTextBoards(text);
  if (looksLikeMbf(bytes)) return [{ layout: readMbf(bytes) }];
  throw new InputError(
    'It is not a board or a replay in a known format (text, MBF, .mine, AVF, EVF, MVF, RMV, RAWVF). ' +
      'Text must be in UTF-8, or in UTF-16 with a byte-order mark.',
  );
}

function binaryReplay(
  fits: (bytes: Uint8Array) => boolean,
  read: (bytes: Uint8Array) => Recording,
  extensions?: readonly string[],
): Format {
  return { extensions, fits: ({ bytes }) => fits(bytes), read: ({ bytes }) => game(read(bytes)) };
}

function boards(found: readonly Board[]): Content[] {
  return found.map((board) => ({ kind: 'board', ...board }));
}

function game(recording: Recording): Content[] {
  const { player, program, startedAt, rules, practice } = recording;
  // The review judges a guess by the rule that it was made under.
  const record = { ...playRecording(recording), ...(rules?.guesses && { guesses: rules.guesses }) };
  return [{ kind: 'game', record, player, program, startedAt, rules, practice }];
}
