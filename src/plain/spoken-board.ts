// The board in words. Spoken, a printed row loses its blanks and so its columns.

import { displayBoard } from '../game/display.js';
import type { Game } from '../game/game.js';
import { type Cell, cellAt, nearestFirst, neighboursOf, type Size } from '../game/geometry.js';
import type { CellView } from '../game/grid.js';
import { ROUNDING } from '../solver/count/chances.js';
import type { Odds } from '../solver/count/odds.js';
import { percent } from '../wording/figures.js';
import { capitalised, plural } from '../wording/grammar.js';
import { cellName } from '../wording/names.js';
import { ESTIMATE_NOTE } from '../wording/odds.js';

type Axis = 'row' | 'column';

/** Cells in a line that look the same, counted from 0. */
interface Run {
  readonly view: CellView;
  readonly first: number;
  last: number;
}

const CELL_WORDS: Readonly<Record<Exclude<CellView, number>, readonly [one: string, several: string]>> = {
  covered: ['covered', 'covered'],
  flag: ['a flag', 'flags'],
  question: ['a question mark', 'question marks'],
  mine: ['a mine', 'mines'],
  exploded: ['a mine that went off', 'mines that went off'],
  'wrong-flag': ['a wrong flag', 'wrong flags'],
};

export function describeCell(game: Game, cell: Cell): string {
  return `${capitalised(cellName(cell))} is ${wordsFor(viewAt(game, cell))[0]}.`;
}

export function describeRow(game: Game, row: number): string {
  const [views] = displayBoard(game, { top: row, left: 0, height: 1, width: game.grid.width });
  return `Row ${row + 1}: ${describeRuns('column', [...views.entries()])}.`;
}

export function describeColumn(game: Game, col: number): string {
  const views = displayBoard(game, { top: 0, left: col, height: game.grid.height, width: 1 }).flat();
  return `Column ${col + 1}: ${describeRuns('row', [...views.entries()])}.`;
}

/** The cell and its counts come first, since a listener often needs no more. */
export function describeAround(game: Game, centre: Cell): string {
  const neighbours = neighboursOf(game.grid, centre).map((cell) => ({ ...cell, view: viewAt(game, cell) }));
  const count = (...views: CellView[]): number =>
    neighbours.filter(({ view }) => views.includes(view)).length;
  const counts = `${plural(count('covered', 'question'), 'covered cell')} and ${plural(count('flag'), 'flag')}`;
  const rows = [...new Set(neighbours.map(({ row }) => row))].map((row) => {
    const cells = neighbours.filter((cell) => cell.row === row).map(({ col, view }) => [col, view] as const);
    return `In row ${row + 1}, ${describeRuns('column', cells)}.`;
  });
  // Once the mines are shown, the counts would leave them out.
  const summary = game.isOver ? '' : ` It touches ${counts}.`;
  return [describeCell(game, centre) + summary, ...rows].join('\n');
}

export function rangeName(axis: Axis, first: number, last: number): string {
  if (first === last) return `${axis} ${first + 1}`;
  return `${axis}s ${first + 1} ${last === first + 1 ? 'and' : 'to'} ${last + 1}`;
}

function describeRuns(axis: Axis, cells: readonly (readonly [place: number, view: CellView])[]): string {
  const runs: Run[] = [];
  for (const [place, view] of cells) {
    const run = runs.at(-1);
    if (run?.view === view && run.last === place - 1) run.last = place;
    else runs.push({ view, first: place, last: place });
  }
  const phrases = runs.map(({ view, first, last }) => {
    const [one, several] = wordsFor(view);
    return `${rangeName(axis, first, last)} ${first === last ? `is ${one}` : `are ${several}`}`;
  });
  return phrases.join('; ');
}

function wordsFor(view: CellView): readonly [one: string, several: string] {
  if (typeof view !== 'number') return CELL_WORDS[view];
  if (view === 0) return ['blank', 'blank'];
  const number = `${view === 8 ? 'an' : 'a'} ${view}`;
  // "2s" would be read out as two seconds.
  return [number, `each ${number}`];
}

function viewAt(game: Game, { row, col }: Cell): CellView {
  return displayBoard(game, { top: row, left: col, height: 1, width: 1 })[0][0];
}

const MOST_NAMED = 5;

/** What a player takes from the table of odds: the certain cells, and with no safe one the safest guess. */
export function describeOdds(board: Size, { chances, exact }: Odds, near: Cell): string {
  const sentenceFor = (what: string, fits: (chance: number) => boolean): string[] => {
    const cells: Cell[] = [];
    chances.forEach((chance, index) => {
      if (fits(chance)) cells.push(cellAt(board, index));
    });
    return cells.length === 0 ? [] : [`${what}: ${nearest(cells, near)}.`];
  };
  const hasSafeCell = chances.includes(0);
  const lowest = chances.reduce((least, chance) => (isGuess(chance) ? Math.min(least, chance) : least), 1);
  return [
    ...sentenceFor('Certainly safe', (chance) => chance === 0),
    ...sentenceFor('Certainly a mine', (chance) => chance === 1),
    ...sentenceFor(
      `Safest guess, with a risk of ${percent(lowest)}`,
      (chance) => !hasSafeCell && isGuess(chance) && chance - lowest < ROUNDING,
    ),
    ...(exact ? [] : [ESTIMATE_NOTE]),
  ].join('\n');
}

function isGuess(chance: number): boolean {
  return chance > 0 && chance < 1;
}

function nearest(cells: readonly Cell[], near: Cell): string {
  const named = nearestFirst(cells, near).slice(0, MOST_NAMED);
  const rest = cells.length - named.length;
  return [...named.map(cellName), ...(rest > 0 ? [`and ${plural(rest, 'other cell')}`] : [])].join('; ');
}
