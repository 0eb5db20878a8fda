import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { midday } from '../support/clock.js';
import { runJsonHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

const SET = ['train', '--technique', '1-2', '--seed', 'screens', '--count', '3'];
const fromJson = ({ row, col }) => cell(row, col);
const attemptsOf = ({ home }) =>
  readFileSync(join(home, 'attempts.jsonl'), 'utf8')
    .trim()
    .split(/\n+/)
    .map((line) => JSON.parse(line).outcome);

/** The set on screen past its lesson, and the same drills as a script gets them. */
async function drilling() {
  const drills = await runJsonHere([...SET, '--json']);
  const player = await launch({ args: [...SET, '--ascii'] });
  await player.reads('Lesson');
  player.press('n');
  await player.sees({ board: drills[0].rows.map((row) => row.replaceAll('0', ' ')) });
  return { player, drills };
}

test('Enter on an open cell of a drill says why nothing happens, and is no answer', async () => {
  const { player, drills } = await drilling();
  const row = drills[0].rows.findIndex((cells) => /\d/.test(cells));
  await player.goTo({ row, col: drills[0].rows[row].search(/\d/) });
  player.press('enter');
  await player.reads(/already open|flags? beside it/);
  expect(existsSync(join(player.home, 'attempts.jsonl'))).toBe(false);
});

describe('the tutorial', () => {
  test('is one key from the dialog, can be won by mouse, and stores no game', async () => {
    const player = await launch();
    await player.clickOn('Learn to play in a minute');
    await player.reads('Step 1 of 7');
    player.click(cell(1, 1));
    await player.reads('A blank touches no mine');
    player.click(cell(1, 1));
    await player.reads('Finding a mine');
    player.click(cell(3, 4));
    await player.reads('That is a mine!');
    player.click(cell(3, 4), 'right');
    player.click(cell(4, 4));
    player.click(cell(5, 4), 'right');
    await player.reads('Chording');
    player.click(cell(4, 4));
    player.click(cell(5, 5));
    await player.sees({ status: 'won' });
    player.press('enter');
    await player.reads('Minesweeper Beginner');
    await player.quit();
    expect(storedGames(player.home)).toEqual([]);
  });

  test('is the next step until it has been opened', async () => {
    const player = await launch();
    await player.clickOn('Learn to play');
    await player.reads('Step 1 of 7');
    player.press('escape');
    await player.reads('g Next The lesson "All mines"');
    await player.quit();
    await (await launch({ home: player.home })).reads('g Next The lesson "All mines"');
  });
});

test('the menu says when drills are due, until they are done', async () => {
  const home = scratchFolder();
  const miss = {
    format: 1,
    at: '2026-03-14T09:00:00Z',
    technique: 'all-mines',
    outcome: 'wrong',
    timeMs: 900,
  };
  writeFileSync(join(home, 'attempts.jsonl'), `${JSON.stringify(miss)}\n`);
  const player = await launch({ home, env: midday() });
  player.press('x');
  await player.reads('0 of 1 right, due');
  player.press('x');
  await player.reads('Drill 1 of 8');
  player.press('a', 'escape');
  await player.reads('Summary');
  player.press('escape');
  await player.reads(/All mines \S+ 0 of \d right All found/);
});

describe('a set', () => {
  test('takes a right answer, shows a solution, skips, and ends with a summary', async () => {
    const { player, drills } = await drilling();
    player.click(fromJson(drills[0].mineCells[0]), 'right');
    await player.reads(/Right, in [\d.]+ s/);
    player.press('enter');
    await player.reads('Drill 2 of 3');
    player.press('a', 'a');
    await player.waitFor(() => /[*+]/.test(player.board.join('')));
    player.press('enter');
    await player.reads('Drill 3 of 3');
    await player.clickOn('skip');
    await player.reads(/Summary.* 1 of 2 right.*1 skipped/);
    player.press('escape');
    await player.reads(/1-2 pattern \S+ 1 of 2 right/);
    await player.quit();
    expect(attemptsOf(player)).toEqual(['right', 'shown']);
    expect(storedGames(player.home)).toEqual([]);
  });

  test('says why an answer is wrong, and counts only the first', async () => {
    const { player, drills } = await drilling();
    const mine = fromJson(drills[0].mineCells[0]);
    await player.goTo(mine);
    player.press('enter');
    await player.reads(/Wrong: that is a mine.*\(2\/\d+\)/);
    player.click(mine, 'right');
    await player.reads(/0 of 1 right.* Right /);
    expect(attemptsOf(player)).toEqual(['wrong']);
  });

  test('still says where to look once a wrong answer has been explained', async () => {
    const { player, drills } = await drilling();
    await player.goTo(fromJson(drills[0].mineCells[0]));
    player.press('enter');
    await player.reads(/Wrong: that is a mine.*\(2\/\d+\)/);
    const steps = Number(/\(2\/(\d+)\)/.exec(player.text)[1]);
    player.press(...Array(steps - 2).fill('i'));
    await player.reads('i hint');
    player.press('i');
    await player.reads('Look at');
    expect(attemptsOf(player)).toEqual(['wrong']);
  });

  test('that is mixed names the technique only for a hint', async () => {
    const player = await launch({ args: ['train', '--seed', 'screens'] });
    const [{ technique }] = await runJsonHere(['train', '--json', '--seed', 'screens', '--count', '1']);
    const name = new RegExp(technique.replace(/(?<=\D)-/, ' '), 'i');
    await player.reads('Drill 1 of 11');
    expect(player.text).not.toMatch(name);
    player.press('i');
    await player.reads(name);
  });
});

test('a lesson that went badly is offered again, and one that was passed leads to its puzzle', async () => {
  const args = ['train', '--technique', '1-2', '--count', '3', '--seed', 'next'];
  const failing = await launch({ args });
  await failing.reads('Lesson');
  failing.press('n', 'a', 'n', 'a', 'n', 'a', 'n');
  await failing.reads(/0 of 3 right.* g Next: the lesson "1-2 pattern"/);

  const player = await launch({ args });
  player.press('n');
  for (const [nth, { mineCells }] of (await runJsonHere([...args, '--json'])).entries()) {
    await player.reads(`Drill ${nth + 1} of 3`);
    player.click(fromJson(mineCells[0]), 'right');
    player.press('enter');
  }
  await player.clickOn('Next: a "1-2 pattern" puzzle');
  await player.reads('Puzzle: 1-2 pattern');
});

test('a lesson without drills is ticked once it is read', async () => {
  const player = await launch({ args: ['train', '--lesson', 'guessing'] });
  await player.reads('When to guess');
  player.press('n');
  await player.reads('That is the whole lesson. g Next:');
  player.press('escape');
  await player.reads('1 of 21 steps done');
});

test('a step that sets rules leaves the choices alone', async () => {
  const player = await launch({ args: ['train'] });
  await player.clickOn('Win easy Intermediate');
  await player.reads(/Minesweeper Intermediate, no-guess easy/);
  player.press('n');
  await player.waitFor(() => player.lines[0].trim() === 'Minesweeper  Intermediate');
  await player.quit();
  expect(existsSync(join(player.home, 'preferences.json'))).toBe(false);
});

test('a result has a next step, which its key starts', async () => {
  const player = await launch({ board: smallBoard });
  player.click(cell(2, 2));
  await player.reads('g Next: learn to play');
  player.press('g');
  await player.reads('Step 1 of 7');
});

test('one key retries the moment of an avoidable loss', async () => {
  const player = await launch({ board: smallBoard });
  player.click(cell(4, 1));
  player.click(cell(2, 4));
  await player.reads(/x second try .* s size/);
  player.press('x');
  await player.reads('You lost here');
  await player.sees({ open: 8, status: 'playing' });
  player.click(cell(2, 4), 'right');
  await player.reads('Right, in');
  player.press('enter');
  await player.sees({ status: 'lost' });
  await player.quit();
  expect(storedGames(player.home).map(({ outcome }) => outcome)).toEqual(['lost']);
});

test('the drill of a needless guess names and marks the cell that was guessed', async () => {
  const file = join(scratchFolder(), 'guess.rawvf');
  writeFileSync(file, writeRawvf(play(gameOn(smallBoard), 'reveal 4 1', 'reveal 4 5').record));
  const player = await launch({ args: ['train', file] });
  await player.reads('You lost on a guess here, at row 4, column 5,');
  expect(player.board[3][4]).toBe('?');
  player.click(cell(2, 3));
  await player.reads('Right, in');
  expect(player.board[3][4]).toBe('.');
  await player.quit();
});

test('a right move elsewhere leads back to the spot, and the drill names no file', async () => {
  const rows = ['.....*.', '*...*..', '...*...', '.......', '*......', '.......', '.*....*'];
  const file = join(scratchFolder(), 'blunder.rawvf');
  writeFileSync(file, writeRawvf(play(gameOn(rows), 'reveal 5 6', 'reveal 3 4').record));
  const player = await launch({ args: ['train', file] });
  await player.reads('You lost here');
  expect(player.text).not.toMatch(/rawvf|games read/);
  await player.goTo(cell(7, 7));
  player.press('f');
  await player.reads('Back to the spot');
  expect(player.cursor).toEqual(cell(3, 5));
  player.click(cell(3, 4), 'right');
  await player.reads('Right, in');
  expect(attemptsOf(player)).toEqual(['right']);
});

test('a folder of replays becomes drills, and its bad files are counted', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.rawvf'), 'not a replay');
  writeFileSync(
    join(folder, 'b.rawvf'),
    writeRawvf(play(gameOn(smallBoard), 'reveal 4 1', 'reveal 2 4').record),
  );
  const player = await launch({ args: ['train', folder] });
  await player.reads('You lost here');
  player.press('n');
  await player.reads('1 of 2 files could not be read');
});

test('a drill outlasts a terminal that is too small for it', async () => {
  const { player } = await drilling();
  const { board } = player;
  player.resize(24, 8);
  await player.reads(/too small.*q quits/);
  player.resize(80, 24);
  await player.sees({ board });
});
