import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { uptime } from 'node:os';
import { expect, test } from 'vitest';
import { isHeld, thisOwner } from '../../src/storage/games/owner.js';
import { onCleanUp } from '../support/scratch.js';

const bootedAt = Math.round(Date.now() / 1000 - uptime());
const isHeldBy = (...parts) => isHeld({ id: 'game', path: 'game.jsonl', owner: parts.join('-') });

function startNode() {
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  onCleanUp(() => child.kill('SIGKILL'));
  return child;
}

test('a game is held while its process lives, and is free at once when that is killed', async () => {
  const child = startNode();
  expect(isHeldBy(child.pid, bootedAt, 1)).toBe(true);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(isHeldBy(child.pid, bootedAt, 1)).toBe(false);
});

test('a process that has the same id after a reboot is not the holder', () => {
  expect(isHeldBy(startNode().pid, bootedAt - 3600, 1)).toBe(false);
});

test('this process does not hold what an earlier one with its id did', () => {
  expect([isHeldBy(thisOwner()), isHeldBy(process.pid, bootedAt, 1)]).toEqual([true, false]);
});
