import { type Cell, cellKey, isAmong } from '../../game/geometry.js';
import { capitalised } from '../grammar.js';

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
  /** This is the link of a chain that settled the cells, which they show as a number. */
  readonly link?: number;
}

/** A mark inside a sentence. */
export interface Chip extends Mark {
  /** Only a chip for a single number has a digit. */
  readonly digit?: number;
}

/** A sentence, or part of one. Its strings carry their own spaces. */
export type Phrase = readonly (string | Chip)[];

/** As much of an explanation as is on screen at once. */
export interface Stage {
  readonly title: string;
  readonly sentences: readonly Phrase[];
  /** There is a mark for each role and link, including those of the chips. No cell is in two marks. */
  readonly marks: readonly Mark[];
  readonly focus: Cell;
}

/** This many characters fit the three lines under an Expert board, allowing for ragged ends. */
const LONGEST_JOINED = 205;
const CHIP_LENGTH = 4;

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
  return {
    title,
    sentences: sentences.filter((sentence) => sentence.length > 0).map(withCapital),
    marks: oneRoleEach([...chipsIn(sentences), ...background]),
    focus: { row: focus.row, col: focus.col },
  };
}

function withCapital([first, ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

export function withoutCapital([first, ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? first[0].toLowerCase() + first.slice(1) : first, ...rest];
}

/** Puts each stage together with the one before it, where both fit on screen and share no cell in two roles. */
export function joinedStages(stages: readonly Stage[]): Stage[] {
  const joined: Stage[] = [];
  for (const next of stages) {
    const last = joined.at(-1);
    const both = last && stage(next.title, [...last.sentences, ...next.sentences], next.focus, next.marks);
    if (both && lengthOf(both) <= LONGEST_JOINED && showsEveryChip(both)) joined[joined.length - 1] = both;
    else joined.push(next);
  }
  return joined;
}

function lengthOf({ sentences }: Stage): number {
  return sentences
    .flat()
    .reduce((length, piece) => length + (typeof piece === 'string' ? piece.length : CHIP_LENGTH), 0);
}

function showsEveryChip({ sentences, marks }: Stage): boolean {
  return chipsIn(sentences).every((chip) => {
    const shown = marks.find((mark) => isAlike(mark, chip))?.cells ?? [];
    return chip.cells.every((cell) => isAmong(cell, shown));
  });
}

function chipsIn(sentences: readonly Phrase[]): Chip[] {
  return sentences.flat().filter((piece) => typeof piece !== 'string');
}

function isAlike(a: Mark, b: Mark): boolean {
  return a.role === b.role && a.link === b.link;
}

function oneRoleEach(marks: readonly Mark[]): Mark[] {
  const taken = new Set<ReturnType<typeof cellKey>>();
  const merged: (Mark & { cells: Cell[] })[] = [];
  for (const mark of marks) {
    const cells = mark.cells
      .filter((cell) => !taken.has(cellKey(cell)))
      .map(({ row, col }) => ({ row, col }));
    for (const cell of cells) taken.add(cellKey(cell));
    const alike = merged.find((other) => isAlike(other, mark));
    if (alike) alike.cells = alike.cells.concat(cells);
    else if (cells.length > 0) merged.push({ role: mark.role, link: mark.link, cells });
  }
  return merged;
}
