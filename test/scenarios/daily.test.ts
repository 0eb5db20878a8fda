import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { Game } from '../../src/game/game.js';
import { run, runJson } from '../support/binary.js';
import { cell, play } from '../support/boards.js';
import { clockAt, stoppedClock } from '../support/clock.js';
import { runHere } from '../support/in-process.js';
import { pinnedOn } from '../support/pinned-daily.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';

const TODAY = '2028-03-01';
const { layout } = pinnedOn(TODAY);
const at = (index) => `${(index >> 4) + 1} ${(index % 16) + 1}`;
const mine = layout.mineAt.indexOf(1);
const today = () => clockAt(`${TODAY}T12:00Z`);
const stats = (home, env = today()) => runJson(['stats', '--json'], { home, env })[0];
const plainDaily = (home) => launch({ args: ['daily', '--plain'], home, env: today() });

/** The lines that win once the start is open. */
function winningLines() {
  const game = play(Game.replay({ layout }), 'reveal 9 9');
  const lines = [];
  for (const [index, isMine] of layout.mineAt.entries()) {
    if (isMine || !game.grid.canOpen(index >> 4, index % 16)) continue;
    play(game, `reveal ${at(index)}`);
    lines.push(`${at(index)}\n`);
  }
  return lines.join('');
}

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago', ...inSoak('UTC', 'Australia/Lord_Howe')])(
  'generate --daily prints the pinned boards in %s',
  (TZ) => {
    for (const date of ['2028-01-03', '2028-04-02']) {
      const board = writeTextBoard({ layout: pinnedOn(date).layout, start: cell(9, 9) });
      expect(run(['generate', '--daily', date], { env: { TZ } }).stdout).toBe(board);
    }
  },
);

test.each([
  ['Pacific/Kiritimati', '2028-03-02'],
  ['Pacific/Pago_Pago', '2028-02-29'],
])('today in %s is %s', (zone, date) => {
  expect(run(['daily'], { env: clockAt('2028-03-01T10:30Z', zone) }).stdout).toContain(`Daily ${date}`);
});

test.each([
  ['daily --date 2027-02-29', 'There is no 2027-02-29'],
  ['generate --daily tomorrow', 'YYYY-MM-DD'],
  ['generate --daily 2028-03-01 --level expert', 'cannot go with any other option'],
  ['generate --daily 2028-03-01 --no-guess', 'cannot go with any other option'],
  ['--grade easy daily', '--grade does not apply to daily'],
])('%s is wrong usage', async (line, message) => {
  expect(await runHere(line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('on a pipe it is practice, and spends no attempt', () => {
  const home = scratchFolder();
  const { stdout } = run(['daily'], { home, env: today(), input: `9 9\n${winningLines()}` });
  expect(stdout).toMatch(/You Win!\nMinesweeper daily 2028-03-01 \(medium\): won in [\d.]+ s \(practice\)\n/);
  expect(stats(home)).toMatchObject({ games: [], records: [], daily: { streak: 0, bestStreak: 0 } });
});

test('in plain mode the attempt begins at the start, survives a kill, and ends in a streak', async () => {
  const first = await plainDaily();
  const { home } = first;
  first.type(`${at(mine)}\n`);
  await first.reads('Everyone starts the daily board at row 9, column 9.');
  first.type('9 9\nhint\n');
  await first.reads('A hint shows in your result');
  const other = run(['daily'], { home, env: today() });
  expect(other.stdout).toContain('open in another copy');
  await first.kill('SIGKILL');

  const second = await plainDaily(home);
  second.type(winningLines());
  await second.reads(
    /Minesweeper daily 2028-03-01 \(medium\): won in [\d.]+ s \(resumed\)\s+minesweeper-tui daily --date 2028-03-01/,
  );
  second.type('quit\n');
  await second.exits();
  expect(stats(home)).toMatchObject({
    games: [{ daily: TODAY, grade: 'medium', outcome: 'won', ranked: true, resumed: true }],
    records: [{ grade: 'medium' }],
    daily: { streak: 1, bestStreak: 1 },
  });
  expect(run(['stats'], { home, env: today() }).stdout).toMatch(
    /\nDaily board\n {2}Today +2028-03-01, medium: won in .*\n.* 1 day, 1 won .*\n {2}Streak +1 now, 1 at best\n/,
  );
  expect(stats(home, clockAt('2028-03-03T12:00Z')).daily).toEqual({ streak: 0, bestStreak: 1 });
});

test('in plain mode the result is given once, whatever is played after it', async () => {
  const player = await launch({ args: ['daily', '--no-grid'], env: today() });
  player.type(`9 9\n${at(mine)}\nretry\n${at(mine)}\nnew\nquit\n`);
  expect(await player.exits()).toBe(0);
  expect(player.output.match(/GameOver!/g)).toHaveLength(2);
  expect(player.output.match(/Minesweeper daily .*/g)).toEqual([
    expect.stringMatching(/lost after .* cleared$/),
  ]);
});

test('the full screen opens on the start, and prints the result once it is given back', async () => {
  const player = await launch({ args: ['daily'], env: today() });
  await player.sees({ cursor: cell(9, 9) });
  player.press('enter');
  player.click({ row: mine >> 4, col: mine % 16 });
  await player.sees({ status: 'lost' });
  const [cleared] = /\d+% cleared/.exec(player.text);
  await player.quit();
  await player.reads(/Minesweeper daily 2028-03-01 \(medium\): lost after [\d.]+ s, /);
  expect(player.shows(`s, ${cleared}`)).toBe(true);
  expect(player.emulator.buffer.active.type).toBe('normal');
});

test('the dialog starts the daily board, leads back to it, and then shows how it went', async () => {
  const player = await launch({ env: today() });
  await player.reads('d Daily board not played yet (medium)');
  await player.clickOn('Daily board');
  await player.reads(`Daily ${TODAY}, medium. The first attempt counts.`);
  player.click(cell(1, 1));
  await player.reads('Everyone starts the daily board at row 9, column 9.');
  player.click(cell(9, 9));
  await player.waitFor(() => player.open > 0);
  const { board } = player;
  player.press('s');
  await player.reads('Daily board unfinished');
  player.press('d');
  await player.sees({ board });
  player.click({ row: mine >> 4, col: mine % 16 });
  await player.sees({ status: 'lost' });
  player.press('s');
  await player.reads('Daily board lost today');
  player.press('d');
  await player.reads('Practice. Your first attempt: lost after');
});

test('the dialog and the calendar turn to the new day at midnight, with no key pressed', async () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/format-2/daily', import.meta.url), join(home, 'daily'), { recursive: true });
  rmSync(join(home, 'daily', `${TODAY}.json`));
  const { env, set } = stoppedClock('2028-02-29T23:59:59.800Z');
  const [dialog, calendar] = await Promise.all([launch({ home, env }), launch({ home, env })]);
  calendar.press('t', '5');
  await dialog.reads('Daily board lost today');
  await calendar.reads('Today 2028-02-29');
  set(`${TODAY}T00:00Z`);
  await dialog.reads('Daily board not played yet');
  await calendar.reads('Today 2028-03-01');
});

test('turning to the daily board keeps a game in play, and leaving the attempt says that it is kept', async () => {
  const player = await launch({ args: ['--level', 'expert'], env: today() });
  player.press('enter', 's', 'd', 'enter', 'n');
  await player.reads('Your daily attempt is kept');
  expect(stats(player.home).games.map(({ outcome }) => outcome)).toEqual(['unfinished', 'unfinished']);
});

test("the dialog sees through a later win that a sync tool has copied over the day's loss", async () => {
  const [home, elsewhere] = [scratchFolder(), scratchFolder()];
  for (const [where, hour, lines] of [
    [home, '09', `${at(mine)}\n`],
    [elsewhere, '11', winningLines()],
  ]) {
    const player = await launch({
      args: ['daily', '--no-grid'],
      home: where,
      env: clockAt(`${TODAY}T${hour}:00Z`),
    });
    player.type(`9 9\n${lines}quit\n`);
    await player.exits();
  }
  cpSync(join(elsewhere, 'daily'), join(home, 'daily'), { recursive: true });
  cpSync(join(elsewhere, 'games'), join(home, 'games'), { recursive: true });
  await (await launch({ home, env: today() })).reads(/Daily board lost/i);
});

test('what format 2 stored opens whole', async () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/format-2', import.meta.url), home, { recursive: true });
  const expected = JSON.parse(readFileSync(join(home, 'expected-stats.json'), 'utf8'));
  expect(stats(home)).toMatchObject(expected);
  rmSync(join(home, 'index.cache'));
  expect(stats(home)).toMatchObject(expected);
  await (await plainDaily(home)).reads('Your first attempt goes on.');
});
