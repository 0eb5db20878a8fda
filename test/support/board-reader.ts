// Reads the board off a screen as a person does: by its rulers, its colours and the shapes of its glyphs.
import { levels } from '../../src/game/settings.js';
import { dailySize } from '../../src/solver/daily/schedule.js';
import { palettes } from '../../src/tui/look/palettes.js';
import { themeFor } from '../../src/tui/look/themes.js';
import { drawingOf } from '../../src/tui/widgets/grid/drawings.js';
import { glyphOffset } from '../../src/tui/widgets/grid/tiles.js';

const AS_ASCII = { '·': '.', '■': '.', '░': '.', '⚑': 'F', '●': '*', '☼': '!', '×': 'X', '√': '+' };
const COVERED_COLOURS = [
  7,
  ...Object.values(palettes).flatMap(({ covered, dimmed }) => [...covered, dimmed]),
];
const BLAST_COLOURS = [3, themeFor('dark', 'palette', 'dark').exploded.bg];

/** The top left of the cells, their tile, and how many are in view. Nothing if no board is on screen. */
export function findGrid(lines) {
  const rulerY = lines.findIndex((line) => /^ +\d+ +\d+( |$)/.test(line));
  if (rulerY < 0) return undefined;
  const labels = [...lines[rulerY].match(/^[\d ]+(?= |$)/)[0].matchAll(/\d+/g)].map(({ 0: text, index }) => ({
    col: text - 1,
    x: index + Math.floor((text.length - 1) / 2),
  }));
  const width = (labels[1].x - labels[0].x) / (labels[1].col - labels[0].col);
  const tile = { width, height: Math.floor(width / 2) };
  const beyond = (arrow) =>
    Number(
      lines
        .slice(1)
        .join('\n')
        .match(new RegExp(`${arrow} (\\d+)( *$|  )`, 'm'))?.[1] ?? 0,
    );
  const left = labels[0].col > 2 ? beyond('[◄<]') : 0;
  const x = labels[0].x - Math.floor((width - 1) / 2) - (labels[0].col - left) * width;
  const y = rulerY + 1;
  let rows = 0;
  while (/^ *\d+ $/.test(lines[y + rows * tile.height + glyphOffset(tile).y]?.slice(0, x))) rows++;
  if (rows === 0) return undefined;
  // On the smallest tiles the cursor's label can take the place of the last one.
  const last = Math.max(labels.at(-1).col, Math.min(labels.at(-1).col + 1, widthInTitle(lines[0]) - 1));
  const isScrolled = /[►>] \d/.test(
    lines[y + rows * tile.height]?.slice(0, x + (last + 1 - left) * width) ?? '',
  );
  return { x, y, rows, cols: (isScrolled ? labels.at(-1).col : last) + 1 - left, tile };
}

function widthInTitle(title) {
  if (title.includes('Daily')) return dailySize.width;
  const level = /Beginner(?! 8x8)|Intermediate|Expert/.exec(title)?.[0].toLowerCase();
  return level ? levels[level].width : Number(/\d+x(\d+)/.exec(title)?.[1] ?? 0);
}

/** Where the glyph of a cell in view stands. */
export function pointIn({ x, y, tile }, { row, col }) {
  return {
    x: x + col * tile.width + Math.floor((tile.width - 1) / 2),
    y: y + row * tile.height + glyphOffset(tile).y,
  };
}

/** A cell in the ASCII glyphs. */
export function readCell(terminal, grid, cell) {
  if (terminal.graphics?.placements.size > 0)
    return terminal.graphics.cellAt({
      x: grid.x + cell.col * grid.tile.width,
      y: grid.y + cell.row * grid.tile.height,
    });
  const { x, y } = pointIn(grid, cell);
  const shown = terminal.cellOnScreen(x, y);
  const glyph =
    readDrawing(terminal, grid.tile, x, y) ?? readFlag(terminal, grid.tile, x, y) ?? shown.getChars();
  if (glyph.trim() === '') return COVERED_COLOURS.includes(shown.getBgColor()) ? '.' : ' ';
  if (glyph === '●' && BLAST_COLOURS.includes(shown.getBgColor())) return '!';
  return AS_ASCII[glyph] ?? glyph;
}

/** A small flag is a pole and, right of it, half a block of cloth. */
function readFlag(terminal, tile, x, y) {
  const left = x - glyphOffset(tile).x;
  const shown = [left, left + 1].map((col) => terminal.cellOnScreen(col, y).getChars()).join('');
  return shown === '▕▄' ? '⚑' : undefined;
}

function readDrawing(terminal, tile, x, y) {
  if (tile.height < 3) return undefined;
  const pixelAt = (col, row) => halvesOf(terminal.cellOnScreen(x + col, y - 1 + (row >> 1)))[row % 2];
  const paper = pixelAt(-glyphOffset(tile).x, 2);
  const isDrawn = (drawing) =>
    drawing?.every((pixels, row) =>
      [...pixels].every(
        (pixel, col) => (pixelAt(col - (pixels.length >> 1), row + 1) === paper) === (pixel === '.'),
      ),
    );
  return [...'12345678?⚑☼●×√'].find((glyph) => isDrawn(drawingOf(glyph, tile)));
}

/** The rulers light up the cursor's row and column. Nothing if it is hidden. */
export function readCursor(terminal, { x, y, rows, tile }) {
  const litIn = (line, from, to) =>
    [...terminal.lines[line].slice(from, to)]
      .filter((_, offset) => terminal.cellOnScreen(from + offset, line).isBold())
      .join('')
      .match(/\d+/)?.[0];
  const lines = Array.from({ length: rows * tile.height }, (_, offset) => y + offset);
  const row = lines.map((line) => litIn(line, 0, x)).find(Boolean);
  return row && { row: row - 1, col: litIn(y - 1, 0) - 1 };
}

/** The colours of a character's upper and lower half. */
function halvesOf(cell) {
  const colours = [
    cell.isFgDefault() ? 'ink' : cell.getFgColor(),
    cell.isBgDefault() ? 'paper' : cell.getBgColor(),
  ];
  const [fg, bg] = cell.isInverse() ? colours.reverse() : colours;
  return [bg, /[▄▅]/.test(cell.getChars()) ? fg : bg];
}
