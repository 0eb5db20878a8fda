import { type Span, widthOf } from '../terminal/canvas.js';

export type SpanLine = readonly Span[];

interface Word {
  readonly spaceBefore: string;
  readonly pieces: Span[];
}

/** Breaks styled text at spaces into lines of at most `width`. A longer word is cut. */
export function wrapSpans(spans: readonly Span[], width: number): SpanLine[] {
  const lines: Span[][] = [];
  for (const { spaceBefore, pieces } of wordsOf(spans)) {
    const line = lines.at(-1);
    if (line && widthOf(line) + spaceBefore.length + widthOf(pieces) <= width)
      line.push({ text: spaceBefore }, ...pieces);
    else lines.push(...cutToFit(pieces, width));
  }
  return lines;
}

/** A word may have several styles, as a chip and the comma after it have. */
function wordsOf(spans: readonly Span[]): Word[] {
  const words: Word[] = [];
  let spaceBefore = '';
  for (const span of spans) {
    for (const text of span.isWhole ? [span.text] : (span.text.match(/ +|[^ ]+/g) ?? [])) {
      if (!span.isWhole && text.startsWith(' ')) {
        spaceBefore += text;
        continue;
      }
      if (spaceBefore !== '' || words.length === 0) words.push({ spaceBefore, pieces: [] });
      words[words.length - 1].pieces.push({ ...span, text });
      spaceBefore = '';
    }
  }
  return words;
}

function cutToFit(pieces: readonly Span[], width: number): Span[][] {
  const lines: Span[][] = [[]];
  for (const piece of pieces) {
    for (let start = 0; start < piece.text.length && width > 0; start += width) {
      const part = { ...piece, text: piece.text.slice(start, start + width) };
      if (widthOf([...lines[lines.length - 1], part]) > width) lines.push([]);
      lines[lines.length - 1].push(part);
    }
  }
  return lines;
}
