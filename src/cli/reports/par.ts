import type { Layout } from '../../game/layout.js';
import { type FewestClicks, fewestClicks } from '../../solver/par/fewest.js';
import { ziniOf } from '../../solver/par/zini.js';
import { fewestFigure } from '../../wording/results.js';
import { countedFromOne } from '../json.js';
import type { Findings } from './findings.js';

const MOVES_A_LINE = 5;

/** The moves for a sealed game's board would give away its mines. */
export function examinePar(layout: Layout, wantsFewest: boolean, sealed: boolean): Findings {
  const zini = ziniOf(layout);
  const fewest = wantsFewest && !sealed ? fewestClicks(layout) : undefined;
  return {
    size: layout,
    fields: () => ({ zini, ...(wantsFewest && { fewest: fewest ? fewestFields(fewest) : null }) }),
    lines: () => {
      if (sealed) return wantsFewest ? ['Its fewest clicks are hidden until it ends.'] : [];
      return [`ZiNi ${zini}.`, ...(fewest ? fewestLines(fewest) : [])];
    },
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
