import type { ThemeName, TileKind } from '../../storage/preferences.js';
import type { Capabilities, ColourDepth } from '../terminal/capabilities.js';
import { asciiGlyphs, colourlessGlyphs, type Glyphs, unicodeGlyphs } from './glyphs.js';
import type { Theme } from './theme.js';
import { themeFor } from './themes.js';

/** How things are drawn on this terminal. */
export class Look {
  constructor(
    public capabilities: Capabilities,
    /** It is undefined until the player chooses a theme. */
    public chosenTheme: ThemeName | undefined,
    public wantsMotion = true,
    public tiles: TileKind = 'auto',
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
    return themeFor(this.themeName, this.colours, this.capabilities.background, this.hasPictures);
  }

  /** Half of a character can be given a colour of its own. */
  get hasHalfBlocks(): boolean {
    return this.capabilities.unicode && this.colours !== 'none';
  }

  get hasPictures(): boolean {
    return this.capabilities.characterSize !== undefined;
  }

  get hasMotion(): boolean {
    return this.wantsMotion && this.hasHalfBlocks;
  }

  /** Colour alone cannot match a chip to its cells. */
  get needsLetters(): boolean {
    return this.colours !== 'palette' || this.themeName === 'colorblind';
  }

  get hasThemes(): boolean {
    return this.colours === 'palette' || this.capabilities.mayHavePalette;
  }
}
