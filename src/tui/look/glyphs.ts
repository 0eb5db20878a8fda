import type { CellView } from '../../game/grid.js';
import { ASCII_CELLS } from '../../wording/board-table.js';
import { ASCII_BARS } from '../../wording/statistics.js';

/** Every glyph is one column wide, and is in the bitmap font of a stock xterm. The flag is not, so it is always drawn. */
export interface Glyphs {
  readonly cells: Readonly<Record<Exclude<CellView, number>, string>>;
  readonly safe: string;
  /** There is a glyph for each band of odds, for terminals whose colours cannot tell the bands apart. */
  readonly heat: string;
  readonly arrows: Readonly<Record<'up' | 'down' | 'left' | 'right', string>>;
  readonly played: string;
  readonly unplayed: string;
  readonly playhead: string;
  readonly bars: string;
  readonly dot: string;
  readonly becomes: string;
}

export const asciiGlyphs: Glyphs = {
  cells: ASCII_CELLS,
  safe: '+',
  heat: ',:=%#',
  arrows: { up: '^', down: 'v', left: '<', right: '>' },
  played: '=',
  unplayed: '-',
  playhead: 'O',
  bars: ASCII_BARS,
  dot: 'o',
  becomes: '>',
};

export const unicodeGlyphs: Glyphs = {
  cells: { covered: '·', flag: '⚑', question: '?', mine: '●', exploded: '☼', 'wrong-flag': '×' },
  safe: '√',
  heat: '▁▂▃▅▇',
  arrows: { up: '▲', down: '▼', left: '◄', right: '►' },
  played: '━',
  unplayed: '─',
  playhead: '●',
  bars: '▁▂▃▄▅▆▇█',
  dot: '·',
  becomes: '→',
};

/** With no colour to make a tile of it, a covered cell needs a solid glyph, and a mine one unlike that. */
export const colourlessGlyphs: Glyphs = {
  ...unicodeGlyphs,
  cells: { ...ASCII_CELLS, covered: '■' },
};
