import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

const playOn = (rows, input) => run(['--board', scratchFile('board.txt', rows.join('\n'))], { input }).stdout;

test("the dialogue is the brief's, and end of input quits cleanly", () => {
  expect(run([], { input: '3\n10\n' })).toEqual({
    status: 0,
    stderr: '',
    stdout: `Enter the height of the grid: 3
Enter the width of the grid: 10
There are a total of 10 mines in the mine field.
    1  2  3  4  5  6  7  8  9 10
 1  .  .  .  .  .  .  .  .  .  .
 2  .  .  .  .  .  .  .  .  .  .
 3  .  .  .  .  .  .  .  .  .  .
Pick a spot to check for a mine.
First enter the row number then the column number: \n`,
  });
});

test('a win prints the board and then You Win!', () => {
  expect(playOn(['*..', '...'], '1,3\r\n2\r\n1')).toMatch(/ 1 {2}F {2}1 +\n 2 {2}1 {2}1 +\nYou Win!\n$/);
});

test('a loss prints GameOver! and then the board with its mines', () => {
  expect(playOn(['*.*', '...'], 'flag 2 2\n1 1\n1 2\n')).toMatch(
    /GameOver!\nThere are .*\n.*\n 1 {2}! {2}\. {2}\*\n 2 {2}\. {2}X {2}\.\n$/,
  );
});

test('a bad size is explained and asked for again', () => {
  const { stdout } = run([], { input: 'ten\n0\n1001\n2\n5\n3\n4\n' });
  expect(stdout.match(/The height must be a whole number from 1 to 1000/g)).toHaveLength(3);
  expect(stdout).toContain('A 2x5 grid has 10 cells, too few for 10 mines');
  expect(stdout).toContain(' 3  .  .  .  .\n');
});

test.each([
  ['5 1', 'Row 5 is off the board: rows run from 1 to 4.'],
  ['1 0', 'Column 0 is off the board'],
  ['2 two', '"two" is not a whole number'],
  ['2 2 2', 'That is 3 numbers'],
  ['flag', 'Give a row and a column'],
  ['undo', 'There is nothing to undo.'],
  ['\x1b[31m', '"?[31m" is not'],
])('the bad line %j is explained and dropped, and the game goes on', (line, message) => {
  const output = playOn(smallBoard, `${line}\n4 1\n`);
  expect(output).toContain(message);
  expect(output).toContain(' 3  1  1  2  2  .  .');
  expect(output).not.toContain('\x1b');
});

test('picking an open number chords, and undo takes back a fatal move', () => {
  expect(playOn(smallBoard, '4 1\n2 2\nundo\nflag 2 2\n3 2\n')).toMatch(
    /GameOver!.* 2 {2}1 {2}F {2}2 {2}\./s,
  );
});

test('hint and odds answer in words and as a table', () => {
  const output = playOn(smallBoard, '4 1\nhint\nodds\n');
  expect(output).toMatch(/Row \d, column \d is safe: /);
  expect(output).toMatch(/ 2 ok \*\* ok \*\* ok/);
});

test('a board too wide to print shows the part around the last move, and says so', () => {
  const { stdout } = run(['--height', '3', '--width', '1000', '--mines', '900'], {
    input: '2 500\nshow 1 1000\n',
  });
  expect(stdout).toContain('too wide to print. Showing rows 1 to 3 and columns 485 to 515.');
  expect(stdout).toContain('columns 970 to 1000.');
});

test('with no no-guess board to be had it says so, and offers an ordinary one', () => {
  const { stdout } = run(['--height', '2', '--width', '2', '--mines', '1', '--no-guess'], {
    input: '1 1\nyes\n',
  });
  expect(stdout).toMatch(/No board that needs no guess.*ordinary board.* 1 {2}1 {2}\./s);
});

test('a piped game stores nothing', () => {
  const home = scratchFolder();
  run([], { input: '10\n10\n5 5\n', home });
  expect(readdirSync(home)).toEqual([]);
});

test('at a terminal it writes no escape codes, warns before a hint, and keeps the game through Ctrl-C', async () => {
  const player = await launch({ args: ['--level', 'expert'], env: { TERM: 'dumb' }, cols: 120 });
  player.type('8 8\rodds\rflag 1 1\rhint\r');
  await player.reads('A hint makes this game practice');
  player.press('C-c');
  expect(await player.exits()).toBe(130);
  expect(player.output).not.toContain('\x1b');
  expect(storedGames(player.home)).toMatchObject([{ outcome: 'unfinished', ranked: true }]);
});

test.each(['Quit', 'q', 'EXIT'])('%s leaves when a side or a column is asked for', (word) => {
  for (const before of ['10\n', '10\n10\n5\n']) {
    const { status, stdout } = run([], { input: `${before}${word}\n5 5\n` });
    expect([status, stdout.trimEnd().endsWith(`: ${word}`)]).toEqual([0, true]);
  }
});
