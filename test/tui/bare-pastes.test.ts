import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catchingBarePastes } from '../../src/tui/terminal/bare-pastes.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function passedOn(keys, gapMs) {
  const passed = [];
  const take = catchingBarePastes((event) => passed.push(event.key ?? `pasted ${event.text}`));
  for (const key of keys) {
    take({ type: 'key', key });
    vi.advanceTimersByTime(gapMs);
  }
  vi.runAllTimers();
  return passed;
}

test.each([0, 5])('text whose keys come %i ms apart is one paste', (gapMs) => {
  expect(passedOn(['q', 'space', 'n', 'enter', 'f'], gapMs)).toEqual(['pasted q n\nf']);
});

test.each([
  ['fast typing', ['j', 'l', 'f', 'enter'], 40],
  ['two keys at once', ['l', 'f'], 0],
  ['a key that repeats quickly', Array(9).fill('j'), 10],
  ['keys that no text holds', ['up', 'f', 'left', 'f', 'C-c'], 0],
])('%s stays keys', (_, keys, gapMs) => {
  expect(passedOn(keys, gapMs)).toEqual(keys);
});
