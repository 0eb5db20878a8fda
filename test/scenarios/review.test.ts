import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { steadyClock, unhurried } from '../support/clock.js';
import { clickReports, launch } from '../support/player.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { scratchFile } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

const OPENED = ['......', '......', '1122..', '   1..'];

/** An opening, a needless guess, a safe move and a blunder, with no wait that the review could mark. */
async function lost() {
  const player = await launch({ board: smallBoard, env: steadyClock().env });
  for (const target of [cell(4, 1), cell(3, 5), cell(2, 1), cell(2, 4)]) player.click(target);
  await player.reads('Blunder: row 2, column 4 was provably a mine.');
  return player;
}

test('v opens on the fatal move, and steps, jumps and explains', async () => {
  const player = await lost();
  player.press('v');
  await player.reads(/Open \(2,4\) Blunder.* 2 mistakes, 0 needed guesses\./);
  expect(player.text).not.toContain('Chance of surviving');
  player.press('left');
  await player.reads('Open (2,1) Safe');
  player.press('home', 'tab');
  await player.reads(/Open \(3,5\) Needless guess: 50% risk, while row \d, column \d was safe/);
  await player.sees({ board: OPENED.with(1, '....+.') });
  player.press('o');
  await player.reads('Row 3, column 5: 50% chance');
  player.press('o', 'i');
  await player.reads(/\(1\/\d+\) .*could be a mine or safe: its risk is 50%/);
  player.press('a');
  await player.reads('is safe');
});

test('a poor guess is named after the loss, and the review marks the better cell', async () => {
  const player = await launch({
    board: ['.*......', '*.......', '....*...', '......*.', '.*...*..', '...*...*'],
    env: unhurried(),
  });
  for (const target of [cell(1, 1), cell(1, 2)]) player.click(target);
  const verdict = 'Poor guess: 66.7% risk. Row 1, column 8 had only 13.6%.';
  await player.reads(verdict);
  player.press('v');
  await player.reads(`Open (1,2) ${verdict}`);
  await player.sees({ board: ['2......?', ...Array(5).fill('........')] });
});

test('the timeline marks the mistakes and can be clicked, and Space plays to the end', async () => {
  const player = await lost();
  await player.quit();
  const review = await launch({ args: ['replay'], home: player.home });
  await review.reads(/─!─+!─/);
  await review.clickOn('!─');
  await review.reads('Move 2/4');
  review.press('up', 'space');
  await review.reads(/2x.*Game Over Blunder/);
  review.press('escape');
  expect(await review.exits()).toBe(0);
});

test('taking over and undoing are practice, and the result stays in history', async () => {
  const player = await lost();
  const [original] = storedGames(player.home);
  player.press('u');
  await player.sees({ status: 'playing', open: 10 });
  player.press('v', 'right', 'enter', 'enter', 'k', 'k', 'enter');
  await player.sees({ board: OPENED.with(1, '1.....') });
  await player.quit();
  expect(storedGames(player.home)).toMatchObject([
    original,
    { ranked: false, outcome: 'unfinished' },
    { ranked: false },
  ]);
});

test('the history list opens a review', async () => {
  const player = await lost();
  player.press('t', '1');
  await player.reads('1 of 1');
  player.press('enter');
  await player.reads('Move 1/4');
});

test("a file's name and player stay text on screen", async () => {
  const replay = 'Player: {red-fg}\x1b[5m玩\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n';
  const review = await launch({ args: ['replay', scratchFile('a\x1b[2J', replay)] });
  await review.reads('a?[2J, by {red-fg}?[5m玩');
});

test.skipIf(!hasSamples)("an Expert win's running figures and their keys fit one line of 80", async () => {
  const review = await launch({ args: ['replay', samplePath('games/v4_exp.evf')] });
  review.press('d', 'd', 'end');
  await review.reads('You Win!');
  await review.waitFor(() => /3BV 152\/152 .* d pace$/m.test(review.text));
});

test.skipIf(!hasSamples)("another program's replay opens, with its question marks", async () => {
  const review = await launch({ args: ['replay', samplePath('games/beg_marks_on.avf')] });
  await review.reads(/mistakes?\b.* guess(es)?\./);
  for (let move = 2; !review.board.join('').includes('?'); move++) {
    review.press('right');
    await review.reads(`Move ${move}/`);
  }
  review.press('end');
  await review.reads(/15\.08 s.*You Win!/);
});

test.each(['i', 'w', 'o'])(
  '%s gives no risk for the first cell, which may have been promised safe',
  async (key) => {
    const player = await launch({ args: ['--level', 'expert', '--seed', 'first'] });
    player.press('enter', 'v', key);
    await player.reads('Nothing is open yet');
    expect(player.shows('%')).toBe(false);
  },
);

test('the way back stays in a footer that is too long for 80 columns', async () => {
  const player = await lost();
  for (const keys of [['v'], ['i'], ['i'], ['escape', 'o']]) {
    player.press(...keys);
    await player.settles();
    expect(player.lines.at(-1)).toMatch(/Esc (back|close) .*\? help +q quit/);
  }
});

test('the review keeps running figures, finds the waste, gives the pace and plays the fewest clicks', async () => {
  const moves = ['reveal 4 1', 'flag 2 2', 'chord 3 4', 'chord 3 1', 'flag 2 4', 'reveal 2 6'];
  const game = scratchFile('game.rawvf', writeRawvf(play(gameOn(smallBoard), ...moves).record));
  const review = await launch({ args: ['replay', game] });
  review.press('d', 'd');
  await review.reads(/─\*─.* 3BV 0\/9 3BV\/s - Clicks 0/);
  review.press('*');
  await review.reads(/3BV 1\/9 3BV\/s 0.50 Clicks 2 Efficiency 50% .* Chord \(3,4\) Wasted/);
  await review.clickOn('wasted');
  await review.reads('Move 3/6');
  review.press('right', 'right');
  await review.reads('Flag (2,4) Unused flag: no chord used it.');
  review.press('d');
  await review.reads(
    /ZiNi 7 Fewest 7 1 wasted click and 1 unused flag\. Travel 0.00 s .* would save the most/,
  );
  review.press('g');
  await review.reads('fewest clicks: 7');
  review.press('end');
  await review.reads(/3BV 9\/9 Clicks 7 You Win!/);
  review.press('escape', 'escape');
  await review.reads('Unused flag: no chord used it.');
});

test('a game with an unused flag and no wasted click has nothing marked or called waste', async () => {
  const { record } = play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 2', 'reveal 2 6');
  const review = await launch({ args: ['replay', scratchFile('game.rawvf', writeRawvf(record))] });
  review.press('d', 'd', 'right');
  await review.reads('Unused flag');
  expect(review.text).not.toMatch(/wast|\*/i);
  review.press('d');
  await review.reads(/1 unused flag\..*would save the most/);
  expect(review.text).not.toMatch(/wast|\*/i);
});

test.each([
  ['beside a panel', 4, 6, 80, 24],
  ['on Expert', 16, 30, 80, 24],
  ['on a board that fills the height', 21, 9, 80, 24],
  ['on a board that scrolls', 60, 90, 160, 40],
])(
  '%s, the timeline spans the window from the first move to the end',
  async (_, height, width, cols, rows) => {
    const board = Array.from({ length: height }, (_, row) => (row === 1 ? '*' : '').padEnd(width, '.'));
    const { record } = play(gameOn(board), 'reveal 3 1', 'reveal 1 5');
    const review = await launch({
      args: ['replay', scratchFile('game.rawvf', writeRawvf(record))],
      cols,
      rows,
    });
    await review.reads('Move 1/2');
    const y = review.lines.findIndex((line) => line.includes('─'.repeat(20)));
    expect(y).toBeGreaterThan(0);
    expect(review.lines[y]).toMatch(new RegExp(`^\\S{${cols}}$`));
    review.type(clickReports('left', { x: cols - 1, y }));
    await review.reads(/ End /);
    review.type(clickReports('left', { x: 0, y }));
    await review.reads('Move 1/2');
  },
);
