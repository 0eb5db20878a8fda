import { expect, test } from 'vitest';
import { binary, environment } from '../support/binary.js';
import { cell, smallBoard } from '../support/boards.js';
import { launch, Player } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

test('one key shows why a mine was provable, on the board as it stood, and one more opens its lesson', async () => {
  const player = await launch({ board: smallBoard, args: ['--ascii'] });
  player.click(cell(4, 1));
  player.click(cell(2, 2));
  await player.reads(/provably a mine.*w why/);
  expect(player.board[3][4]).toBe('*');
  player.press('w');
  await player.reads(/1-1 pattern \(2\/\d\).*e lesson/);
  expect(player.board[3][4]).not.toBe('*');
  player.press('e');
  await player.reads('Lesson 1-1 pattern');
  player.press('escape');
  await player.reads('Esc result');
  player.press('escape');
  await player.sees({ status: 'lost' });
});

test('a needless guess is answered with the safe cell, even if the key comes before the remark', async () => {
  const player = await launch({ board: ['*.....', '......', ...smallBoard] });
  player.click(cell(6, 1));
  player.click(cell(1, 1));
  player.press('w');
  await player.reads(/1-1 pattern.*is safe/);
});

test('a loss to a forced guess leads to the lesson on guessing', async () => {
  const player = await launch({ board: ['*...', '....'] });
  player.click(cell(1, 4));
  player.click(cell(1, 1));
  player.press('e');
  await player.reads('Lesson Guessing');
});

test('plain mode gives the reason and the lesson, and then offers the next game', async () => {
  const args = [binary, '--plain', '--board', scratchFile('board.txt', smallBoard.join('\n'))];
  const player = new Player(process.execPath, args, { env: environment(scratchFolder()) });
  player.type('4 1\r2 2\r');
  await player.reads(/Type why for the reason.*or quit:/);
  player.type('why\r');
  await player.reads(/Row 2, column 2 is a mine.*Type lesson/);
  player.type('lesson\r');
  await player.reads('Drill 1 of 5: 1-1 pattern');
  player.type('quit\r');
  await player.reads(/Next lesson.*retry or quit:/);
});
