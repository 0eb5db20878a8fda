import type { Size } from '../game/geometry.js';
import { layoutOf } from '../game/layout.js';
import { levels } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { type Board, checkLayout, checkSides, readEach } from './contents.js';
import { readGameId } from './game-id.js';
import { linesOf } from './lines.js';

/** Where a board was found, and how to read it. */
interface Find {
  readonly line: number;
  readonly read: () => Board;
}

const WHOLE_ID = /^\d{1,9}(?:[a-z]\w{0,30})?[:#][\w,]*$/i;
/** Stricter, so that a time of day or a title such as "9x9:easy" is not taken for one. */
const ID_AMONG_WORDS = /(?<![\w:.-])\d{1,9}(?:[a-z]\w{0,30})?:(?:\d{1,9},\d{1,9},|[mu][\da-f]{4})\w*/gi;
const QUERY = /(?<=^|[\s?"'`])[a-z]{1,20}=[^\s"'`<>)\]?]*/gi;
const SIZE_PARAMETER = /(?:^|[&;])b=\d/i;
const SAVED_GAME = /^\s*SAVEFILE:/;
/** A random seed or an ID from before the first click, perhaps in the address of the web version of Mines. */
const ID_WITHOUT_BOARD = /(?:(?<=#)\d{1,9}|(?<!\w)\d{1,9}[nx]\d)\w{0,30}(?:#\w|:r\d)/i;
const LINK = /(?:^|[\s<("'])(?:[a-z]{2,9}:\/\/|www\.[\w-]+\.|[\w.-]+\.(?:com|net|org|io|info|online|cn)\/)/i;
const ROW_WITH_MINE = /^(?=[^*]*\*)[*.Ss\d\s,;"|]+$/;

/**
 * Whether the text is made of game IDs or links, readable or not. In a text that draws a board, they only say
 * where it came from.
 */
export function looksLikeOneLineBoards(text: string): boolean {
  if (SAVED_GAME.test(text) || isOnlyLinksAndSeeds(text)) return true;
  return /[:#=%]/.test(text) && !drawsBoard(text) && !boardsIn(text).next().done;
}

/** Reads every game ID and link in the text, passing over the words around them. */
export function readOneLineBoards(text: string): Board[] {
  if (SAVED_GAME.test(text)) return [readSavedGame(text)];
  const boards = readEach(() => boardsIn(text), readNamingLine);
  if (boards.length > 0) return boards;
  // Reading it says why it holds no board.
  const id = ID_WITHOUT_BOARD.exec(unescaped(text))?.[0];
  if (id) return [readGameId(id)];
  throw new InputError(
    'It is a link with no board in it, and nothing is fetched from the network. The links that are read are ' +
      'those of LlamaSweeper and PTTACG, with "b=" and "m=", and those of Simon Tatham\'s Mines, with a game ID.',
  );
}

function readNamingLine({ line, read }: Find): Board {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || line === 1) throw error;
    throw new InputError(`Line ${line}: ${error.message}`);
  }
}

function isOnlyLinksAndSeeds(text: string): boolean {
  for (const { text: line } of linesOf(text)) {
    if (line.trim() !== '' && !LINK.test(line) && !ID_WITHOUT_BOARD.test(line)) return false;
  }
  return text.trim() !== '';
}

function drawsBoard(text: string): boolean {
  for (const line of linesOf(text)) {
    if (ROW_WITH_MINE.test(line.text)) return true;
  }
  return false;
}

function* boardsIn(text: string): Generator<Find, void> {
  const whole = unescaped(text.trim());
  if (WHOLE_ID.test(whole)) {
    yield { line: 1, read: () => readGameId(whole) };
    return;
  }
  for (const { number, text: written } of linesOf(text)) {
    if (written === '') continue;
    const line = unescaped(written);
    for (const id of line.match(ID_AMONG_WORDS) ?? []) {
      yield { line: number, read: () => readGameId(id) };
    }
    for (const query of line.match(QUERY) ?? []) {
      if (SIZE_PARAMETER.test(query)) yield { line: number, read: () => readBoardLink(query) };
    }
  }
}

/** The web version of Mines puts the ID in its address, and a site that forwards a link puts that in its own. */
function unescaped(text: string): string {
  return text.replace(/%(?:2[36C]|3[ADF])/gi, decodeURIComponent);
}

/** The file that Mines saves holds the two halves of its ID. The moves in it are not read. */
function readSavedGame(text: string): Board {
  const field = (key: string): string | undefined => new RegExp(`^${key} *:\\d+:(.*)`, 'm').exec(text)?.[1];
  const [game, size, description] = ['GAME', 'CPARAMS', 'DESC'].map((key) => field(key)?.trim());
  if (game !== 'Mines' || !size || !description) {
    throw new InputError("It was saved by one of Simon Tatham's puzzles, but holds no game of Mines.");
  }
  return readGameId(`${size}:${description}`);
}

const CELLS_PER_DIGIT = 5;
const LEVELS: ReadonlyMap<string, Size> = new Map([
  ['1', levels.beginner],
  ['2', levels.intermediate],
  ['3', levels.expert],
]);

/** Reads a link of LlamaSweeper or of PTTACG's calculator, or just its `b=...&m=...`. */
function readBoardLink(link: string): Board {
  const { height, width } = sizeOf(parameter(link, 'b') ?? '');
  checkSides(height, width);
  const digits = parameter(link, 'm');
  if (!digits) {
    throw new InputError(
      'The link has no mines: its "&m=" part is missing. In a shell, put it in quotes, or it is cut at the &.',
    );
  }
  checkDigits(digits, Math.ceil((height * width) / CELLS_PER_DIGIT));
  const mineAt = new Uint8Array(height * width);
  for (let index = 0; index < mineAt.length; index++) {
    const digit = Number.parseInt(digits[Math.floor(index / CELLS_PER_DIGIT)], 32);
    mineAt[index] = (digit >> (CELLS_PER_DIGIT - 1 - (index % CELLS_PER_DIGIT))) & 1;
  }
  return { layout: checkLayout(layoutOf(height, width, mineAt)) };
}

/** LlamaSweeper's query comes after the `#`, where a URL parser does not look. Web pages spell & as `&amp;`. */
function parameter(link: string, name: string): string | undefined {
  return new RegExp(`(?:^|[?&;])${name}=(\\w*)`, 'i').exec(link)?.[1];
}

function sizeOf(code: string): Size {
  const level = LEVELS.get(code);
  if (level) return level;
  if (!/^\d{2,8}$/.test(code)) {
    throw new InputError('The link gives no size: "b=" takes 1, 2, 3, or a width and height such as 1616.');
  }
  const middle = Math.floor(code.length / 2);
  return { width: Number(code.slice(0, middle)), height: Number(code.slice(middle)) };
}

function checkDigits(digits: string, expected: number): void {
  const stray = /[^\da-v]/i.exec(digits);
  if (stray) throw new InputError(`The link is damaged: "m=" takes 0-9 and a-v, not "${stray[0]}".`);
  if (digits.length === expected) return;
  throw new InputError(
    `A link of this size has ${expected} digits after "m=", but this has ${digits.length}. Copy it whole, on one line.`,
  );
}
