import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { Tile } from './tiles.js';

/** Where each band of the heat map but the last ends, in percent. */
const BAND_ENDS = [10, 20, 35, 60];

export function bandOf(chance: number): number {
  return BAND_ENDS.filter((end) => chance * 100 >= end).length;
}

/** Two columns would leave no room between one figure and the next. */
export function hasRoomForFigure(tile: Tile): boolean {
  return tile.width > 2;
}

/** What stands in for a figure on tiles too narrow for one. A full palette needs no more than its colours. */
export function heatGlyph(band: number, { colours, glyphs }: Look): string {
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
