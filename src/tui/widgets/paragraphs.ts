import type { Size } from '../../game/geometry.js';
import type { Figure, FigureTable } from '../../wording/results.js';
import type { Look } from '../look/look.js';
import { type Canvas, DOTS, type Span, type Style, widthOf } from '../terminal/canvas.js';
import { spaced } from './buttons.js';
import type { Drawing } from './grid/drawings.js';
import { twoTone } from './grid/raised-tiles.js';
import { type SpanLine, wrapSpans } from './wrap-spans.js';

const LONGEST_LINE = 110;
const WIDEST_BANNER = 60;

export interface Banner {
  readonly banner: string;
  readonly style: Style;
  /** Six rows of pixels, which stand beside the words where there is room. */
  readonly emblem?: Drawing;
}

export type Paragraph =
  | string
  | readonly Span[]
  | Banner
  | { readonly figures: FigureTable }
  /** These paragraphs are joined into one where lines are wide and few. */
  | { readonly together: readonly Paragraph[] }
  /** These lines are already laid out, as a table's are. Where lines are wide and few, they run on. */
  | { readonly lines: readonly SpanLine[] };

/** For a wide, low place: each line is centred, and figures run on. What does not fit ends in dots. */
export function paintParagraphs(canvas: Canvas, paragraphs: readonly Paragraph[], top = 0): void {
  const lines = wideLines(paragraphs, canvas.width);
  // A margin is the first thing to give up.
  const first = top + lines.length <= canvas.height ? top : 0;
  for (const [y, line] of cutTo(lines, canvas).entries()) canvas.writeCentred(first + y, line);
}

/** Whether `paintParagraphs` would show all of them in a place of this size. */
export function paragraphsFit(paragraphs: readonly Paragraph[], { width, height }: Size): boolean {
  return wideLines(paragraphs, width).length <= height;
}

function wideLines(paragraphs: readonly Paragraph[], width: number): SpanLine[] {
  return paragraphs.flatMap((paragraph) =>
    typeof paragraph === 'object' && 'banner' in paragraph
      ? bannerLines(paragraph, Math.min(width, WIDEST_BANNER), false)
      : wrapSpans(spansOf(paragraph), Math.min(width, LONGEST_LINE)),
  );
}

/** For a narrow, tall place: set left and spaced out, with figures as a table. */
export function paintColumn(canvas: Canvas, paragraphs: readonly Paragraph[], look: Look): void {
  const parts = paragraphs.flatMap((paragraph) =>
    typeof paragraph === 'object' && 'together' in paragraph ? paragraph.together : [paragraph],
  );
  const blocksWith = (tallBanners: boolean): SpanLine[][] =>
    parts
      .map((part) => columnLines(part, canvas.width, look, tallBanners))
      .filter(({ length }) => length > 0);
  const blocks = blocksWith(look.hasHalfBlocks);
  const roomy = blocks.flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
  // The spacing is the first thing to give up, and then the height of a banner.
  const lines =
    [roomy, blocks.flat()].find(({ length }) => length <= canvas.height) ?? blocksWith(false).flat();
  for (const [y, line] of cutTo(lines, canvas).entries()) canvas.write(0, y, line);
}

function spansOf(paragraph: Paragraph): readonly Span[] {
  if (typeof paragraph === 'string') return [{ text: paragraph }];
  if ('banner' in paragraph)
    return [{ text: ` ${paragraph.banner} `, style: paragraph.style, isWhole: true }];
  if ('lines' in paragraph) return spaced(paragraph.lines);
  if ('together' in paragraph) return spaced(paragraph.together.map(spansOf));
  if (!('figures' in paragraph)) return paragraph;
  return spaced(paragraph.figures.flat().map((figure) => [{ text: figure.join(' '), isWhole: true }]));
}

function columnLines(paragraph: Paragraph, width: number, look: Look, tallBanners: boolean): SpanLine[] {
  if (typeof paragraph === 'object' && 'banner' in paragraph)
    return bannerLines(paragraph, width, tallBanners);
  if (typeof paragraph === 'object' && 'lines' in paragraph)
    return paragraph.lines.flatMap((line) => (widthOf(line) > width ? wrapSpans(line, width) : [line]));
  if (typeof paragraph === 'string' || !('figures' in paragraph)) return wrapSpans(spansOf(paragraph), width);
  return paragraph.figures.flatMap((row) => figureLines(row, width, look));
}

/** A row's figures share a line if they fit. */
function figureLines(row: readonly Figure[], width: number, { theme }: Look): SpanLine[] {
  const cell = ([name, value]: Figure, room: number): Span[] => [
    { text: name.padEnd(room - value.length), style: theme.muted },
    { text: value },
  ];
  const half = Math.floor(width / 2) - 1;
  const isPair = row.length === 2 && row.every((figure) => figure.join(' ').length <= half);
  if (!isPair) return row.map((figure) => cell(figure, width));
  return [spaced([cell(row[0], half), cell(row[1], width - half - 2)])];
}

function bannerLines({ banner, style, emblem }: Banner, width: number, isTall: boolean): SpanLine[] {
  const centred = (text: string, room: number): Span => ({
    text: text.padStart(Math.floor((room + text.length) / 2)).padEnd(room),
    style,
  });
  if (!isTall) return [[centred(banner, width)]];
  const edge = '▄'.repeat(width);
  const top = [{ text: edge, style: twoTone(undefined, style.bg) }];
  const bottom = [{ text: edge, style: twoTone(style.bg, undefined) }];
  if (!emblem) return [top, [centred(banner, width)], bottom];

  const colourOf = (pixel: string): number | undefined => (pixel === '#' ? style.fg : style.bg);
  const indent = Math.floor((width - emblem[0].length - banner.length) / 3);
  const rows = ['', banner, ''].map((text, y) => [
    centred('', indent),
    ...[...emblem[2 * y]].map((upper, x) => ({
      text: '▄',
      style: twoTone(colourOf(upper), colourOf(emblem[2 * y + 1][x])),
    })),
    centred(text, width - indent - emblem[0].length),
  ]);
  return [top, ...rows, bottom];
}

function cutTo(lines: readonly SpanLine[], { width, height }: Canvas): readonly SpanLine[] {
  if (lines.length <= height) return lines;
  if (height <= 0) return [];
  const last = [...lines[height - 1]];
  while (last.length > 1 && widthOf(last) + DOTS.length > width) last.pop();
  return [...lines.slice(0, height - 1), [...last, { text: DOTS }]];
}
