import { describe, expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { run } from '../support/binary.js';
import { clockAt } from '../support/clock.js';
import { pinnedOn } from '../support/pinned-daily.js';
import { launch } from '../support/player.js';
import { gameOnDisk } from '../support/stored.js';

test('a game gives its ID only once it is over, and that ID is what export prints', async () => {
  const player = await launch({ args: ['--level', 'expert'] });
  player.press('enter', 'c');
  await player.reads('can be copied once the game is over');
  expect(player.clipboard).toBeUndefined();

  const { layout } = gameOnDisk(player.home);
  player.click(cellAt(layout, layout.mineAt.indexOf(1)));
  await player.sees({ status: 'lost' });
  player.press('c');
  await player.reads("Copied the board's ID");
  expect(player.clipboard).toMatch(/^30x16:0,0,m[\da-f]{120}$/);
  expect(run(['export', '--format', 'id'], { home: player.home }).stdout).toBe(`${player.clipboard}\n`);
});

test('a daily board copies its result first, and then its ID', async () => {
  const mine = pinnedOn('2028-03-01').layout.mineAt.indexOf(1);
  const player = await launch({ args: ['daily'], env: clockAt('2028-03-01T12:00Z') });
  player.press('enter');
  player.click({ row: mine >> 4, col: mine % 16 });
  await player.clickOn('copy result');
  await player.reads('Copied your result');
  expect(player.clipboard).toMatch(/^Minesweeper daily 2028-03-01 \(medium\): lost after/);
  player.press('c');
  await player.reads("Copied the board's ID");
  expect(player.clipboard).toMatch(/^16x16:8,8,m/);
});

test('an ID that would pass 16 KiB on its way to the clipboard is not sent', async () => {
  // Seeded, since one click does not win if the mine lies a cell away from an edge.
  const player = await launch({ args: ['--height', '222', '--width', '222', '--mines', '1', '--seed', 'a'] });
  player.press('enter');
  await player.sees({ status: 'won' });
  player.press('c');
  await player.reads('too long to copy');
  expect(player.clipboard).toBeUndefined();
});

describe("a friend's board", () => {
  const ID = '16x16:3,3,mc6ff88411986c9c427c9aa1d07a2a618c1d3663ce9d30104555d716175292582';
  const grade = 'hard';

  test('marks its start and gives its grade, and a loss elsewhere leads back to that start', async () => {
    const player = await launch({ args: ['--board', ID] });
    await player.reads(
      `Start at row 4, column 4: this board marks it as safe. From there logic alone clears it. Its grade is ${grade}`,
    );
    expect([player.board[3][3], player.lines[0]]).toEqual([
      '+',
      expect.stringContaining(`Intermediate, ${grade}`),
    ]);
    const mine = run(['export', ID, '--format', 'text']).stdout.replaceAll('\n', '').indexOf('*');
    player.click({ row: mine >> 4, col: mine % 16 });
    await player.reads(/Game Over.*Only this board's marked start, row 4, column 4, is sure to be safe/);
    player.press('r');
    await player.reads('Start at row 4, column 4');
    expect(player.board[3][3]).toBe('+');
  });

  test('gives its grade in plain mode too', async () => {
    await (await launch({ args: ['--board', ID, '--no-grid'] })).reads(`Its grade is ${grade}`);
  });
});
