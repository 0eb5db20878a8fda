import type { Cell, Size } from '../game/geometry.js';
import { InputError } from '../input/input-error.js';
import { printable } from '../input/text.js';
import type { Dialogue } from './dialogue.js';

const BARE_WORDS = ['hint', 'odds', 'undo', 'help', 'glossary', 'quit', 'status', 'next'] as const;
const CELL_WORDS = ['flag', 'show', 'why', 'around'] as const;
const QUESTION_WORDS = ['status', 'next', 'row', 'column', 'around'];
const SHORT_FORMS: Readonly<Record<string, string>> = {
  f: 'flag',
  q: 'quit',
  exit: 'quit',
  '?': 'help',
  col: 'column',
};
const LONGEST_QUOTE = 20;
const INTEGER = /^-?\d+$/;

/** What is asked about the board as it stands. */
export type Question =
  | { readonly verb: 'status' | 'next' }
  | { readonly verb: 'row' | 'column'; readonly index: number }
  | { readonly verb: 'around'; readonly cell: Cell };

export type Request =
  | Question
  | { readonly verb: Exclude<(typeof BARE_WORDS)[number], Question['verb']> }
  | { readonly verb: 'pick' | Exclude<(typeof CELL_WORDS)[number], Question['verb']>; readonly cell: Cell }
  /** The column follows on the next line. */
  | { readonly verb: 'row-only' };

export function isQuestion(request: { readonly verb: string }): request is Question {
  return QUESTION_WORDS.includes(request.verb);
}

export function parseLine(line: string, size: Size): Request {
  const words = line
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) throw new InputError('Enter a row and a column, such as 2 3, or type help.');
  const first = longForm(words[0]);

  const bareWord = BARE_WORDS.find((word) => word === first);
  if (bareWord && words.length > 1) throw new InputError(`Type ${bareWord} on its own.`);
  if (bareWord) return { verb: bareWord };

  if (first === 'row' || first === 'column') return parseRowOrColumn(first, words.slice(1), size);

  const cellWord = CELL_WORDS.find((word) => word === first);
  const numbers = cellWord ? words.slice(1) : words;
  const stray = numbers.find((word) => !INTEGER.test(word));
  if (stray !== undefined)
    throw new InputError(`${quoted(stray)} is not a whole number or a command. Type help for those.`);
  if (numbers.length === 0) throw new InputError(`Give a row and a column, such as ${cellWord} 2 3.`);
  if (numbers.length > 2)
    throw new InputError(`That is ${numbers.length} numbers; a move is one row and one column.`);

  const row = coordinate('Row', numbers[0], size.height);
  if (numbers.length === 1) return { verb: 'row-only' };
  return { verb: cellWord ?? 'pick', cell: { row, col: coordinate('Column', numbers[1], size.width) } };
}

function longForm(word: string): string {
  return Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word;
}

/** For a question that expects a number. */
export function isQuit(answer: string): boolean {
  return longForm(answer.toLowerCase()) === 'quit';
}

function parseRowOrColumn(verb: 'row' | 'column', words: readonly string[], size: Size): Question {
  if (words.length !== 1 || !INTEGER.test(words[0]))
    throw new InputError(
      `Give one number, such as ${verb} 2. To open a cell, type just its numbers, such as 2 3.`,
    );
  const index =
    verb === 'row' ? coordinate('Row', words[0], size.height) : coordinate('Column', words[0], size.width);
  return { verb, index };
}

export function quoted(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text)}"`;
}

function coordinate(name: 'Row' | 'Column', text: string, count: number): number {
  const value = Number(text);
  if (value >= 1 && value <= count) return value - 1;
  throw new InputError(
    `${name} ${text.slice(0, LONGEST_QUOTE)} is off the board: ${name.toLowerCase()}s run from 1 to ${count}.`,
  );
}

export type WholeRequest = Exclude<Request, { verb: 'row-only' }>;

/** Asks for the column if the line has only a row. The end of input is `quit`. */
export async function finishRequest(
  line: string | undefined,
  dialogue: Dialogue,
  size: Size,
): Promise<WholeRequest> {
  if (line === undefined) return { verb: 'quit' };
  const request = parseLine(line, size);
  if (request.verb !== 'row-only') return request;
  const column = await dialogue.ask('Now the column number: ');
  if (column === undefined || isQuit(column)) return { verb: 'quit' };
  const whole = parseLine(`${line} ${column}`, size);
  if (whole.verb === 'row-only') throw new InputError('A move needs a column as well as a row.');
  return whole;
}
