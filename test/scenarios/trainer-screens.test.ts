import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { foldersFor } from '../../src/storage/folders.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { midday } from '../support/clock.js';
import { runJsonHere } from '../support/in-process.js';
import { storeGame } from '../support/lost-games.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';
import { until } from '../support/until.js';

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
    await player.clickOn('A tutorial takes a minute');
    await player.clickOn('How to play');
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
    await player.reads('Height');
    await player.quit();
    expect(storedGames(player.home)).toEqual([]);
  });

  test('is mentioned until it has been opened', async () => {
    const player = await launch();
    await player.clickOn('A tutorial takes a minute');
    await player.clickOn('How to play');
    await player.reads('Step 1 of 7');
    player.press('escape');
    await player.reads('Lessons, easiest first');
    player.press('escape');
    await player.reads('Trainer Lessons and drills');
    await player.quit();
    await (await launch({ home: player.home })).reads('Trainer Lessons and drills');
  });

  test('is mentioned until three games are won', async () => {
    const home = scratchFolder();
    const win = (id) => storeGame(foldersFor(home), id, play(gameOn(['*..', '...', '...']), 'reveal 3 3'));
    for (const id of ['1', '2']) win(id);
    await (await launch({ home })).reads('A tutorial takes a minute');
    win('3');
    const player = await launch({ home });
    await until(() => existsSync(join(home, 'memory.json')));
    expect(JSON.parse(readFileSync(join(home, 'memory.json'), 'utf8')).hasWon).toBe(true);
    await player.reads('Trainer Lessons and drills');
  });
});

test('the first screen says when drills are due, until they are done', async () => {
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
  await player.reads('Trainer Drills are due');
  player.press('x');
  await player.reads('0 of 1 right, due');
  player.press('x');
  await player.reads('Drill 1 of 8');
  player.press('a', 'escape');
  await player.reads('Summary');
  player.press('escape');
  await player.reads('Lessons, easiest first');
  player.press('escape');
  await player.reads('Trainer New here?');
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

test('a lesson ends with the way to the next, and the last with the way to mixed drills', async () => {
  const player = await launch({ args: ['train', '--technique', 'count', '--count', '1'] });
  await player.reads('Lesson');
  player.press('n');
  await player.reads('Drill 1 of 1');
  player.press('n');
  await player.reads('Next lesson: Guessing. Press n');
  player.press('n');
  await player.reads('When to guess');
  player.press(...Array(8).fill('enter'));
  await player.reads(/Guessing, 3 of 3.*The rule/);
  player.press('enter');
  await player.reads('That was the last lesson');
  player.press('n');
  await player.reads('Drill 1 of 11');
});

test("the key for the next lesson does nothing in the trainer's menu", async () => {
  const player = await launch({ args: ['train'] });
  await player.reads('not tried');
  const menu = player.text;
  player.press('n');
  await player.settles();
  expect(player.text).toBe(menu);
  expect(await player.quit()).toBe(0);
});

test('one key retries the moment of an avoidable loss', async () => {
  const player = await launch({ board: smallBoard });
  player.click(cell(4, 1));
  player.click(cell(2, 4));
  await player.reads(/x try that move .* s size/);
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
