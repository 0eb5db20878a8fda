import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Inbox } from '../../src/tui/inbox.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What is acted on when `r` awaits its second press. Each read is its keys and the pause after it. */
async function actedOn(reads) {
  const acted = [];
  let isConfirmed = false;
  const confirm = async () => {
    isConfirmed = !(await inbox.isHeld('r'));
    if (isConfirmed) acted.push('r');
  };
  const inbox = new Inbox(({ key }) =>
    key === 'r' && !isConfirmed ? void inbox.waitFor(confirm()) : acted.push(key),
  );
  for (const [keys, pauseMs] of reads) {
    for (const key of keys) inbox.add({ type: 'key', key });
    await vi.advanceTimersByTimeAsync(pauseMs);
  }
  await vi.runAllTimersAsync();
  return acted.join('');
}

const repeating = (keys, gapMs) => Array(20).fill([keys, gapMs]);

test.each([
  ['a second press', [['r', 0]], 'r'],
  ['presses at the pace of a finger', repeating('r', 160).slice(0, 3), 'rrr'],
  ['presses typed ahead', [['rrl', 0]], 'rrl'],
  ['a held key', repeating('r', 33), ''],
  ["a held key at a Mac's rate", repeating('r', 90), ''],
  ['repeats that a slow link has bunched', repeating('rrr', 100), ''],
  ['a held key, and then another', [...repeating('r', 33), ['l', 0]], 'l'],
  ['a held key, and then a real press', [...repeating('r', 33), ['', 300], ['r', 0]], 'r'],
])('of %s, the right keys are acted on', async (_, reads, expected) => {
  expect(await actedOn(reads)).toBe(expected);
});
