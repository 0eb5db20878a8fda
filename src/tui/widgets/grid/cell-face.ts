import type { CellView } from '../../../game/grid.js';
import { asciiCell } from '../../../wording/ascii-cells.js';
import { oddsLabel } from '../../../wording/odds.js';
import type { Look } from '../../look/look.js';
import type { Style } from '../../terminal/canvas.js';

export type Highlight = 'pressed' | 'safe' | 'guess' | 'mine' | 'cited';

/** A covered cell's chance of being a mine, and whether it is one of those that no number touches. */
export interface Chance {
  readonly chance: number;
  readonly isUntouched: boolean;
}

export type Annotation = Highlight | Chance;

export interface Face {
  readonly text: string;
  readonly style: Style;
}

export interface CellState {
  readonly view: CellView;
  /** 0 or 1, alternating like a chessboard. */
  readonly shade: number;
  readonly annotation: Annotation | undefined;
  readonly hasCursor: boolean;
}

export function faceOf(cell: CellState, look: Look): Face {
  const face =
    typeof cell.annotation === 'string'
      ? highlightedFace(cell, cell.annotation, look)
      : plainFace(cell, look);
  if (!cell.hasCursor) return face;
  const { cursor } = look.theme;
  const isPointedOut = cell.view === 'exploded' || cell.annotation === 'safe';
  // These keep their colour, which is the news; the underline says that the cursor is here too.
  const style = isPointedOut ? { ...face.style, underline: true, inverse: cursor.inverse } : cursor;
  return { text: face.text, style };
}

function plainFace({ view, shade, annotation }: CellState, { theme, glyphs }: Look): Face {
  const { chance, isUntouched }: Partial<Chance> = typeof annotation === 'object' ? annotation : {};
  if (typeof view === 'number') return { text: asciiCell(view), style: theme.numbers[view] };
  const text = glyphs.cells[view];
  if (view === 'mine' || view === 'exploded') return { text, style: theme[view] };
  if (view === 'wrong-flag') return { text, style: theme.wrongFlag };
  // Under the odds, a flag stays a flag only where it is certainly right.
  if (view === 'flag' && (chance === undefined || chance === 1)) return { text, style: theme.flag };
  if (chance === undefined || Number.isNaN(chance))
    return { text, style: (view === 'question' ? theme.odds : theme.covered)[shade] };

  const label = oddsLabel(chance);
  if (chance === 0 || chance === 1) return { text: label, style: chance === 0 ? theme.safe : theme.danger };
  const shades = isUntouched ? theme.faintOdds : theme.odds;
  return { text: label, style: view === 'flag' ? theme.flag : shades[shade] };
}

function highlightedFace(cell: CellState, highlight: Highlight, look: Look): Face {
  const { theme, glyphs } = look;
  const unlessFlagged = (text: string): string => (cell.view === 'flag' ? glyphs.cells.flag : text);
  switch (highlight) {
    case 'pressed':
      return { text: ' ', style: theme.pressed };
    case 'safe':
      return { text: unlessFlagged(glyphs.safe), style: theme.safe };
    case 'guess':
      return { text: unlessFlagged('?'), style: theme.cited };
    case 'mine':
      return { text: unlessFlagged(glyphs.cells.mine), style: theme.danger };
    case 'cited':
      return { text: plainFace(cell, look).text, style: theme.cited };
  }
}
