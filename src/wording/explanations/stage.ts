import type { Cell } from '../../game/geometry.js';
import { capitalised } from '../grammar.js';

/** The last letter of each is what stands for it where colour cannot. */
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
export const GROUP_ROLES = ['group-x', 'group-y', 'group-z', 'group-u', 'group-v', 'group-w'] as const;

export type Role =
  | (typeof NUMBER_ROLES)[number]
  | (typeof GROUP_ROLES)[number]
  | 'area'
  | 'known-mine'
  | 'known-safe'
  | 'supposed-mine'
  | 'supposed-safe'
  | 'safe'
  | 'mine'
  | 'guess';

/** Cells that are drawn in their role's colour. */
export interface Mark {
  readonly role: Role;
  readonly cells: readonly Cell[];
}

/** A mark inside a sentence. */
export interface Chip extends Mark {
  /** Only for one number. */
  readonly digit?: number;
}

/** A sentence, or part of one. Its strings carry their own spaces. */
export type Phrase = readonly (string | Chip)[];

/** As much of an explanation as is on screen at once. */
export interface Stage {
  readonly title: string;
  readonly sentences: readonly Phrase[];
  /** One for each role, every chip's among them. No cell is in two. */
  readonly marks: readonly Mark[];
  readonly focus: Cell;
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
  return {
    title,
    sentences: sentences.filter((sentence) => sentence.length > 0).map(withCapital),
    marks: oneRoleEach([...chips, ...background]),
    focus: { row: focus.row, col: focus.col },
  };
}

function withCapital([first, ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

export function withoutCapital([first, ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? first[0].toLowerCase() + first.slice(1) : first, ...rest];
}

function oneRoleEach(marks: readonly Mark[]): Mark[] {
  const taken = new Set<string>();
  const cellsByRole = new Map<Role, Cell[]>();
  for (const { role, cells } of marks) {
    const own = cellsByRole.get(role) ?? [];
    for (const { row, col } of cells) {
      if (!taken.has(`${row},${col}`)) own.push({ row, col });
      taken.add(`${row},${col}`);
    }
    if (own.length > 0) cellsByRole.set(role, own);
  }
  return [...cellsByRole].map(([role, cells]) => ({ role, cells }));
}
