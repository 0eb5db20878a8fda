import type { Cell, Size } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import { printable } from '../wording/printable.js';

const BARE_WORDS = ['hint', 'odds', 'undo', 'help', 'quit'] as const;
const CELL_WORDS = ['flag', 'show', 'why'] as const;
const SHORT_FORMS: Readonly<Record<string, string>> = { f: 'flag', q: 'quit', exit: 'quit', '?': 'help' };
const LONGEST_QUOTE = 20;

type CellVerb = 'pick' | (typeof CELL_WORDS)[number];

export type Request =
  | { readonly verb: (typeof BARE_WORDS)[number] }
  | { readonly verb: CellVerb; readonly cell: Cell }
  /** The column follows on the next line. */
  | { readonly verb: 'row-only' };

export const HELP = `Type one of these:
  2 3        open row 2, column 3; on an open number, open the cells around it
  flag 2 3   place or remove a flag
  hint       name a safe cell and say why, or offer the best guess
  why 2 3    say why that cell is safe or a mine, or how risky it is
  odds       print each covered cell's chance of being a mine
  undo       take back the last move
  show 2 3   on a big board, print the part around that cell
  quit       leave the game
On the board, . is covered, F a flag, * a mine, ! the mine that went off and X a wrong flag.`;

export function parseLine(line: string, size: Size): Request {
  const words = line
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) throw new InputError('Enter a row and a column, such as 2 3, or type help.');
  const first = Object.hasOwn(SHORT_FORMS, words[0]) ? SHORT_FORMS[words[0]] : words[0];

  const bareWord = BARE_WORDS.find((word) => word === first);
  if (bareWord && words.length > 1) throw new InputError(`Type ${bareWord} on its own.`);
  if (bareWord) return { verb: bareWord };

  const cellWord = CELL_WORDS.find((word) => word === first);
  const numbers = cellWord ? words.slice(1) : words;
  const stray = numbers.find((word) => !/^-?\d+$/.test(word));
  if (stray !== undefined)
    throw new InputError(`${quoted(stray)} is not a whole number or a command. Type help for those.`);
  if (numbers.length === 0) throw new InputError(`Give a row and a column, such as ${cellWord} 2 3.`);
  if (numbers.length > 2)
    throw new InputError(`That is ${numbers.length} numbers; a move is one row and one column.`);

  const row = coordinate('Row', numbers[0], size.height);
  if (numbers.length === 1) return { verb: 'row-only' };
  return { verb: cellWord ?? 'pick', cell: { row, col: coordinate('Column', numbers[1], size.width) } };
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
