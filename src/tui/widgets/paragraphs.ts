import { wrap } from '../../wording/wrap.js';
import { type Canvas, type Span, widthOf } from '../terminal/canvas.js';

const LONGEST_LINE = 96;
const DOTS = '...';

/** Text to wrap, or styled spans to keep on one line where they fit. */
export type Paragraph = string | readonly Span[];

/** Centres each line. What does not fit ends in dots. */
export function paintParagraphs(canvas: Canvas, paragraphs: readonly Paragraph[], top = 0): void {
  const width = Math.min(canvas.width, LONGEST_LINE);
  const lines = paragraphs.flatMap((paragraph) => linesOf(paragraph, width));
  const room = canvas.height - top;
  for (const [index, line] of lines.slice(0, room).entries()) {
    const isCut = index === room - 1 && lines.length > room;
    canvas.writeCentred(top + index, isCut ? withDots(line, canvas.width) : line);
  }
}

function withDots(line: readonly Span[], width: number): readonly Span[] {
  const last = line[line.length - 1];
  const room = width - DOTS.length - widthOf(line.slice(0, -1));
  return room > 0 ? [...line.slice(0, -1), { ...last, text: last.text.slice(0, room) + DOTS }] : line;
}

function linesOf(paragraph: Paragraph, width: number): (readonly Span[])[] {
  if (typeof paragraph === 'string') return wrap(paragraph, width).map((text) => [{ text }]);
  const lines: Span[][] = [[]];
  for (const span of paragraph) {
    const line = lines[lines.length - 1];
    if (widthOf([...line, span]) <= width) line.push(span);
    else lines.push(...wrap(span.text.trim(), width).map((text) => [{ ...span, text }]));
  }
  return lines.filter((line) => line.length > 0);
}
