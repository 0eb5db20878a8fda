export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** Yields lines one at a time, so that a file of nothing but line ends costs no memory. */
export function* linesOf(text: string): Generator<Line, void> {
  const lineEnd = /\r{0,2}\n|\r/g;
  let number = 1;
  let start = 0;
  for (let end = lineEnd.exec(text); end; end = lineEnd.exec(text)) {
    yield { number: number++, text: text.slice(start, end.index) };
    start = lineEnd.lastIndex;
  }
  if (start < text.length) yield { number, text: text.slice(start) };
}
