import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { foldersFor } from '../../src/storage/folders.js';
import { listAll } from '../../src/storage/games/find-games.js';
import { readGameFile } from '../../src/storage/games/game-file.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { rebindableTables } from '../../src/tui/keys/keymaps.js';
import { run } from '../support/binary.js';
import { picture } from '../support/boards.js';
import { midday } from '../support/clock.js';
import { GraphicsModel } from '../support/graphics-model.js';
import { launch, mouseReport } from '../support/player.js';
import { rounds } from '../support/soak.js';
import { storedGames } from '../support/stored.js';
import { until } from '../support/until.js';

const ROUNDS = Number(process.env.STRESS_ROUNDS ?? rounds(13, 39));
const EVENTS_PER_ROUND = 80;
/** Taken from the tables, so that a new key is stressed too. */
const CHARACTERS = new Set(
  Object.values(rebindableTables)
    .flat()
    .flatMap(({ keys: { quit, ...others } }) => Object.values(others).flat())
    .filter((key) => key.length === 1),
);
const NAMED = 'up down left right home end pageup pagedown tab S-tab backspace space enter escape f2';
/** Those that move a game on come more often. */
const FAVOURED = 'f f i o u x space enter enter enter';
const KEYS = [...CHARACTERS, ...NAMED.split(' '), ...FAVOURED.split(' ')];
/** From the board, the keys that open each screen and what it then shows. Rounds begin on these in turn. */
const SCREENS = [
  [[], 'Mines'],
  [['s'], 'New game'],
  [['s', 's'], 'Ask before new'],
  [['s', 'x'], 'The path'],
  [['s', 'x', 'home', 'enter'], 'Tutorial'],
  [['s', 'x', 'home', 'down', 'enter'], 'Lesson'],
  [['s', 'x', 'end', 'enter'], 'n skip'],
  [['s', 'x', 'end', 'up', 'up', 'enter'], 'Puzzle 1'],
  [['s', 'd'], 'Daily 2'],
  [['t', '2'], 'Statistics'],
  [['t', '4'], 'Why you lose'],
  [['t', '5'], 'Daily board'],
  [['?'], 'Help'],
];
const ROUNDS_BETWEEN_KILLS = 6;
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

async function backToBoard(player) {
  await resize(player, [200, 50]);
  for (let depth = 0; depth === 0 || !/Minesweeper +\S/.test(player.lines[0]); depth++) {
    expect(depth, `screens to close over\n${player.linesSoFar.join('\n')}`).toBeLessThan(50);
    player.press('escape');
    await player.settles();
    if (!player.isFullScreen)
      expect.fail(`It ended with code ${await player.exits()}: ${player.text.trim()}`);
  }
}

/** Random keys can end several games within one tick of the file system's clock, so the last one is not unique. */
function latestGames(home) {
  const files = listAll(foldersFor(home), expect.unreachable).map(({ path }) => ({
    path,
    modified: statSync(path).mtimeMs,
  }));
  const latest = Math.max(...files.map(({ modified }) => modified));
  return files.filter(({ modified }) => modified === latest).map(({ path }) => readGameFile(path).game);
}

/** Kills it in the middle of a burst of input, and takes up the store that it left. */
async function killAndGoOn(player, random) {
  player.output = '';
  for (let event = 0; event < EVENTS_PER_ROUND; event++) randomEvent(player, random);
  player.type('\x0c');
  await until(() => player.output !== '');
  await player.kill('SIGKILL');
  const { home } = player;
  expect(run(['stats'], { home })).toMatchObject({ status: 0, stderr: '' });
  const isResumable = storedGames(home).some(({ outcome }) => outcome === 'unfinished');
  return launch({
    home,
    env: midday(),
    graphics: player.graphics && new GraphicsModel(),
    args: isResumable ? ['resume'] : ['--level', 'intermediate'],
  });
}

async function resize(player, [cols, rows]) {
  player.resize(cols, rows);
  await player.settles();
}

/** Pictures cover just the cells in view, or nothing if no board is on screen. */
function expectPicturesOnBoardAlone({ graphics, grid, text }) {
  expect(graphics.faults).toEqual([]);
  expect(graphics.images.size).toBeLessThanOrEqual(128);
  expect(graphics.tiles.length, text).toBe(grid ? grid.rows * grid.cols : 0);
}

test.each(['characters', 'pictures'])(
  'in %s, random input, resizes and kills on every screen break nothing, and the stored game replays to what is on screen',
  async (tiles) => {
    const random = seededRandom(`stress ${process.env.TEST_SEED ?? 1}`);
    let player = await launch({
      args: ['--level', 'intermediate', '--quick-numbers', '--guesses', 'forgiving'],
      env: midday(),
      graphics: tiles === 'pictures' ? new GraphicsModel() : undefined,
    });
    let compared = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const [keys, sign] = SCREENS[round % SCREENS.length];
      player.press(...keys);
      await player.reads(sign);
      if (player.graphics?.images.size > 0) expectPicturesOnBoardAlone(player);
      await resize(player, SIZES[random(SIZES.length)]);
      if (round % ROUNDS_BETWEEN_KILLS === ROUNDS_BETWEEN_KILLS - 1)
        player = await killAndGoOn(player, random);
      for (let event = 0; event < EVENTS_PER_ROUND; event++) randomEvent(player, random);
      await backToBoard(player);

      // Esc puts any odds away, and a move makes sure that the game on screen has been stored lately.
      player.press('escape', ...(player.shows('Paused') ? ['p'] : []), 'f', 'f', ...'----');
      await player.settles();
      if (!/[1-8]/.test(player.board.join()) || /[▲▼◄►] \d+( *$| [▼ ])/m.test(player.text)) continue;
      // A loss ticks a covered cell that was safe, which is no part of the game.
      const board = player.board.map((row) => (player.status === 'lost' ? row.replace('+', '.') : row));
      expect(
        latestGames(player.home).map((game) => picture(game)),
        player.text,
      ).toContainEqual(board);
      if (player.graphics?.images.size > 0) expectPicturesOnBoardAlone(player);
      compared++;
    }
    expect(compared).toBeGreaterThan(ROUNDS / 5);
    expect(await player.quit()).toBe(0);
    expect(loadHistory(foldersFor(player.home)).problems).toEqual([]);
  },
  60_000 + ROUNDS * 5000,
);
