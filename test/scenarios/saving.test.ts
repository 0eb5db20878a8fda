import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { binary, environment, runJson } from '../support/binary.js';
import { cell, picture } from '../support/boards.js';
import { steadyClock } from '../support/clock.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { clickReports, launch, Player } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { gameOnDisk, storedGames } from '../support/stored.js';
import { hasUnixShell } from '../support/unix.js';

const EXPERT = ['--level', 'expert'];

async function inMidGame(options) {
  const player = await launch({ args: EXPERT, ...options });
  player.click(cell(8, 15));
  await player.waitFor(() => player.open > 0);
  return player;
}

test('the dialog offers the unfinished game, which comes back paused', async () => {
  const player = await inMidGame();
  await player.quit();
  const { home } = player;
  const board = picture(gameOnDisk(home));
  const again = await launch({ home });
  await again.clickOn('Resume Expert');
  await again.reads('Paused');
  again.press('p');
  await again.sees({ board });
});

test('the clock survives SIGKILL, thinking time included', async () => {
  const player = await inMidGame();
  await player.letsClockRun(2);
  await player.kill('SIGKILL');
  const again = await launch({ args: ['resume'], home: player.home });
  expect(again.seconds).toBeGreaterThanOrEqual(2);
});

test('killed at random moments, it resumes with every move that was on screen', async () => {
  const random = seededRandom('kill');
  const size = ['--height', '16', '--width', '38', '--mines', '200'];
  let player = await launch({ args: size });
  for (let round = 0; round < rounds(2, 5); round++) {
    // Each round has cells of its own, so that a slow one cannot use up those of the next.
    let flagged = 120 * round;
    const killAt = player.mines - 1 - random(30);
    const flagNext = () =>
      player.send(clickReports('right', player.pointOf(cellAt({ width: 38 }, flagged++))));
    const clicker = setInterval(() => flagged < 120 * (round + 1) && flagNext(), 1);
    await player.waitFor(() => player.mines <= killAt);
    clearInterval(clicker);
    await player.kill('SIGKILL');
    const shown = [...player.board.join('')];

    player = await launch({ args: ['resume'], home: player.home });
    player.press('p');
    await player.reads('f flag');
    const resumed = player.board.join('');
    expect(shown).toContain('F');
    expect(shown.filter((glyph, index) => glyph === 'F' && resumed[index] !== 'F')).toEqual([]);
  }
});

test('of several copies started at once only one resumes a game, and their own games are all kept', async () => {
  const first = await inMidGame();
  const { home } = first;
  await first.kill('SIGKILL');
  const copies = [1, 2, 3].map(
    () => new Player(process.execPath, [binary, 'resume'], { env: environment(home) }),
  );
  for (const copy of copies) await copy.waitFor(() => copy.exit || copy.shows('Paused'));
  expect(copies.filter((copy) => !copy.exit)).toHaveLength(1);

  const others = await Promise.all([inMidGame({ home }), inMidGame({ home })]);
  await Promise.all(others.map((other) => other.quit()));
  expect(storedGames(home)).toHaveLength(3);
});

test.runIf(hasUnixShell).each([
  [
    'a folder that cannot be written',
    'rmdir "$MINESWEEPER_TUI_HOME"; : > "$MINESWEEPER_TUI_HOME"',
    /Cannot save.*unfinished: Not a directory/,
  ],
  ['a disk that takes no more', 'trap "" XFSZ; ulimit -f 0', /Cannot save.*too large/],
])('with %s there is one notice, and play goes on', async (_, prepare, notice) => {
  const script = `${prepare}; exec "$0" "$@"`;
  const player = new Player('bash', ['-c', script, process.execPath, binary, ...EXPERT], {
    env: environment(scratchFolder()),
  });
  await player.reads('Expert');
  player.press('enter');
  await player.reads(notice);
  player.press('n', 'enter', 'end', 'pagedown');
  await player.sees({ cursor: cell(16, 30) });
  expect(player.open).toBeGreaterThan(0);
  expect(player.shows('Cannot save')).toBe(false);
  await player.reads('Expert, not saved');
  expect(await player.quit()).toBe(0);
});

test('a ranked win shows its figures and its record, in the game and in the statistics', async () => {
  const player = await inMidGame();
  const { layout } = gameOnDisk(player.home);
  for (const [index, mine] of layout.mineAt.entries()) {
    if (!mine) player.click(cellAt(layout, index));
  }
  await player.reads(/Time \d+\.\d\d You Win! New record: your first win.* d all figures/);
  player.press('n', 'enter');
  // Games are listed by their start, which must not be the same millisecond.
  await player.settles();
  player.press('n', 'enter', ...'fffffffff', 'n', 'n', 't', '1');
  await player.reads(
    /Played 2 ranked, 0 practice; 1 early restart not counted Won 1, win rate 50% Streak 0 now, 1 at best.* abandoned .* won /,
  );

  const [{ games, records }] = await runJsonHere(['stats', '--json'], { home: player.home });
  expect(games).toMatchObject([
    { outcome: 'won', ranked: true, mines: 99 },
    { outcome: 'abandoned', clicks: 1 },
    { outcome: 'abandoned', clicks: 10 },
  ]);
  expect(records).toMatchObject([
    { height: 16, width: 30, mines: 99, firstClick: 'opening', noGuess: false, gameId: games[0].id },
  ]);
  expect((await runHere(['stats'], { home: player.home })).stdout).toContain('win rate 50%');
});

test('a win on a loaded board is practice', async () => {
  const player = await launch({ board: ['*..', '...', '..S'] });
  player.press('enter');
  player.press('d');
  await player.reads(/You Win! .*3BV\/s - .*Practice, so no record/);
  expect(await runJsonHere(['stats', '--json'], { home: player.home })).toMatchObject([
    { games: [{ ranked: false }], records: [] },
  ]);
});

test.each([
  ['pause', (player) => player.press('p'), (player) => player.press('p'), 'Paused'],
  ['too small a terminal', (player) => player.resize(20, 6), (player) => player.resize(80, 24), 'too small'],
])('%s stops the clock', async (_, stop, goOn, notice) => {
  const clock = steadyClock();
  const player = await inMidGame({ env: clock.env });
  clock.advance(2000);
  stop(player);
  await player.reads(notice);
  clock.advance(30_000);
  goOn(player);
  await player.reads('i hint');
  expect(player.seconds).toBe(2);
  clock.advance(1000);
  player.press('left');
  await player.sees({ seconds: 3 });
  expect(storedGames(player.home)).toMatchObject([{ ranked: true, paused: true }]);
});

test('a board that was undone to its start stays in history, and its retry is practice', async () => {
  const player = await inMidGame();
  player.press('u', 'u', 'r', 'enter');
  await player.reads('Expert, practice');
  await player.quit();
  expect(storedGames(player.home)).toMatchObject([
    { outcome: 'abandoned', ranked: false },
    { ranked: false },
  ]);
});

test('what format 1 stored opens whole', async () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/format-1', import.meta.url), home, { recursive: true });
  const expected = JSON.parse(readFileSync(join(home, 'expected-stats.json'), 'utf8'));
  expect(runJson(['stats', '--json'], { home })[0]).toMatchObject(expected);

  const player = await launch({ home });
  await player.reads(/Height 9 .* Width 9 .* Resume 4x6, 3 mines at 7 s/);
  player.press('r', 'p');
  await player.sees({ board: ['......', '1F2...', '1122..', '   1..'] });
});
