import { expect, test } from 'vitest';
import { cell, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { storedGames } from '../support/stored.js';

test('following the hints wins a no-guess game', async () => {
  const player = await launch({ args: ['--level', 'beginner', '--no-guess', '--seed', 'hints'] });
  player.press('i');
  await player.reads('The first cell you open is always safe. Try row 3, column 3');
  expect(player.cursor).toEqual(cell(3, 3));
  while (player.status === 'playing') {
    const { open } = player;
    player.press('enter');
    await player.waitFor(() => player.open > open);
    if (player.status !== 'playing') break;
    player.press('i', 'a');
    await player.waitFor(() => player.lines.at(-1).trim().startsWith('Enter open'));
    expect(player.board[player.cursor.row][player.cursor.col]).toBe('+');
  }
  expect(player.status).toBe('won');
});

test('the odds overlay follows the game, with the exact figure for the cursor', async () => {
  const player = await launch({ board: smallBoard });
  player.click(cell(4, 1));
  player.press('o', 'end', 'left');
  await player.reads('Row 4, column 5: 50% chance of a mine.');
  await player.waitFor(() => player.board[1].startsWith('+*+*+'));
  player.click(cell(2, 5));
  player.click(cell(2, 6));
  player.press('j', 'j', 'h');
  await player.reads('Row 4, column 5 is certainly a mine');
  player.press('o');
  await player.waitFor(() => !player.board[1].includes('*'));
});

test('a ranked game warns before its first hint, and only a second press makes it practice', async () => {
  const player = await launch({ args: ['--level', 'expert'] });
  player.press('enter', 'i');
  await player.reads('A hint makes this game practice');
  expect(storedGames(player.home)).toMatchObject([{ ranked: true }]);
  player.press('i');
  await player.reads(/Expert, practice.*Esc close/);
  expect(storedGames(player.home)).toMatchObject([{ ranked: false }]);
});

test('a long deal shows progress and stops on Esc, with the clock still at 0', async () => {
  const player = await launch({
    args: ['--height', '1000', '--width', '1000', '--mines', '450000', '--no-guess'],
  });
  player.press('enter');
  await player.reads(/[1-9]\d* tr(y|ies) so far. Esc stops/);
  player.press('escape', 'f');
  await player.sees({ mines: 449_999, open: 0, seconds: 0 });
});

test('when no such board can be dealt it offers an ordinary one, and does not call that no-guess', async () => {
  const player = await launch({ args: ['--height', '2', '--width', '2', '--mines', '1', '--no-guess'] });
  player.press('enter');
  await player.reads('No board that needs no guess was found');
  player.press('enter');
  await player.sees({ board: ['1.', '..'] });
  expect(player.shows('no-guess')).toBe(false);
  expect(storedGames(player.home)).toMatchObject([{ noGuess: false }]);
});

test('a no-guess game that was left before its first reveal is dealt after resuming', async () => {
  const player = await launch({ args: ['--level', 'expert', '--no-guess'] });
  player.press('f');
  await player.quit();
  const again = await launch({ args: ['resume'], home: player.home });
  again.press('p', 'J', 'enter');
  await again.waitFor(() => again.board[0][0] === 'F' && /\d/.test(again.board.join()));
  expect(storedGames(player.home)).toMatchObject([{ noGuess: true, ranked: true }]);
});
