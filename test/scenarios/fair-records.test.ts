import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, runJson } from '../support/binary.js';
import { frontEnds, homeWithRankedGame } from '../support/front-ends.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

const [[, fullScreen]] = frontEnds;
const EXPORT = ['export', 'last', '--format', 'mine'];

describe.each(frontEnds)('in %s', (_, frontEnd) => {
  async function winAsPractice(player) {
    await frontEnd.win(player);
    expect(player.shows('Practice, so no record')).toBe(true);
    await frontEnd.quit(player);
  }

  test('a backup of a game that was since lost is practice, and the loss stands', async () => {
    const home = homeWithRankedGame();
    const backup = scratchFolder();
    cpSync(join(home, 'unfinished'), backup, { recursive: true });
    const loser = await frontEnd.resume(home);
    await frontEnd.lose(loser);
    await frontEnd.quit(loser);
    cpSync(backup, join(home, 'unfinished'), { recursive: true });
    expect(run(['analyze', 'game'], { home }).stdout).toContain('Lost.');

    await winAsPractice(await frontEnd.resume(home));
    expect(storedGames(home)).toMatchObject([
      { outcome: 'won', ranked: false },
      { id: 'game', outcome: 'lost', ranked: true },
    ]);
  });

  test('a game that is exported while it is played becomes practice', async () => {
    const home = homeWithRankedGame();
    const player = await frontEnd.resume(home);
    expect(run(EXPORT, { home })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^6x4x3\n/),
      stderr: expect.stringContaining('now practice'),
    });
    await winAsPractice(player);
    expect(storedGames(home)).toMatchObject([{ id: 'game', outcome: 'won', ranked: false }]);
  });

  test('a game that is exported between sittings becomes practice', async () => {
    const home = homeWithRankedGame();
    expect(storedGames(home)).toMatchObject([{ ranked: true }]);
    run(EXPORT, { home });
    expect(storedGames(home)).toMatchObject([{ ranked: false }]);
    await winAsPractice(await frontEnd.resume(home));
    expect(storedGames(home)).toMatchObject([{ id: 'game', outcome: 'won', ranked: false }]);
  });
});

test('exporting a copy of its file makes the game practice too', () => {
  const home = homeWithRankedGame();
  const input = readFileSync(join(home, 'unfinished', 'game.jsonl'));
  expect(run(['export', '-', '--format', 'mine'], { home, input }).status).toBe(0);
  expect(storedGames(home)).toMatchObject([{ ranked: false }]);
});

test('an export that will not overwrite a file costs the game nothing', () => {
  const home = homeWithRankedGame();
  expect(run([...EXPORT, '--output', join(home, 'unfinished', 'game.jsonl')], { home }).status).toBe(1);
  expect(storedGames(home)).toMatchObject([{ ranked: true }]);
});

test("a ranked game's 3BV and openings are left out of the text while it is in play, and stay in the JSON", () => {
  const home = homeWithRankedGame();
  const printed = () => ['stats', 'replay'].map((command) => run([command], { home }).stdout).join('');
  const sealed = printed();
  expect(sealed).toMatch(/unfinished +0.00 s +- +-\s.*hidden until it ends/s);
  expect(sealed).not.toMatch(/3BV \d|\d opening|Efficiency/);
  const [{ bbbv }] = storedGames(home);
  expect(runJson(['analyze', '--json', 'last'], { home })).toMatchObject([{ bbbv, openings: 2 }]);
  run(EXPORT, { home });
  expect(printed()).toMatch(new RegExp(`unfinished +0.00 s +${bbbv} .*3BV 1/${bbbv}.*2 openings`, 's'));
});

describe('the review', () => {
  test('hides a ranked game that is in play until the player gives up its record', async () => {
    const home = homeWithRankedGame();
    const review = await launch({ args: ['replay'], home });
    expect([review.shows('still in play'), review.board]).toEqual([true, undefined]);
    expect(storedGames(home)).toMatchObject([{ ranked: true }]);
    review.press('y');
    await review.reads('take over');
    expect(storedGames(home)).toMatchObject([{ ranked: false }]);
  });

  test('asks the same from the statistics, about the game being played', async () => {
    const player = await fullScreen.resume(homeWithRankedGame());
    player.press('t');
    await player.reads('unfinished');
    player.press('enter');
    await player.reads('still in play');
    player.press('escape');
    await player.reads('Statistics');
    expect(storedGames(player.home)).toMatchObject([{ ranked: true }]);
    player.press('enter', 'y');
    await player.reads('take over');
    player.press('q');
    await player.exits();
    expect(storedGames(player.home)).toMatchObject([{ ranked: false }]);
  });
});

test('the export still works where the game cannot be marked as practice, and says so', () => {
  const home = homeWithRankedGame();
  symlinkSync(join(home, 'no such folder', 'mark'), join(home, 'unfinished', 'game.helped'));
  expect(run(EXPORT, { home })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^6x4x3\n/),
    stderr: expect.stringContaining('could not be made practice'),
  });
});
