import type { Tile } from './tiles.js';
// What the glyphs look like on large tiles, two pixels to a character.

/** Rows of pixels: `#` is ink, `o` is the ink of a flag's cloth, and `.` is the tile. */
export type Drawing = readonly string[];

/** A space ends a row of pixels. */
type Drawings = Readonly<Record<string, string | undefined>>;

const DIGITS: Drawings = {
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
};

const SMALL: Drawings = {
  ...DIGITS,
  '⚑': '#oo #oo #.. #..',
  '●': '.#. ### ### .#.',
  '☼': '#.#.# .###. .###. #.#.#',
};

const LARGE: Drawings = {
  ...DIGITS,
  '?': '### ..# .## ... .#.',
  '⚑': '.#ooo .#ooo .#... .#... ###..',
  '●': '.###. #.### ##### ##### .###.',
  '☼': '#.#.# .###. ##### .###. #.#.#',
  '×': '#...# .#.#. ..#.. .#.#. #...#',
  '√': '..... ....# ...#. #.#.. .#...',
  // These letters spell the name of the game.
  M: '#...# ##.## #.#.# #...# #...#',
  I: '### .#. .#. .#. ###',
  N: '#...# ##..# #.#.# #..## #...#',
  E: '##### #.... ####. #.... #####',
  S: '.#### #.... .###. ....# ####.',
  W: '#...# #...# #.#.# ##.## #...#',
  P: '####. #...# ####. #.... #....',
  R: '####. #...# ####. #..#. #...#',
};

const BY_TILE_HEIGHT: Readonly<Record<number, Drawings | undefined>> = { 3: SMALL, 4: LARGE };

/** Nothing if the glyph is written as text on that tile. */
export function drawingOf(glyph: string, { height }: Tile): Drawing | undefined {
  return BY_TILE_HEIGHT[height]?.[glyph]?.split(' ');
}

export const TROPHY: Drawing = ['#########', '#.#####.#', '.#######.', '...###...', '....#....', '..#####..'];
