// Writes the parts of docs/ that come from the product: the key tables, and a picture of a real game.
import { writeFileSync } from 'node:fs';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { findHint } from '../../src/solver/explain/hint.js';
import { cell } from '../support/boards.js';
import { pictureOf } from '../support/picture.js';
import { launch } from '../support/player.js';
import { cleanUp } from '../support/scratch.js';
import { gameOnDisk } from '../support/stored.js';
import { KEYS_PAGE, keysPage } from './keys-page.js';

writeFileSync(KEYS_PAGE, keysPage());

const player = await launch({ args: ['--level', 'expert', '--no-guess', '--seed', 'picture'] });
let next = cell(8, 15);
for (let isSingle = true; isSingle || player.open < 170; ) {
  const { open } = player;
  player.click(next);
  await player.waitFor(
    () =>
      player.open > open &&
      player.cursor.row === next.row &&
      player.open === gameOnDisk(player.home).grid.openCount,
  );
  next = findHint(gameOnDisk(player.home).position, next);
  isSingle = next.steps.every(({ numbers }) => numbers.length === 1);
}

const { position } = gameOnDisk(player.home);
const { chances } = computeOdds(position);
const mines = [...chances.keys()].filter((index) => chances[index] === 1);
for (const index of mines) player.click(cellAt(position, index), 'right');
await player.sees({ mines: 99 - mines.length });
player.press('i');
await player.reads('is safe:');
writeFileSync(new URL('../../docs/screenshot.png', import.meta.url), pictureOf(player));
await cleanUp();
