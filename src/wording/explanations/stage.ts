import { type Cell, cellKey, distinct } from '../../game/geometry.js';
import { capitalised } from '../grammar.js';
import { sideOf } from './sides.js';

/** The last letter of a role's name stands for it where colour cannot. */
export const NUMBER_ROLES = [
  'number-a',
  'number-b',
  'number-c',
  'number-d',
  'number-e',
  'number-f',
  'number-g',
  'number-h',
] as const;
export const GROUP_ROLES = [
  'group-x',
  'group-y',
  'group-z',
  'group-u',
  'group-t',
  'group-w',
  'group-p',
  'group-q',
] as const;

export type Role =
  | (typeof NUMBER_ROLES)[number]
  | (typeof GROUP_ROLES)[number]
  | 'area'
  /** It plays a part, and keeps its usual look. */
  | 'lit'
  /** It is a mine that the numbers on show do not count, or no longer do. */
  | 'taken-off'
  /** It is the number that a supposition breaks. */
  | 'broken'
  | 'safe'
  | 'mine'
  | 'known-safe'
  | 'known-mine'
  /** The cell that a chain starts by supposing to be a mine, or safe. */
  | 'if-safe'
  | 'if-mine'
  /** Under a supposition, these four stand in for the four above. */
  | 'would-be-safe'
  | 'would-be-mine'
  | 'supposed-safe'
  | 'supposed-mine'
  | 'guess';

/** Cells that are drawn in their role's colour. */
export interface Mark {
  readonly role: Role;
  readonly cells: readonly Cell[];
  /** A single number shows this digit, which is lower than its own once it is reduced. */
  readonly digit?: number;
  /** In the stage that reduces it, the digit that it shows from then on. */
  readonly becomes?: number;
  /** Its own digit, which a chain keeps in view because the supposed mines stay there too. */
  readonly was?: number;
}

/** A mark inside a sentence. */
export interface Chip extends Mark {
  /** A word such as "left", where another number on show has the same digit. */
  readonly side?: string;
}

/** A sentence, or part of one. Its strings carry their own spaces. */
export type Phrase = readonly (string | Chip)[];

/** As much of an explanation as is on screen at once. */
export interface Stage {
  readonly title: string;
  readonly sentences: readonly Phrase[];
  /** There is a mark for each role, including those of the chips. No cell is in two marks. */
  readonly marks: readonly Mark[];
  readonly focus: Cell;
  /** Cells without a mark play no part, and are dimmed. */
  readonly dimsTheRest?: boolean;
}

/** A template that keeps chips as they are, and joins the text between them. */
export function say(
  text: TemplateStringsArray,
  ...parts: readonly (string | number | Chip | Phrase)[]
): Phrase {
  const pieces = text.flatMap((words, index) => [words, parts[index] ?? '']).flat();
  const phrase: (string | Chip)[] = [];
  for (const piece of pieces) {
    const last = phrase.at(-1);
    if (typeof piece === 'object') phrase.push(piece);
    else if (typeof last === 'string') phrase[phrase.length - 1] = last + piece;
    else if (piece !== '') phrase.push(String(piece));
  }
  return phrase;
}

/** Marks what the chips name, and then the rest of the background. Empty sentences are left out. */
export function stage(
  title: string,
  sentences: readonly Phrase[],
  focus: Cell,
  background: readonly Mark[] = [],
): Stage {
  const chips = sentences.flat().filter((piece) => typeof piece !== 'string');
  const marks = oneRoleEach([...chips, ...background]);
  const withSide = (piece: string | Chip): string | Chip => {
    if (typeof piece === 'string' || piece.digit === undefined) return piece;
    const alike = marks.filter(({ digit }) => digit === piece.digit).map(({ cells }) => cells[0]);
    return { ...piece, side: sideOf(piece.cells[0], alike) };
  };
  return {
    title,
    sentences: sentences
      .filter(({ length }) => length > 0)
      .map((sentence) => withCapital(sentence.map(withSide))),
    marks,
    focus: { row: focus.row, col: focus.col },
  };
}

function withCapital([first, ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

/** Any other role of a cell comes before being merely lit. */
function oneRoleEach(marks: readonly Mark[]): Mark[] {
  const taken = new Set<ReturnType<typeof cellKey>>();
  const merged: (Mark & { cells: Cell[] })[] = [];
  for (const mark of marks.toSorted((a, b) => Number(a.role === 'lit') - Number(b.role === 'lit'))) {
    const cells = distinct(mark.cells)
      .filter((cell) => !taken.has(cellKey(cell)))
      .map(({ row, col }) => ({ row, col }));
    for (const cell of cells) taken.add(cellKey(cell));
    const alike = merged.find((other) => other.role === mark.role);
    if (alike) alike.cells = alike.cells.concat(cells);
    else if (cells.length > 0) merged.push({ ...mark, cells });
  }
  return merged;
}
