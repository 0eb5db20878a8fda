import { expect, test } from 'vitest';
import { unhurried } from '../support/clock.js';
import { launch } from '../support/player.js';
import { storedGames } from '../support/stored.js';

const OFFER = 'review, new, retry or quit:';

/** Types a line, waits for the next prompt, and resolves to all that was said in between. */
async function answerTo(player, line) {
  player.output = '';
  player.type(`${line}\r`);
  await player.waitFor(() => /\n.*(move|number|quit|grid): $/.test(player.output));
  return player.output.replaceAll('\r', '');
}

async function lostGame() {
  const player = await launch({ board: ['*..', '...', '..*'], args: ['--no-grid'], env: unhurried() });
  await answerTo(player, '1 3');
  expect(await answerTo(player, '1 1')).toMatch(
    new RegExp(`GameOver!.*Needless guess.*Type undo, ${OFFER}`, 's'),
  );
  return player;
}

test('a loss can be read, reviewed, taken back and won, and both games are kept', async () => {
  const player = await lostGame();
  expect(player.output).toMatch(/Next: .* Run: minesweeper-tui train --lesson all-mines --no-grid/);
  expect(await answerTo(player, 'row 3')).toContain(
    'Row 3: columns 1 and 2 are covered; column 3 is a mine.',
  );
  expect(await answerTo(player, 'review')).toMatch(
    /1 mistake.*Move 2 at .*row 1, column 1\. Needless guess/s,
  );
  expect(await answerTo(player, '3 1')).toContain('The game is over.');
  expect(await answerTo(player, 'next')).toContain('The game is over.');
  expect(await answerTo(player, 'help')).toContain('play this board again');
  expect(await answerTo(player, 'undo')).toContain('Took back the move at row 1, column 1.');
  expect(await answerTo(player, '3 1')).toMatch(new RegExp(`You Win!.*Practice.*Type ${OFFER}`, 's'));
  player.type('quit\r');
  expect(await player.exits()).toBe(0);
  expect(player.output).not.toContain('\x1b');
  expect(storedGames(player.home).map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
});

test('retry lays out the same board, and new deals a ranked one', async () => {
  const player = await lostGame();
  expect(await answerTo(player, 'retry')).toMatch(/start is at row 1, column 3.*7 safe cells to open/s);
  expect(await answerTo(player, '3 3')).toContain('Row 3, column 3 is a mine.');
  expect(await answerTo(player, 'NEW')).toContain('2 mines left. 7 safe cells to open.');
  await answerTo(player, '1 1');
  player.type('\x04');
  expect(await player.exits()).toBe(0);
  expect(storedGames(player.home).map(({ ranked }) => ranked)).toEqual([false, false, true]);
});

test('after a board without mines, new asks for a size', async () => {
  const player = await launch({ board: ['...', '...'], args: ['--plain'] });
  await answerTo(player, '1 1');
  expect(await answerTo(player, 'new')).toContain('Enter the height of the grid: ');
});
