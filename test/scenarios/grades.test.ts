import { expect, test } from 'vitest';
import { run, runJson } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { referenceGrade } from '../support/reference-grader.js';
import { scratchFile } from '../support/scratch.js';
import { gameOnDisk, storedGames } from '../support/stored.js';

const size = (height, width, mines) => `--height ${height} --width ${width} --mines ${mines}`.split(' ');

test.each(['easy', 'medium', 'hard', 'evil'])(
  'analyze finds that generate --grade %s keeps its word',
  async (grade) => {
    const options = ['--level', 'intermediate', '--grade', grade, '--count', '2', '--seed', 'word'];
    const boards = scratchFile('boards.txt', (await runHere(['generate', ...options])).stdout);
    const report = { noGuess: true, grade };
    expect(await runJsonHere(['analyze', '--json', boards])).toMatchObject([report, report]);
    expect((await runHere(['analyze', boards])).stdout).toContain(`Its grade is ${grade}: `);
  },
);

test('a board that needs a guess has a null grade, and one with no start has none', () => {
  const [guess, startless] = runJson(['analyze', '--json', '-'], { input: 'S..*\n....\n\n...*\n....\n' });
  expect(guess).toMatchObject({ noGuess: false, grade: null });
  expect(startless).not.toHaveProperty('grade');
});

test.each([
  [['--grade', 'evil', ...size(5, 5, 3)], 1, 'The nearest grade it can have is hard. Use --grade hard.'],
  [['--grade', 'easy', ...size(2, 2, 1)], 1, 'leave out --grade for an ordinary board'],
  [['--grade', 'cruel'], 2, '--grade must be one of none, easy, medium, hard, evil'],
  [['--grade', 'easy', '--first-click', 'any'], 2, '--grade easy always has --first-click opening'],
])('generate %j says why it cannot', async (args, status, message) => {
  expect(await runHere(['generate', '--seed', 'why', ...args])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('plain mode offers the nearest grade when the deal fails, and opens the same cell', () => {
  const { stdout } = run(['--grade', 'evil', ...size(5, 5, 3)], { input: '1 1\nyes\n' });
  expect(stdout).toMatch(
    /number: 1 1\nNo evil board .*\nPlay a hard board instead\? .* yes\nOpened .*\n.*\n.*\n 1 {5}/,
  );
});

test('plain mode offers it before the game where that is known, and takes no for an answer', () => {
  const play = (input) => run(['--grade', 'hard', ...size(1, 9, 1)], { input }).stdout;
  expect(play('no\n')).toMatch(/^No hard board .*\nPlay an easy board instead\? Type yes or no: no\n$/);
  expect(play('yes\n1 1\n')).toMatch(/yes\nThere are a total .* 1 1\nOpened \d cells.*\nThere are a total /s);
});

test('a graded game has its grade from the cell clicked, and is stored with it', async () => {
  const player = await launch({ args: ['--level', 'beginner', '--grade', 'hard'] });
  player.click(cell(2, 8));
  await player.waitFor(() => player.open > 0, 'an opening');
  await player.quit();
  const { home } = player;
  expect(referenceGrade(gameOnDisk(home).layout, cell(2, 8))).toBe('hard');
  expect(storedGames(home)).toMatchObject([{ noGuess: true, grade: 'hard', daily: null, ranked: true }]);
  expect((await runHere(['stats'], { home })).stdout).toContain('Beginner, no-guess hard');
});

test('on the full screen a size that cannot have the grade offers the nearest, and opens the same cell', async () => {
  const player = await launch({ args: ['--grade', 'evil', ...size(1, 12, 1)] });
  player.press('enter');
  await player.reads(/The nearest grade it can have is easy.*Enter to play an easy board instead\./);
  player.press('enter');
  await player.waitFor(() => player.open > 0);
  await player.reads('no-guess easy');
  expect(storedGames(player.home)).toMatchObject([{ grade: 'easy', ranked: true }]);
});
