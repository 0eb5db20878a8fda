import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { describeClearing } from '../../src/wording/results.js';
import { binary, environment } from '../support/binary.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { unhurried } from '../support/clock.js';
import { storeGame } from '../support/lost-games.js';
import { launch, Player } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

test('one key shows why a mine was provable, on the board as it stood, and one more opens its lesson', async () => {
  const player = await launch({ board: smallBoard, args: ['--ascii'] });
  player.click(cell(4, 1));
  player.click(cell(2, 2));
  await player.reads(/provably a mine.*w why/);
  expect(player.board[3][4]).toBe('*');
  player.press('w');
  await player.reads(/Why row 2, column 2 was a mine: 1-1 pattern \(2\/\d\).*e lesson/);
  expect(player.board[3][4]).not.toBe('*');
  player.press('enter', 'enter');
  await player.reads('All mines (4/4)');
  player.press('e');
  await player.reads('Lesson 1-1 pattern');
  player.press('escape');
  await player.reads('Esc result');
  player.press('escape');
  await player.sees({ status: 'lost' });
});

test('a needless guess is answered with the safe cell, even if the key comes before the remark', async () => {
  const player = await launch({ board: ['*.....', '......', ...smallBoard], env: unhurried() });
  player.click(cell(6, 1));
  player.click(cell(1, 1));
  player.press('w');
  await player.reads(/Why row 4, column 3 was safe: 1-1 pattern/);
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
  await player.reads(/Run: minesweeper-tui train --lesson 1-1.*retry or quit:/);
});

test('a player who has yet to win sees the share cleared improve', async () => {
  const home = scratchFolder();
  const folders = foldersFor(home);
  const rows = ['*.....', '......', ...smallBoard];
  storeGame(folders, '20260314-091502-a', play(gameOn(rows), 'reveal 6 1', 'reveal 1 1'));
  storeGame(folders, '20260314-091502-b', play(gameOn(rows), 'reveal 6 1', 'reveal 4 3', 'reveal 4 1'));
  const player = await launch({ home, args: ['resume'] });
  await player.reads('Paused');
  player.press('p');
  player.click(cell(1, 1));
  await player.reads('Your best yet: 31% cleared, up from 25%.');
  player.press('t', '2');
  await player.reads('Cleared 28% over the last 2 games');
});

test('a first loss is compared with nothing, and a worse one with the best', () => {
  expect([[40], [40, 70, 55]].map(describeClearing)).toEqual([undefined, 'Your best so far is 70% cleared.']);
});
