import { Resvg } from '@resvg/resvg-js';
import { rgbOf } from './palette.js';

const CELL = { width: 10, height: 20 };
const PAGES = { dark: { fg: '#d8d8d8', bg: '#1e1e1e' }, light: { fg: '#202020', bg: '#fafafa' } };
const colour = (index) => `rgb(${rgbOf(index)})`;

/** A PNG of what a pseudo-terminal shows. It needs the DejaVu Sans Mono font. */
export function pictureOf(terminal, background = 'dark') {
  const page = PAGES[background];
  const { cols, rows } = terminal.emulator;
  const tiles = [];
  const glyphs = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const cell = terminal.cellOnScreen(x, y);
      const colours = [
        cell.isFgDefault() ? page.fg : colour(cell.getFgColor()),
        cell.isBgDefault() ? page.bg : colour(cell.getBgColor()),
      ];
      const [fg, bg] = cell.isInverse() ? colours.reverse() : colours;
      const [left, top] = [x * CELL.width, y * CELL.height];
      const rectangle = (down, height, fill) =>
        `<rect x="${left}" y="${top + down}" width="${CELL.width}" height="${height}" fill="${fill}"/>`;
      if (bg !== page.bg) tiles.push(rectangle(0, CELL.height, bg));
      if (cell.isUnderline()) tiles.push(rectangle(CELL.height - 2, 1, fg));
      if (cell.getCode() <= 32) continue;
      const weight = cell.isBold() ? 'bold' : 'normal';
      glyphs.push(
        `<text x="${left}" y="${top + 16}" fill="${fg}" font-weight="${weight}">&#${cell.getCode()};</text>`,
      );
    }
  }
  const size = `width="${cols * CELL.width}" height="${rows * CELL.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono" font-size="16.6">${tiles.join('')}${glyphs.join('')}</svg>`;
  return new Resvg(svg, { background: page.bg }).render().asPng();
}
