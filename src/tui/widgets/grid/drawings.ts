/** The largest tiles draw these glyphs five pixels tall. A space ends a row of pixels. */
const DRAWINGS: Readonly<Record<string, string | undefined>> = {
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
  '?': '### ..# .## ... .#.',
  '►': '.#... .###. .#### .#... .#...',
  '●': '.###. #.### ##### ##### .###.',
  '☼': '#.#.# .###. ##.## .###. #.#.#',
  '×': '#...# .#.#. ..#.. .#.#. #...#',
  '√': '..... ....# ...#. #.#.. .#...',
  // For the name of the game
  M: '#...# ##.## #.#.# #...# #...#',
  I: '### .#. .#. .#. ###',
  N: '#...# ##..# #.#.# #..## #...#',
  E: '##### #.... ####. #.... #####',
  S: '.#### #.... .###. ....# ####.',
  W: '#...# #...# #.#.# ##.## #...#',
  P: '####. #...# ####. #.... #....',
  R: '####. #...# ####. #..#. #...#',
};

/** A glyph's rows of pixels, with `#` for ink. Nothing if it has no drawing. */
export function drawingOf(glyph: string): string[] | undefined {
  return DRAWINGS[glyph]?.split(' ');
}
