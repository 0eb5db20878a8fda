import { type Cell, cellAt, nearestFirst, type Size } from '../game/geometry.js';
import { ROUNDING } from '../solver/count/chances.js';
import type { Odds } from '../solver/count/odds.js';
import { percent } from '../wording/figures.js';
import { plural } from '../wording/grammar.js';
import { cellName } from '../wording/names.js';
import { ESTIMATE_NOTE } from '../wording/odds.js';

const MOST_NAMED = 5;

/** What a player takes from the table of odds: the certain cells, and the safest of the rest. */
export function describeOdds(board: Size, { chances, exact }: Odds, near: Cell): string {
  const sentenceFor = (what: string, fits: (chance: number) => boolean): string[] => {
    const cells: Cell[] = [];
    chances.forEach((chance, index) => {
      if (fits(chance)) cells.push(cellAt(board, index));
    });
    return cells.length === 0 ? [] : [`${what}: ${nearest(cells, near)}.`];
  };
  const lowest = chances.reduce((least, chance) => (isGuess(chance) ? Math.min(least, chance) : least), 1);
  return [
    ...sentenceFor('Certainly safe', (chance) => chance === 0),
    ...sentenceFor('Certainly a mine', (chance) => chance === 1),
    ...sentenceFor(
      `Safest guess, with a risk of ${percent(lowest)}`,
      (chance) => isGuess(chance) && chance - lowest < ROUNDING,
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
