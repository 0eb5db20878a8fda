import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { LineReader } from '../../src/plain/dialogue.js';

/** Object mode keeps the reads apart, as a slow pipe would. */
const readerOf = (reads) => new LineReader(Readable.from(reads, { objectMode: true }));

async function linesFrom(...reads) {
  const reader = readerOf(reads);
  const lines = [];
  for (let line = await reader.next(); line !== undefined; line = await reader.next()) lines.push(line);
  return lines;
}

test('the lines are the same wherever the input is cut, and the last needs no line end', async () => {
  const input = '10 12\r\n\nflag 3 4\nquit';
  for (let cut = 1; cut < input.length; cut++) {
    expect(await linesFrom(input.slice(0, cut), input.slice(cut))).toEqual(['10 12', '', 'flag 3 4', 'quit']);
  }
});

test('a line is cut to a thousand characters, and its rest is not taken for another', async () => {
  const long = 'x'.repeat(3000);
  expect(await linesFrom(long, long, '\n1 1\n')).toEqual(['x'.repeat(1000), '1 1']);
});

test('peek shows the next line without taking it', async () => {
  const reader = readerOf(['one\ntwo\nthree\n']);
  expect(reader.peek()).toBeUndefined();
  await reader.next();
  expect([reader.peek(), await reader.next(), reader.peek()]).toEqual(['two', 'two', 'three']);
});
