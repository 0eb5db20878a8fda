import type { CellView } from '../../../game/grid.js';
import { isMark } from '../../../game/grid.js';
import { asciiCell } from '../../../wording/board-table.js';
import type { Role } from '../../../wording/explanations/stage.js';
import { oddsLabel } from '../../../wording/odds.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { CellRole } from './role-text.js';
import { roleText } from './role-text.js';
import type { Face } from './tile-painter.js';
import type { Tile } from './tiles.js';

type Mark = Role | CellRole | 'pressed' | 'faded' | 'dimmed';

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
  else face = markedFace(view, annotation, tile, look);
  if (typeof view === 'number' || annotation === 'pressed')
    face = { text: face.text, style: face.style, isOpen: true };
  if (!hasCursor) return face;
  // A marked or exploded cell keeps its colour under the cursor, since that colour is what it has to tell.
  const isMarked =
    annotation !== undefined &&
    typeof annotation !== 'number' &&
    annotation !== 'faded' &&
    annotation !== 'dimmed';
  const isPointedOut = view === 'exploded' || isMarked || look.hasPictures;
  return isPointedOut && look.colours !== 'none'
    ? { ...face, isRimmed: true }
    : { ...face, style: look.theme.cursor };
}

function plainFace(view: CellView, { theme, glyphs }: Look): Face {
  if (typeof view === 'number') return { text: asciiCell(view), style: theme.numbers[view] };
  return { text: glyphs.cells[view], style: theme[MARK_STYLES[view]], showsMine: !isMark(view) };
}

/** A flag that is not certainly right stays in view, in the colour of its odds. */
function heatFace(view: CellView, chance: number, tile: Tile, look: Look): Face {
  if (chance === 0) return roleFace({ role: 'safe' }, view, look);
  if (chance === 1) return view === 'flag' ? plainFace(view, look) : roleFace({ role: 'mine' }, view, look);
  const band = bandOf(chance);
  const style = look.theme.heat[band];
  if (view === 'flag') return { text: look.glyphs.cells.flag, style };
  if (!hasRoomForFigure(tile)) return { text: heatGlyph(band, look), style };
  const label = oddsLabel(chance);
  return { text: tile.height > 1 ? `${label.replace(/^0/, ' ')}%` : label, style };
}

function markedFace(view: CellView, mark: Mark, tile: Tile, look: Look): Face {
  if (mark === 'pressed') return { text: ' ', style: look.theme.pressed };
  if (mark === 'faded') return { text: asciiCell(view), style: look.theme.faded };
  if (mark === 'dimmed') {
    const { text } = plainFace(view, look);
    return { text, style: typeof view === 'number' ? look.theme.faded : look.theme.dimmed };
  }
  if (typeof mark === 'string') return roleFace({ role: mark }, view, look);
  const face = roleFace(mark, view, look);
  if (look.needsLetters || !hasRoomForFigure(tile)) return face;
  const { digit, becomes, was } = mark;
  const arrow = look.glyphs.becomes;
  if (was !== undefined) return { ...face, text: `${was}${arrow}${digit}` };
  return becomes !== undefined ? { ...face, text: `${digit}${arrow}${becomes}` } : face;
}

/** Where each band of the heat map but the last ends, in percent. */
const BAND_ENDS = [10, 20, 35, 60];

function bandOf(chance: number): number {
  return BAND_ENDS.filter((end) => chance * 100 >= end).length;
}

/** On a tile two columns wide, one figure would run into the next. */
function hasRoomForFigure(tile: Tile): boolean {
  return tile.width > 2;
}

/** What stands in for a figure on tiles too narrow for one. A full palette needs no more than its colours. */
function heatGlyph(band: number, { colours, glyphs }: Look): string {
  return colours === 'palette' ? glyphs.cells.covered : glyphs.heat[band];
}

export function heatLegend(tile: Tile, look: Look): Span[] {
  const { theme, glyphs, colours } = look;
  const names = [...BAND_ENDS.map((end) => `<${end}%`), `${BAND_ENDS.at(-1)}%+`];
  const bands = names.map((name, band) => ({
    text: colours === 'palette' || hasRoomForFigure(tile) ? name : `${glyphs.heat[band]} ${name}`,
    style: theme.heat[band],
  }));
  const chips = [
    { text: `${glyphs.safe} safe`, style: theme.safe },
    ...bands,
    { text: `${glyphs.cells.mine} mine`, style: theme.danger },
  ];
  return chips.flatMap(({ text, style }) => [{ text: ` ${text} `, style, isWhole: true }, { text: ' ' }]);
}

/** How a cell with a part in an explanation looks, on the board and as a chip. A flag or a blast stays in view. */
export function roleFace(part: CellRole, view: CellView, look: Look): Face {
  const { role } = part;
  if (role === 'lit' || (role === 'known-mine' && view === 'flag')) return plainFace(view, look);
  const isReplaced = /-safe$/.test(role) || (role === 'taken-off' && look.colours !== 'palette');
  const staysInView = view === 'exploded' || (view === 'flag' && !isReplaced);
  return {
    text: staysInView ? look.glyphs.cells[view] : roleText(part, view, look),
    style: role === 'taken-off' ? look.theme.faded : look.theme.roles[role],
  };
}
