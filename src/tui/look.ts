import type { CellView } from '../game/grid.js';
import type { ThemeName } from '../storage/preferences.js';
import { ASCII_CELLS } from '../wording/ascii-cells.js';
import { ASCII_BARS } from '../wording/statistics.js';
import type { Capabilities, ColourDepth } from './terminal/capabilities.js';
import { type Theme, themeFor } from './themes.js';

/** Every glyph is one column wide. */
export interface Glyphs {
  readonly cells: Readonly<Record<Exclude<CellView, number>, string>>;
  readonly safe: string;
  readonly arrows: Readonly<Record<'up' | 'down' | 'left' | 'right', string>>;
  readonly played: string;
  readonly unplayed: string;
  readonly playhead: string;
  readonly bars: string;
}

const asciiGlyphs: Glyphs = {
  cells: ASCII_CELLS,
  safe: '+',
  arrows: { up: '^', down: 'v', left: '<', right: '>' },
  played: '=',
  unplayed: '-',
  playhead: 'O',
  bars: ASCII_BARS,
};

const unicodeGlyphs: Glyphs = {
  cells: { covered: '·', flag: '⚑', question: '?', mine: '●', exploded: '✹', 'wrong-flag': '✗' },
  safe: '✓',
  arrows: { up: '▲', down: '▼', left: '◄', right: '►' },
  played: '━',
  unplayed: '─',
  playhead: '●',
  bars: '▁▂▃▄▅▆▇█',
};

/** With no colour to make a tile of it, a covered cell needs a solid glyph, and a mine one unlike that. */
const colourlessGlyphs: Glyphs = { ...unicodeGlyphs, cells: { ...ASCII_CELLS, covered: '■', flag: '⚑' } };

/** How things are drawn on this terminal. */
export class Look {
  constructor(
    public capabilities: Capabilities,
    /** Nothing until the player chooses one. */
    public chosenTheme: ThemeName | undefined,
  ) {}

  get glyphs(): Glyphs {
    if (!this.capabilities.unicode) return asciiGlyphs;
    return this.colours === 'none' ? colourlessGlyphs : unicodeGlyphs;
  }

  get colours(): ColourDepth {
    const { colours, mayHavePalette } = this.capabilities;
    return mayHavePalette && this.chosenTheme ? 'palette' : colours;
  }

  get themeName(): ThemeName {
    return this.chosenTheme ?? (this.capabilities.background === 'light' ? 'light' : 'dark');
  }

  get theme(): Theme {
    return themeFor(this.themeName, this.colours);
  }

  get hasThemes(): boolean {
    return this.colours === 'palette' || this.capabilities.mayHavePalette;
  }
}
