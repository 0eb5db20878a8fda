import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readGame } from '../../src/formats/table.js';
import { storedReplays } from '../../src/sources/replay-files.js';
import { periodsOf, within } from '../../src/statistics/selection.js';
import { trendsOf } from '../../src/statistics/trends.js';
import { foldersFor } from '../../src/storage/folders.js';
import { personOf } from '../../src/storage/history/people.js';
import { fileText, LOST } from '../support/game-files.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { launch, start } from '../support/player.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';
import { wonReplay } from '../support/won-replay.js';

const importing = (home, ...args) => runHere(['import', ...args], { home });
const archive = () =>
  folderWith({
    a: wonReplay(3000, 'Ada LovelaceG735'),
    b: wonReplay(4000, 'ada lovelace 889'),
    c: wonReplay(1000, 'Kim'),
  });
const ownersIn = (home) =>
  storedGames(home)
    .map(({ timeMs, mine }) => [timeMs, mine])
    .sort();

test.each([
  ...['Ada LovelaceG735', 'Ada Lovelace 889', 'Ada Lovelace889', 'Ada  Lovelace g12345 '].map((name) => [
    name,
    'Ada Lovelace',
  ]),
  ['ADA LOVELACE889', 'ADA LOVELACE'],
  ['玩家G735', '玩家'],
  ...['Ada 88', 'Ada 123456', '7350', 'G735', ''].map((name) => [name, name]),
])('%j is the person %j', (name, person) => {
  expect(personOf(name)).toBe(person);
});

describe('replays', () => {
  test("are kept by person, and are nobody's until the player says so", async () => {
    const home = scratchFolder();
    expect((await importing(home, archive())).stdout).toMatch(/2 {2}Ada Lovelace\n {2}1 {2}Kim\n.*--me NAME/);
    const [{ importedRecords }] = await runJsonHere(['stats', '--json'], { home });
    expect(importedRecords.map(({ player, timeMs }) => [player.toLowerCase(), timeMs]).sort()).toEqual([
      ['ada lovelace', 3000],
      ['kim', 1000],
    ]);
    const { stdout } = await runHere(['stats', '--pace'], { home });
    expect(stdout).toMatch(/imported, by Kim\n.*Their last/s);
    expect([stdout.includes('Your'), storedReplays(foldersFor(home))]).toEqual([false, []]);
  });

  test("become the player's with --me, now and later", async () => {
    const home = scratchFolder();
    expect((await importing(home, '--me', 'Ada Lovelace 123', '--me', 'Countess')).status).toBe(0);
    await importing(home, archive(), folderWith({ d: wonReplay(5000, 'Countess') }));
    expect(ownersIn(home)).toEqual([
      [1000, false],
      [3000, true],
      [4000, true],
      [5000, true],
    ]);
    expect(storedReplays(foldersFor(home))).toHaveLength(3);
  });

  test('are asked about at a terminal, and the answer can be changed in the statistics', async () => {
    const asked = await launchAsking(['import', archive()]);
    const { home } = asked;
    asked.type('Yes\r');
    await asked.reads('Are the replays by Kim yours?');
    asked.type('\r');
    expect(await asked.exits()).toBe(0);
    expect(ownersIn(home)).toEqual([
      [1000, false],
      [3000, true],
      [4000, true],
    ]);

    const player = await launch({ home });
    player.press('t', '1');
    await player.reads('1 of 2');
    player.press('right');
    await player.reads(/imported, by Kim.*= these are mine/);
    player.press('=');
    await player.reads(/Imported 3 games.*Replays by Kim now count as yours/);
    await player.clickOn('4.00 s');
    player.press('=');
    await player.reads(/Replays by Ada Lovelace no longer count as yours/i);
    await player.quit();
    expect(ownersIn(home)).toEqual([
      [1000, true],
      [3000, false],
      [4000, false],
    ]);
  });

  async function launchAsking(args) {
    const player = start({ args });
    await player.reads('Are the replays by Ada Lovelace yours?');
    return player;
  }

  test('an answer that is neither yes nor no is asked for again', async () => {
    const player = await launchAsking(['import', archive()]);
    player.type('1\r');
    await player.reads(/Ada Lovelace yours\?.* 1 Are the replays by Ada Lovelace yours\?/);
  });

  test('--me says so if none of the replays is by that person', async () => {
    const { stdout } = await runHere(['import', '--me', 'Ada Lovelase', archive()], {
      home: scratchFolder(),
    });
    expect(stdout).toContain('None of these replays is by Ada Lovelase.');
  });

  test('--player takes a person with all their tags, and lists the people if it matches nobody', async () => {
    const home = scratchFolder();
    expect(await runJsonHere(['import', '--json', '--player', 'Ada Lovelace', archive()], { home })).toEqual([
      { imported: 2, duplicates: 0, skipped: 1 },
    ]);
    expect((await importing(home, '--player', 'Ada', archive())).stdout).toMatch(
      /No replay is by Ada\..*Ada Lovelace.*Kim/s,
    );
  });
});

describe("a friend's store", () => {
  const DATE = '2028-02-29';

  function storeWithDaily(time, lines) {
    const id = `20280229-${time}0000-abcdef`;
    const header = { format: 2, origin: 'daily', daily: DATE, startedAt: `${DATE}T${time}:00:00.000Z` };
    const outcome = lines === LOST ? 'lost' : 'abandoned';
    return folderWith({
      [`games/${id}.jsonl`]: fileText(lines, header),
      [`daily/${DATE}.json`]: JSON.stringify({
        format: 1,
        gameId: id,
        outcome,
        helped: false,
        timeMs: 3000,
        percentCleared: 42,
      }),
      'attempts.jsonl': readFileSync(new URL('../storage/attempts-1/attempts.jsonl', import.meta.url)),
    });
  }

  test.each(['Kim', ''])('gives nothing of its own to --player %j', async (name) => {
    const home = scratchFolder();
    await importing(home, '--player', name, storeWithDaily('09', LOST));
    expect(readdirSync(home)).toEqual([]);
  });

  test('names each daily result that it displaces in a merge', async () => {
    const home = storeWithDaily('12', [...LOST.slice(0, -1), { t: 3000, do: 'abandon' }]);
    expect((await importing(home, storeWithDaily('15', LOST))).stdout).not.toContain('Daily');
    expect((await importing(home, storeWithDaily('09', LOST))).stdout).toMatch(
      /Daily 2028-02-29: an earlier attempt \(lost after .*\) replaces this one: abandoned/,
    );
  });

  test.each(['game.jsonl', 'old/games/game.jsonl'])('is not made by a stray %s', async (path) => {
    const home = scratchFolder();
    const daily = readFileSync(join(storeWithDaily('09', LOST), `daily/${DATE}.json`));
    await importing(home, folderWith({ [path]: fileText(LOST), [`${DATE}.json`]: daily }));
    expect(storedGames(home)).toMatchObject([{ imported: true, ranked: false, mine: false }]);
    expect(readdirSync(home)).not.toContain('daily');
  });
});

describe('dates', () => {
  const bare = (timeMs) => writeRawvf(readGame(wonReplay(timeMs), '').record);

  test('an undated replay comes first, is shown so, and stays out of charts, periods and its export', async () => {
    const home = scratchFolder();
    await importing(home, folderWith({ a: wonReplay(1000), b: bare(2000) }));
    const games = storedGames(home);
    expect(games.map(({ dated }) => dated)).toEqual([false, true]);
    const [, lastWeek, , ...years] = periodsOf(games, Date.now());
    expect([within(lastWeek, games), years.map(({ name }) => name)]).toEqual([[], ['2020']]);
    expect(trendsOf(games).timeMs.values).toEqual([1000]);
    expect((await runHere(['stats'], { home })).stdout).toContain('1 won, 1 undated');
    expect((await runHere(['export', games[0].id, '--format', 'rawvf'], { home })).stdout).not.toContain(
      'Timestamp',
    );
  });

  test.each([
    ['bare', 'avf', 'upk'],
    ['upk', 'avf', 'bare'],
    ['avf', 'bare', 'upk'],
  ])('copies that come as %s, %s and %s make one game that knows all', async (...order) => {
    const root = folderWith({
      bare: bare(1000),
      avf: wonReplay(1000),
      upk: bare(1000).replace('classic', 'upk'),
    });
    const home = scratchFolder();
    for (const name of [...order, ...order]) await importing(home, join(root, name));
    const startedAt = new Date(2020, 1, 1, 12).toISOString();
    expect(storedGames(home)).toMatchObject([{ dated: true, startedAt, player: 'Ada', practice: true }]);
    expect(readdirSync(join(home, 'imported'))).toHaveLength(1);
  });

  test.each([
    [
      'Timestamp: 2020-02-01 12:00:00+02:00\nMode: upk',
      { startedAt: '2020-02-01T10:00:00.000Z', dated: true, practice: true },
    ],
    ['Mode: lucky', { dated: false, guesses: 'forgiving' }],
  ])('what release 1.2 imported is mended by its original, with %j', async (lines, facts) => {
    const home = scratchFolder();
    cpSync(new URL('../storage/imported-3', import.meta.url), home, { recursive: true });
    const original = join(scratchFolder(), 'original');
    const { stdout } = await runHere(['export', '--format', 'rawvf'], { home });
    writeFileSync(original, stdout.replace(/Timestamp.*\n/, '').replace('Mode: classic', lines));
    const fileTime = new Date('2020-02-01T12:00:00.000Z');
    utimesSync(original, fileTime, fileTime);
    expect((await importing(home, original)).stdout).toContain('1 file read again');
    expect(storedGames(home)).toMatchObject([{ player: 'Zoë', timeMs: 300_450, ...facts }]);
    expect((await importing(home, original)).stdout).toContain('1 file already in history');
  });
});
