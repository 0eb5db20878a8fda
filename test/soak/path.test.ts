import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { run } from '../support/binary.js';
import { positionFrom } from '../support/boards.js';
import { launch } from '../support/player.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { gameOnDisk } from '../support/stored.js';

const ARGS = ['--ascii'];

function makeProvedMove(player) {
  const rows = player.board.map((row) => row.replaceAll(' ', '0'));
  const position = positionFrom(rows, player.mines + rows.join('').replace(/[^F]/g, '').length);
  const { chances } = computeOdds(position);
  const safe = chances.indexOf(0);
  const mine = chances.findIndex((chance, index) => chance === 1 && !position.flags.includes(index));
  player.click(cellAt(position, safe >= 0 ? safe : mine), safe >= 0 ? 'left' : 'right');
}

/** It reads the mines from the game's file, so it makes no guess that a rule could move them for. */
async function win(player) {
  player.click({ row: 4, col: 4 });
  await player.waitFor(() => player.open > 0);
  while (player.status === 'playing') {
    const { layout, position } = gameOnDisk(player.home);
    const { open } = player;
    const safe = position.numbers.findIndex((number, index) => number < 0 && !layout.mineAt[index]);
    player.click(cellAt(layout, safe));
    await player.waitFor(() => player.open > open);
  }
}

/** Does whatever is on screen, until a "Next" line comes. Returns what that offers. */
async function playOn(player) {
  while (true) {
    await player.waitFor(() => player.grid || player.shows('g Next: '));
    const title = player.lines[0];
    const next = /g Next: (.*?) *[|]?$/m.exec(player.text);
    if (next) return next[1];
    if (title.includes('Minesweeper')) await win(player).then(() => player.reads('g Next: '));
    else if (title.includes('Lesson') || player.shows('Enter next')) player.press('enter');
    else makeProvedMove(player);
  }
}

test('someone who has never won is led from the first lesson to Expert', async () => {
  const player = await launch({ args: ARGS, cols: 160, rows: 45 });
  player.press('g', 'escape');
  await player.reads('The lesson "All mines"');
  const offers = [];
  while (offers.at(-1) !== 'puzzles') {
    player.press('g');
    expect(offers.push(await playOn(player)), offers.join('; ')).toBeLessThan(40);
  }
  expect(offers.slice(-3)).toEqual(['win forgiving Expert', 'win Expert', 'puzzles']);
  player.press('s', 'x');
  await player.reads('21 of 21 steps done');
});

test.skipIf(!hasSamples)('someone with an archive of Expert wins starts at the end', async () => {
  const home = scratchFolder();
  run(['import', samplePath('games/v4_exp.evf')], { home });
  await (await launch({ home })).reads('Learn to play');
  const [{ player: name }] = JSON.parse(run(['stats', '--json'], { home }).stdout).games;
  run(['import', '--me', name], { home });
  const player = await launch({ home, args: ARGS, cols: 160, rows: 45 });
  await player.reads('g Next Puzzles');
  player.press('g');
  expect(await playOn(player)).toBe('puzzles');
});
