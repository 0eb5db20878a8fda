import type { Layout } from '../../game/layout.js';
import { type FewestClicks, fewestClicks } from '../../solver/par/fewest.js';
import { ziniOf } from '../../solver/par/zini.js';
import { fewestFigure } from '../../wording/results.js';
import { countedFromOne } from '../json.js';
import type { Findings } from './findings.js';

const MOVES_A_LINE = 5;

export function examinePar(layout: Layout, wantsFewest: boolean): Findings {
  const zini = ziniOf(layout);
  const fewest = wantsFewest ? fewestClicks(layout) : undefined;
  return {
    size: layout,
    fields: () => ({ zini, ...(fewest && { fewest: fewestFields(fewest) }) }),
    lines: () => [`ZiNi ${zini}.`, ...(fewest ? fewestLines(fewest) : [])],
  };
}

function fewestFields({ clicks, exact, moves }: FewestClicks): object {
  return { clicks, exact, moves: moves.map((move) => ({ do: move.kind, ...countedFromOne(move) })) };
}

function fewestLines(fewest: FewestClicks): string[] {
  const moves = fewest.moves.map(({ kind, row, col }) => `${kind} ${row + 1} ${col + 1}`);
  const lines = [`Fewest clicks: ${fewestFigure(fewest)}. By row and column:`];
  for (let first = 0; first < moves.length; first += MOVES_A_LINE)
    lines.push(`  ${moves.slice(first, first + MOVES_A_LINE).join(', ')}`);
  return lines;
}
