import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { foldersFor } from '../../src/storage/folders.js';
import { loadHistory } from '../../src/storage/history.js';
import { picture } from '../support/boards.js';
import { launch, mouseReport } from '../support/player.js';
import { gameOnDisk } from '../support/stored.js';

const ROUNDS = Number(process.env.STRESS_ROUNDS ?? 25);
const EVENTS_PER_ROUND = 80;
const KEYS = [
  ...'hjklHJKLfffmiioouuvnrstpbegc?-+12'.split(''),
  ...[
    'up',
    'down',
    'left',
    'right',
    'home',
    'end',
    'pageup',
    'pagedown',
    'tab',
    'S-tab',
    'backspace',
    'space',
    'space',
  ],
  ...['enter', 'enter', 'enter', 'enter', 'escape'],
];
const SIZES = [
  [1, 1],
  [26, 9],
  [30, 9],
  [40, 14],
  [80, 24],
  [80, 24],
  [80, 24],
  [120, 40],
  [200, 50],
];

function randomEvent(player, random) {
  const pick = (items) => items[random(items.length)];
  const { cols, rows } = player.emulator;
  // The bottom row is left alone: its quit button would end the run.
  const point = () => ({
    x: Math.floor(cols / 4) + random(Math.ceil(cols / 2)),
    y: random(Math.max(1, Math.min(rows - 1, 8 + random(40)))),
  });
  const roll = random(100);
  if (roll < 55) player.press(pick(KEYS));
  else if (roll < 80) player.click(point(), pick(['left', 'left', 'right', 'middle']));
  else if (roll < 94)
    player.type(
      mouseReport(
        pick(['press', 'release', 'drag']),
        pick(['left', 'right', 'middle', 'wheel-up', 'wheel-down']),
        point(),
      ),
    );
  else player.type(`\x1b[200~${pick(['q\r', '7', '{/}\x1b[A', 'é玩'])}\x1b[201~`);
}

/**
 * Waits until all input so far has been handled. Ctrl-L joins the same queue, and is answered with a full
 * redraw, whose last row is the footer. An Esc that stops a deal drops the queue, so the request is repeated.
 */
async function drain(player) {
  const redrawn = () => player.output.includes('\x1b[2J');
  player.output = '';
  player.type('\x0c');
  await player.waitFor(() => {
    if (!redrawn() && player.shows('Dealing')) player.type('\x0c');
    return redrawn();
  });
  await player.waitFor(() => player.isCaughtUp && player.lines.at(-1).trim() !== '');
}

async function backToBoard(player) {
  await resize(player, [200, 50]);
  for (let depth = 0; depth === 0 || !player.lines.at(-1).includes('n new'); depth++) {
    expect(depth, 'screens to close').toBeLessThan(50);
    await drain(player);
    player.press('escape');
    await drain(player);
  }
}

async function resize(player, [cols, rows]) {
  if (cols === player.emulator.cols && rows === player.emulator.rows) return;
  player.output = '';
  player.resize(cols, rows);
  await player.waitFor(() => player.output.includes('\x1b[2J'));
}

test(
  'random input never crashes it, and the stored game replays to what is on screen',
  async () => {
    const random = seededRandom(`stress ${process.env.TEST_SEED ?? 1}`);
    const player = await launch({ args: ['--level', 'intermediate'] });
    let compared = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await resize(player, SIZES[random(SIZES.length)]);
      for (let event = 0; event < EVENTS_PER_ROUND; event++) randomEvent(player, random);
      await backToBoard(player);

      // A move makes the game on screen the one that was stored last.
      if (player.shows('Paused')) player.press('p');
      player.press(...(player.status === 'playing' ? ['f', 'f'] : []));
      await drain(player);
      const stored = gameOnDisk(player.home);
      player.boardWidth = stored?.grid.width;
      if (player.open === 0 || /[▲▼◄►]/.test(player.text)) continue;
      expect(player.board).toEqual(picture(stored));
      compared++;
      if (round % 100 === 99)
        console.log(
          `Round ${round + 1}:`,
          /VmRSS.*/.exec(readFileSync(`/proc/${player.process.pid}/status`, 'utf8'))[0],
        );
    }
    expect(compared).toBeGreaterThan(ROUNDS / 5);
    expect(await player.quit()).toBe(0);
    expect(loadHistory(foldersFor(player.home)).problems).toEqual([]);
  },
  60_000 + ROUNDS * 5000,
);
