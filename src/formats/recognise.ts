import { InputError } from '../game/input-error.js';
import { looksLikeAvf, readAvf } from './avf.js';
import type { Content } from './contents.js';
import { looksLikeEvf, readEvf } from './evf.js';
import { isSoundMbf, looksLikeMbf, mbfFromHex, readMbf } from './mbf.js';
import { looksLikeMine, readMine } from './mine.js';
import { looksLikeEarlyMvf, looksLikeMvf, readEarlyMvf, readMvf } from './mvf.js';
import { readOneLineBoards } from './one-line-boards.js';
import { looksLikeRawvf, readRawvf } from './rawvf.js';
import { playRecording, type Recording } from './recording.js';
import { looksLikeRmv, readRmv } from './rmv.js';
import { decodeText } from './text.js';
import { readTextBoards } from './text-board.js';

const SNIFFED_LENGTH = 4096;

/** Reads a file of any known format. Content decides; the name only helps to explain a damaged file. */
export function readContents(bytes: Uint8Array, fileName: string): Content[] {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const extension = /\.([^./\\]+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
  if (looksLikeRmv(bytes)) return [game(readRmv(bytes))];
  if (looksLikeMvf(bytes)) return [game(readMvf(bytes))];
  const start = decodeText(bytes.subarray(0, SNIFFED_LENGTH));
  if (looksLikeRawvf(start)) return [game(readRawvf(bytes))];
  if (isBinary(start)) return [readBinary(bytes, extension)];
  try {
    return readText(bytes, extension);
  } catch (error) {
    // The sizes 254 and 255 spell a byte-order mark.
    if (looksLikeMbf(bytes)) return [readBinary(bytes, extension)];
    throw error;
  }
}

function isBinary(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) < 0x09) return true;
  }
  return false;
}

function readText(bytes: Uint8Array, extension: string): Content[] {
  const text = decodeText(bytes);
  if (looksLikeMine(text)) return [{ kind: 'position', position: readMine(text) }];
  const hex = mbfFromHex(text);
  if (hex) return [{ kind: 'board', layout: readMbf(hex) }];
  const oneLiners = readOneLineBoards(text);
  try {
    const boards = oneLiners.length > 0 ? oneLiners : readTextBoards(text);
    return boards.map((board) => ({ kind: 'board', ...board }));
  } catch (error) {
    // It is no board either, so the format it is named for has the better explanation.
    if (extension === 'rawvf') readRawvf(bytes);
    if (extension === 'mine') readMine(text);
    if (extension === 'rmv') readRmv(bytes);
    if (extension === 'mvf') readMvf(bytes);
    throw error;
  }
}

function readBinary(bytes: Uint8Array, extension: string): Content {
  if (isSoundMbf(bytes)) return { kind: 'board', layout: readMbf(bytes) };
  if (looksLikeEarlyMvf(bytes)) return game(readEarlyMvf(bytes));
  if (looksLikeAvf(bytes)) return game(readAvf(bytes));
  if (looksLikeEvf(bytes) || extension === 'evf') return game(readEvf(bytes));
  if (extension === 'avf') return game(readAvf(bytes));
  if (extension === 'rmv') return game(readRmv(bytes));
  if (extension === 'mvf') return game(readMvf(bytes));
  if (looksLikeMbf(bytes) || extension === 'mbf' || extension === 'abf')
    return { kind: 'board', layout: readMbf(bytes) };
  throw new InputError(
    'It is not a board or a replay in a known format (text, MBF, .mine, AVF, EVF, MVF, RMV, RAWVF).',
  );
}

function game(recording: Recording): Content {
  return { kind: 'game', record: playRecording(recording), player: recording.player };
}
