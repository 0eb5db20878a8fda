import type { CellView } from '../../../game/grid.js';
import { asciiCell } from '../../../wording/board-table.js';
import type { Role } from '../../../wording/explanations/stage.js';
import { oddsLabel } from '../../../wording/odds.js';
import type { Look } from '../../look/look.js';
import { bandOf, hasRoomForFigure, heatGlyph } from './heat.js';
import { roleFace } from './role-face.js';
import type { Face } from './tile-painter.js';
import type { Tile } from './tiles.js';

type Mark = Role | 'pressed';

/** A mark, or a covered cell's chance of being a mine. */
export type Annotation = Mark | number;

export interface CellState {
  readonly view: CellView;
  readonly annotation: Annotation | undefined;
  readonly hasCursor: boolean;
}

const MARK_STYLES = {
  covered: 'covered',
  flag: 'flag',
  question: 'question',
  mine: 'mine',
  exploded: 'exploded',
  'wrong-flag': 'wrongFlag',
} as const;

export function faceOf({ view, annotation, hasCursor }: CellState, tile: Tile, look: Look): Face {
  let face: Face;
  if (annotation === undefined) face = plainFace(view, look);
  else if (typeof annotation === 'number') face = heatFace(view, annotation, tile, look);
  else face = markedFace(view, annotation, look);
  if (!hasCursor) return face;
  // These keep their colour, which is the news.
  const isPointedOut = view === 'exploded' || typeof annotation === 'string';
  return isPointedOut && look.colours !== 'none'
    ? { ...face, isRimmed: true }
    : { text: face.text, style: look.theme.cursor };
}

function plainFace(view: CellView, { theme, glyphs }: Look): Face {
  if (typeof view === 'number') return { text: asciiCell(view), style: theme.numbers[view] };
  return { text: glyphs.cells[view], style: theme[MARK_STYLES[view]] };
}

/** A flag that is not certainly right stays in view, in the colour of its odds. */
function heatFace(view: CellView, chance: number, tile: Tile, look: Look): Face {
  if (chance === 0) return roleFace('safe', view, look);
  if (chance === 1) return view === 'flag' ? plainFace(view, look) : roleFace('mine', view, look);
  const band = bandOf(chance);
  const style = look.theme.heat[band];
  if (view === 'flag') return { text: look.glyphs.cells.flag, style };
  if (!hasRoomForFigure(tile)) return { text: heatGlyph(band, look), style };
  const label = oddsLabel(chance);
  return { text: tile.height > 1 ? `${label.replace(/^0/, ' ')}%` : label, style };
}

function markedFace(view: CellView, mark: Mark, look: Look): Face {
  if (mark === 'pressed') return { text: ' ', style: look.theme.pressed };
  return roleFace(mark, view, look);
}
