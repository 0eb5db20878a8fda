import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingsOf } from '../../src/game/player.js';
import { foldersFor } from '../../src/storage/folders.js';
import { eventLine, headerLine, layoutLine } from '../../src/storage/games/game-file.js';
import { gamePath } from '../../src/storage/games/names.js';
import { run } from '../support/binary.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { clockAt, midday } from '../support/clock.js';
import { fileText, LOST, SETTINGS, store } from '../support/game-files.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { launch } from '../support/player.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { wonReplay } from '../support/won-replay.js';

function won(timeMs) {
  const game = play(gameOn(smallBoard), 'reveal 4 1');
  for (const [index, isMine] of game.layout.mineAt.entries()) {
    if (!isMine) game.play({ kind: 'reveal', row: Math.floor(index / 6), col: index % 6, timeMs });
  }
  return game;
}

/** Twelve wins that get quicker, a misread cell, and a needless guess. */
function homeOfARegular() {
  const folders = foldersFor(scratchFolder());
  const wins = Array.from({ length: 12 }, (_, index) => won(30_000 - 2000 * index));
  const losses = [['reveal 2 4'], ['reveal 4 5']].map((moves) =>
    play(gameOn(smallBoard), 'reveal 4 1', ...moves),
  );
  mkdirSync(folders.finished);
  for (const [index, { layout, moves }] of [...wins, ...losses].entries()) {
    const startedAt = new Date(index * 1e6).toISOString();
    const header = headerLine({ startedAt, settings: settingsOf(layout), origin: 'dealt', seed: '' });
    writeFileSync(
      gamePath(folders.finished, `game-${index}`),
      header + layoutLine(layout) + moves.map(eventLine).join(''),
    );
  }
  return { home: `${folders.finished}/..`, folders };
}

test('charts show times falling, in ASCII too, and the best for a 3BV can be reviewed', async () => {
  const player = await launch({ ...homeOfARegular(), args: ['--ascii'] });
  player.press('t', '2');
  await player.reads(/17.00 s over the last 10 wins.*3BV\/s.*Win rate 86% over the last 14 games/);
  expect(player.text).toMatch(/^[ -~\n]+$/);
  const timeRows = player.lines
    .map((line) => line.slice(1, -1))
    .filter((line) => line.includes('|'))
    .slice(0, 4);
  const starts = timeRows.map((line) => line.search(/[-_"]/)).filter((x) => x >= 0);
  expect(starts.length).toBeGreaterThan(1);
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));

  await player.clickOn('Best');
  await player.reads(/Best 8.00 s, .* for each 3BV.* 1 of 1 \S+ \S+ won 8.00 s/);
  player.press('enter');
  await player.reads('Review');
});

test('losses are split by cause once, and a key drills the weakest technique', async () => {
  const { home, folders } = homeOfARegular();
  const attempt = (technique, outcome) =>
    `${JSON.stringify({ format: 1, at: '2028-03-01T11:00:00Z', technique, outcome, timeMs: 4000 })}\n`;
  writeFileSync(folders.answersFile, attempt('1-1', 'right') + attempt('hole', 'wrong'));
  const player = await launch({ home, env: midday() });
  player.press('t', '4');
  await player.reads(/Needed guess \S+ 0, .* Needless guess \S+ 1, or 50% Misread pattern \S+ 1, or 50%/);
  const analysed = readFileSync(folders.lossesFile, 'utf8');
  player.press('escape');
  await player.reads('Height');
  player.press('t', '4');
  await player.reads(/2 lost games.*Hole pattern \S+ 0 of 1 right, weakest/);
  expect(readFileSync(folders.lossesFile, 'utf8')).toBe(analysed);
  player.press('x');
  await player.reads('Lesson Hole pattern');
});

test('the calendar marks each first attempt on its weekday, and plays a past day', async () => {
  const folders = foldersFor(scratchFolder());
  mkdirSync(folders.daily);
  const attempts = {
    '2027-12-31': { outcome: 'lost' },
    '2028-02-27': { outcome: 'won', helped: true },
    '2028-02-28': { outcome: 'won' },
    '2028-02-29': { outcome: 'won' },
  };
  for (const [date, attempt] of Object.entries(attempts)) {
    const stored = { format: 1, gameId: date, helped: false, timeMs: 9000, percentCleared: 50, ...attempt };
    writeFileSync(`${folders.daily}/${date}.json`, JSON.stringify(stored));
  }
  const player = await launch({ home: `${folders.daily}/..`, env: clockAt('2028-03-01T12:00Z') });
  await player.reads('not played yet (medium), streak 2');
  player.press('t', '5');
  await player.reads(/Streak 2 now, 2 at best February 2028 March 2028 .* 27~ .* 28√ 29√/);
  const columnOf = (text) => player.lines.find((line) => line.includes(text)).indexOf(text);
  expect([columnOf('27~'), columnOf('29√')]).toEqual([columnOf('Su '), columnOf('Tu ')]);
  player.press(...Array(3).fill('left'));
  await player.reads(/November 2027 December 2027 .* 31×/);
  player.press(...Array(6).fill('right'));
  await player.reads('February 2028 March 2028');
  player.press('up', 'pageup');
  await player.reads(/Daily 2028-02-22, medium: not played yet\..* practice/);
  player.press('enter');
  await player.reads('Minesweeper Daily 2028-02-22, medium, practice');
  player.press('t', '5');
  await player.clickOn('27~');
  await player.reads('Minesweeper Daily 2028-02-27, evil, practice');
});

test('in a small window cut lines end in dots, and the skills scroll', async () => {
  const player = await launch({ ...homeOfARegular(), cols: 50, rows: 16 });
  player.press('t', '1');
  await player.reads(/Recent .*\.\.\. \/ all games .* Started/);
  expect(player.shows('1 of 14')).toBe(false);
  player.press('4');
  await player.reads('page 1 of');
  expect(player.shows('Mine count')).toBe(false);
  player.press('end');
  await player.reads('Mine count');
});

test('the pace of recent games ends in what would save the most, on screen and in print', async () => {
  const { home } = homeOfARegular();
  const player = await launch({ home });
  player.press('t', '6');
  await player.reads(
    /last 12 games that got at least halfway took 19.00 s on average\. .*Patterns \S+ 19.00 s/,
  );
  const advice = /Seeing patterns as quickly as single numbers would save the most: 19.00 s a game\./;
  await player.reads(advice);
  expect((await runHere(['stats', '--pace'], { home })).stdout).toMatch(advice);
  expect((await runJsonHere(['stats', '--json', '--pace'], { home }))[0].pace).toMatchObject([
    { width: 6, games: 12, pattern: 228_000 },
  ]);
});

test('years of imported games are narrowed, sorted, charted by date and reviewed', async () => {
  const home = scratchFolder();
  const replays = [3000, 1000, 2000].map((timeMs, year) => wonReplay(timeMs, 'Ada', `1.6.${2015 + year}`));
  run(['import', '--me', 'Ada', folderWith(replays)], { home });
  const player = await launch({ home });
  player.press('t', '1');
  await player.reads(/1 mine Imported 3 games, 3 won, from 2015-06-01 to 2017-06-01 .* 1 of 3 2017-06-01/);
  player.press('>', '>');
  await player.reads(/by time .* 1 of 3 2016-06-01 12:00 won 1.00 s .* imported/);
  player.press('/', '/');
  await player.reads(/losses .* No game fits/);
  await player.clickOn('losses');
  player.press('@', '@', '@');
  await player.reads(/all games @ 2017 .* 1 of 1 2017-06-01/);
  player.press('2');
  await player.reads('2.00 s in the only win');
  player.press('@', '@', '@');
  await player.reads(/all time .* 2015 2016 2017/);
  expect(player.shows('Win rate')).toBe(false);
  player.press('1', 'enter');
  await player.reads('Review 1x5, 1 mine, by Ada');
});

test('the statistics open on an overview, and rules are a filter on the page of a size', async () => {
  const home = scratchFolder();
  for (const [hour, guesses] of ['normal', 'strict', 'strict'].entries()) {
    const header = {
      format: 3,
      startedAt: `2028-03-01T0${hour}:00:00.000Z`,
      settings: { ...SETTINGS, guesses },
    };
    store(foldersFor(home).finished, `game-${hour}`, fileText(LOST, header));
  }
  const player = await launch({ home, env: midday() });
  player.press('t');
  await player.reads(
    /Today 3 games, 0 won Daily board Not played yet.* Expert - - - .* strict guesses - - 0 of 2 won/,
  );
  player.press('1');
  await player.reads(/4x6, 3 mines # all rules Played 3 ranked/);
  player.press('#');
  await player.reads(/# first click any, strict guesses Played 2 ranked/);
  player.press('#', '#');
  await player.reads('Played 3 ranked');
});

test.each([
  [2, ''],
  [3, 'Today: 3 games, 3 won.'],
])('leaving after %i games prints %j', async (count, line) => {
  const player = await launch({ args: ['--height', '1', '--width', '2', '--mines', '1'], env: midday() });
  for (let game = 0; game < count; game++) player.press('enter', 'n');
  await player.quit();
  expect(player.text.trim()).toBe(line);
});
