import { afterEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../src/plain/dialogue.js';

afterEach(() => {
  vi.useRealTimers();
});

test.each([
  ['at a terminal', true, ['3 done']],
  ['on a pipe', false, []],
])('what is said of two seconds of work %s', async (_, isAtTerminal, lines) => {
  vi.useFakeTimers();
  const said = [];
  const dialogue = { isAtTerminal, say: (line) => said.push(line) };
  const work = async ({ onProgress }) => {
    onProgress?.(3);
    vi.advanceTimersByTime(2000);
    return 'result';
  };
  expect(await withProgress(dialogue, (done) => `${done} done`, work)).toBe('result');
  expect(said).toEqual(lines);
});
