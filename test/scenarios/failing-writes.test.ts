import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { loadAnswers } from '../../src/storage/training/answers.js';
import { run, runJson } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { clockAt } from '../support/clock.js';
import { breakWrites, mendWrites, setLimit } from '../support/faults.js';
import { frontEnds, homeWithRankedGame } from '../support/front-ends.js';
import { pinnedOn } from '../support/pinned-daily.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';
import { hasTool } from '../support/tools.js';

const hasPrlimit = hasTool('prlimit', ['--version'], 'failing writes');
const [[, fullScreen]] = frontEnds;

const recordsIn = (home) => runJson(['stats', '--json'], { home })[0].records;

describe.skipIf(!hasPrlimit)('a win while writes fail', () => {
  async function unsavedWin() {
    const player = await fullScreen.resume(homeWithRankedGame());
    breakWrites(player);
    await fullScreen.win(player);
    expect(player.lines[0]).toContain('not saved');
    return player;
  }

  test('is written at exit, even after another game was begun', async () => {
    const player = await unsavedWin();
    player.press('n');
    await player.reads(/not saved.*f flag/);
    mendWrites(player);
    expect(await player.quit()).toBe(0);
    expect(player.text.trim()).toBe('');
    expect(storedGames(player.home)).toMatchObject([{ id: 'game', outcome: 'won', ranked: true }]);
    expect(readdirSync(join(player.home, 'unfinished'))).toEqual([]);
  });

  test('is not resumed from the part that was written', async () => {
    const player = await unsavedWin();
    player.press('n', 't', '1');
    await player.reads('Enter resume');
    player.press('r');
    await player.reads('still waiting to be saved');
  });

  test('is written as soon as they work, with no key pressed', async () => {
    const player = await unsavedWin();
    mendWrites(player);
    await player.waitFor(() => !player.lines[0].includes('not saved'));
    await player.kill('SIGKILL');
    expect(recordsIn(player.home)).toMatchObject([{ gameId: 'game' }]);
  });
});

test.skipIf(!hasPrlimit)('a daily attempt that was played while writes failed stays the first', async () => {
  const env = clockAt('2028-03-01T12:00Z');
  const mine = pinnedOn('2028-03-01').layout.mineAt.indexOf(1);
  const player = await launch({ args: ['daily'], env, cols: 200 });
  const { home } = player;
  breakWrites(player);
  player.press('enter');
  player.click({ row: mine >> 4, col: mine % 16 });
  await player.sees({ status: 'lost' });
  expect(player.lines[0]).toContain('not saved');
  mendWrites(player);
  await player.waitFor(() => !player.lines[0].includes('not saved'));
  await player.kill('SIGKILL');
  expect(storedGames(home)).toMatchObject([{ daily: '2028-03-01', outcome: 'lost', ranked: true }]);
  expect(run(['daily'], { home, env }).stdout).toContain('Your first attempt: lost');
});

describe.skipIf(!hasPrlimit)('an answer to a drill while writes fail', () => {
  async function unsavedAnswer() {
    const args = ['train', '--plain', '--technique', '1-1', '--count', '2'];
    const player = await launch({ args, cols: 200, rows: 200 });
    breakWrites(player);
    player.type('solution\r');
    await player.reads('not being saved');
    return player;
  }

  test('is written at exit', async () => {
    const player = await unsavedAnswer();
    mendWrites(player);
    await player.kill('SIGTERM');
    expect(loadAnswers(foldersFor(player.home)).entries).toMatchObject([{ outcome: 'shown' }]);
  });

  test('or else the exit says so', async () => {
    const player = await unsavedAnswer();
    await player.kill('SIGTERM');
    expect(player.shows(/answers to drills could not be saved\..*too large/)).toBe(true);
  });
});

describe.skipIf(!hasPrlimit).each(frontEnds)('while writes fail in %s', (_, frontEnd) => {
  async function expectToResume(home) {
    expect(storedGames(home)).toMatchObject([{ outcome: 'unfinished' }]);
    const player = await frontEnd.resume(home);
    await frontEnd.win(player);
    await frontEnd.quit(player);
    expect(storedGames(home)).toMatchObject([{ id: 'game', outcome: 'won', ranked: true }]);
  }

  test('the exit says what is unsaved, and the rest can be resumed', async () => {
    const player = await frontEnd.resume(homeWithRankedGame());
    breakWrites(player);
    await frontEnd.win(player);
    expect(await frontEnd.quit(player)).toBe(0);
    expect(player.shows(/1 game could not be saved in full\..*too large/)).toBe(true);
    await expectToResume(player.home);
  });

  test.each(['--fsize=0:', '--nofile=0:'])(
    'under %s, a killed game resumes from what was stored',
    async (limit) => {
      const player = await frontEnd.resume(homeWithRankedGame());
      setLimit(player, limit);
      await frontEnd.lose(player);
      await player.kill('SIGKILL');
      await expectToResume(player.home);
    },
  );

  test('a game that is left with no move made stays ranked', async () => {
    const player = await frontEnd.resume(homeWithRankedGame());
    breakWrites(player);
    await frontEnd.quit(player);
    expect(storedGames(player.home)).toMatchObject([{ outcome: 'unfinished', ranked: true }]);
  });

  test('a game that catches up stays ranked', async () => {
    const player = await frontEnd.resume(homeWithRankedGame());
    breakWrites(player);
    frontEnd.open(player, cell(1, 1));
    await player.reads('Cannot save');
    mendWrites(player);
    await frontEnd.win(player);
    await frontEnd.quit(player);
    expect(recordsIn(player.home)).toMatchObject([{ gameId: 'game' }]);
  });
});

describe.each(frontEnds)('on a read-only store, %s', (_, frontEnd) => {
  /** Permissions do not bind root, so the system's refusal is put in from outside. */
  const READ_ONLY = `
    const fs = require('node:fs');
    const errno = -require('node:os').constants.errno.EROFS;
    for (const name of ['renameSync', 'writeFileSync', 'appendFileSync', 'truncateSync', 'rmSync']) {
      fs[name] = () => { throw Object.assign(new Error('EROFS'), { code: 'EROFS', errno }); };
    }`;

  test('resumes a game and plays on unsaved', async () => {
    const env = { NODE_OPTIONS: `--require ${scratchFile('read-only.cjs', READ_ONLY)}` };
    const player = await frontEnd.resume(homeWithRankedGame(), { env });
    await frontEnd.win(player);
    expect(await frontEnd.quit(player)).toBe(0);
    expect(player.shows(/could not be saved.*Read-only/)).toBe(true);
  });
});
