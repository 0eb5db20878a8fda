import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { frontEnds, homeWithRankedGame } from '../support/front-ends.js';
import { runHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

const [[, fullScreen]] = frontEnds;

describe.each(frontEnds)('in %s', (_, frontEnd) => {
  test('a backup of a game that was since lost is no second game, and the loss stands', async () => {
    const home = homeWithRankedGame();
    const backup = scratchFolder();
    cpSync(join(home, 'unfinished'), backup, { recursive: true });
    const loser = await frontEnd.resume(home);
    await frontEnd.lose(loser);
    await frontEnd.quit(loser);
    cpSync(backup, join(home, 'unfinished'), { recursive: true });
    expect(run(['analyze', 'game'], { home }).stdout).toContain('Lost.');
    expect(run(['resume'], { home }).stderr).toContain('no unfinished game');
    expect(storedGames(home)).toMatchObject([{ id: 'game', outcome: 'lost', ranked: true }]);
  });

  test('a game that is exported while it is played stays ranked', async () => {
    const home = homeWithRankedGame();
    const player = await frontEnd.resume(home);
    expect(run(['export', 'last', '--format', 'mine'], { home })).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^6x4x3\n/),
      stderr: '',
    });
    await frontEnd.win(player);
    await frontEnd.quit(player);
    expect(storedGames(home)).toMatchObject([{ id: 'game', outcome: 'won', ranked: true }]);
  });
});

test.each([
  ...['text', 'mbf', 'mine', 'rawvf', 'id'].map((format) => `export --format ${format}`),
  'analyze last --fewest --pace',
  'replay',
  'train last --json',
])('%s takes an unfinished ranked game, and only reads it', async (command) => {
  const home = homeWithRankedGame();
  const folder = join(home, 'unfinished');
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const before = contents();
  expect((await runHere(command.split(' '), { home })).status).toBe(0);
  expect(contents()).toEqual(before);
});

test('the statistics show no 3BV for a game in play', async () => {
  const { stdout } = await runHere(['stats'], { home: homeWithRankedGame() });
  expect(stdout).toMatch(/unfinished +0.00 s +- +- +-/);
});

test('a review in mid-game makes it practice, after a warning', async () => {
  const player = await fullScreen.resume(homeWithRankedGame());
  player.press('v');
  await player.reads('A review makes this game practice');
  player.press('v');
  await player.reads('take over');
  await player.quit();
  expect(storedGames(player.home)).toMatchObject([{ ranked: false }]);
});

test('the statistics resume a ranked game in play, in place of reviewing it', async () => {
  const player = await launch({ home: homeWithRankedGame() });
  player.press('t', '1');
  await player.reads('Enter resume');
  player.press('enter');
  await player.sees({ status: 'paused' });
});
