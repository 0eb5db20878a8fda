import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { cell, smallBoard } from '../support/boards.js';
import { midday } from '../support/clock.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { fiftyFifty } from '../support/refereed-games.js';
import { scratchFile } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

/** A sealed 50/50 at each end. Their mines are in the top row. */
const TWO_FIFTY_FIFTIES = ['*...*', '.....'];
const WITH_LUCKY_GUESS = ['*.....', ...smallBoard];
/** The size of Expert, which leaves four lines for the result at 80x24, with a sealed 50/50 in a corner. */
const WIDE = ['*..', '...', '**.', ...Array(13).fill('...')].map((row) => row.padEnd(30, '.'));

const piped = (board, rule, input) =>
  run(['--board', scratchFile('board.txt', board.join('\n')), '--guesses', rule], { input }).stdout;

test('a saved guess says nothing, and lasts through a kill, an undo, the review and a retry', async () => {
  const player = await launch({ board: TWO_FIFTY_FIFTIES, args: ['--guesses', 'forgiving'] });
  player.click(cell(1, 3));
  player.click(cell(1, 1));
  await player.sees({ board: ['11 1.', '.1 1.'], status: 'playing' });
  expect(player.prose).not.toMatch(/guess(?!es)|luck/i);
  await player.kill('SIGKILL');

  const again = await launch({ args: ['resume'], home: player.home });
  again.press('p');
  await again.sees({ board: ['11 1.', '.1 1.'] });
  again.press('u');
  again.click(cell(2, 1));
  again.click(cell(1, 5));
  await again.reads(/You Win!.*2 guesses were needed\. Chance of surviving under normal rules: 25%\./);
  expect(storedGames(player.home)).toMatchObject([{ guesses: 'forgiving', outcome: 'won', clicks: 3 }]);
  expect((await runHere(['export', 'last', '--format', 'text'], { home: player.home })).stdout).toBe(
    '*.S..\n....*\n',
  );
  expect((await runHere(['analyze', 'last'], { home: player.home })).stdout).toContain(
    'Played with forgiving guesses. 2 guesses were needed.',
  );

  again.press('v');
  await again.reads('Move 1/3');
  again.press('right', 'enter');
  await again.reads('forgiving guesses, practice');
  again.click(cell(1, 1));
  await again.sees({ board: ['11 1.', '.1 1.'], status: 'playing' });
  again.press('r');
  await again.sees({ open: 0 });
  again.click(cell(1, 3));
  again.click(cell(2, 1));
  await again.sees({ board: ['.1 1.', '11 1.'], status: 'playing' });
});

test('a strict loss shows a safe cell and why, and is then a drill', async () => {
  const player = await launch({ board: WITH_LUCKY_GUESS, args: ['--guesses', 'strict'] });
  player.click(cell(5, 1));
  player.click(cell(1, 2));
  await player.reads(/Game Over.*That guess was needless\. Row 3, column 3 was safe\..*1-1 pattern.*is safe/);
  expect(player.board[2][2]).toBe('+');
  player.press('escape');
  await player.reads(/cleared.*Needless guess: row 3, column 3 was safe\..*No guess was needed/);
  expect(await runJsonHere(['train', '--json', 'last'], { home: player.home })).toHaveLength(1);
});

test('the mine that went off stays in view, though the proof is about it', async () => {
  const player = await launch({ board: smallBoard, args: ['--guesses', 'forgiving'] });
  player.click(cell(4, 1));
  player.click(cell(2, 2));
  await player.reads('That move had to hit a mine. Row 2, column 3 was safe.');
  expect(player.board[1].slice(0, 3)).toBe('x!+');
});

test('a chord of a quick number is judged by itself', () => {
  // The 1 in row 3 flags its mine. The chord of the 2 above it then trusts the player's flag in the 50/50.
  const board = scratchFile('board.txt', ['*...', '....', '**..', '....'].join('\n'));
  const input = '1 4\n4 2\nflag 2 1\nflag 3 1\n3 3\n';
  const outcome = (rule) => run(['--board', board, '--quick-numbers', '--guesses', rule], { input }).stdout;
  expect(outcome('normal')).toContain('Row 1, column 1 is a mine.');
  expect(outcome('forgiving')).toContain('You Win!');
});

test('below Expert at 80x24, the whole result fits', async () => {
  const player = await launch({ board: WIDE, args: ['--guesses', 'strict'] });
  for (const place of [cell(10, 10), cell(1, 1)]) player.click(place);
  await player.reads(/You Win!.*no record\..*1 guess was needed\..*rules: 50%\./);
});

test('plain mode plays both rules on a pipe, and leaves the normal one as the brief has it', () => {
  expect(piped(fiftyFifty, 'forgiving', '1 4\n1 1\n')).toMatch(
    /You Win!.*1 guess was needed.*rules: 50%\.\n$/s,
  );
  expect(piped(WITH_LUCKY_GUESS, 'strict', '5 1\n1 2\n')).toMatch(
    /GameOver!.*Row 3, column 3 is safe: the technique is "1-1 pattern"\.\nThe 1 at \(4,1\)/s,
  );
  expect(piped(fiftyFifty, 'normal', '1 4\n1 1\n')).not.toMatch(/guess/i);
});

test('the rule is chosen in the settings, is remembered, and spares the daily board', async () => {
  const player = await launch({ board: fiftyFifty });
  player.click(cell(1, 4));
  player.click(cell(1, 1));
  await player.sees({ status: 'lost' });
  player.press('s', 's');
  await player.clickOn('forgiving');
  await player.reads('your guess never hits a mine');
  player.press('escape', 'b', 'enter');
  await player.reads('Beginner, forgiving guesses');
  await player.quit();
  const preferences = JSON.parse(readFileSync(join(player.home, 'preferences.json'), 'utf8'));
  expect(preferences).toEqual({ format: 1, settings: { guesses: 'forgiving' } });

  const again = await launch({ home: player.home, env: midday() });
  await again.reads('s Settings Forgiving guesses');
  again.press('d');
  await again.reads('f flag');
  expect(again.lines[0]).toMatch(/Daily(?!.*guesses)/);
  const overruled = await launch({ home: player.home, args: ['--guesses', 'normal'] });
  expect(overruled.text).not.toContain('forgiving');
});
