import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { claimGame } from '../../src/storage/games/claim.js';
import { savedClock } from '../../src/storage/games/clock.js';
import { gameById, lastGame, latestUnfinished } from '../../src/storage/games/find-games.js';
import { isUnfinished, parseGameFile } from '../../src/storage/games/game-file.js';
import { Journal } from '../../src/storage/games/journal.js';
import { isRanked } from '../../src/storage/games/ranking.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { summariseGame } from '../../src/storage/history/summary.js';
import { MAX_OWN_FILE_BYTES } from '../../src/storage/size-limits.js';
import { Store } from '../../src/storage/store.js';
import { BEGUN, fileText, LAYOUT, LOST, SETTINGS, store } from '../support/game-files.js';
import { scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

const mustNotFail = (problem) => expect.unreachable(problem);
const newFolders = () => foldersFor(scratchFolder());

const begunThen = (...events) => [...BEGUN, ...events.map((event) => ({ t: 2500, do: event }))];

const parse = (lines, changes) => parseGameFile(Buffer.from(fileText(lines, changes)));

describe('a stored game', () => {
  test.each(['hint', 'odds', 'undo'])('is practice after %s', (event) => {
    const stored = parse(begunThen(event));
    expect(summariseGame('id', stored).ranked).toBe(false);
  });

  test.each(['behind', 'shown', 'copied', 'second-attempt'])(
    'that a release made practice as %s stays so',
    (why) => {
      const lines = [...BEGUN, { t: 2500, do: 'hint', why }];
      const daily = parse(lines, { origin: 'daily', daily: '2028-03-01' });
      expect([isRanked(parse(lines)), isRanked(daily)]).toEqual([false, false]);
      expect(daily.origin).toBe(why === 'behind' || why === 'shown' ? 'daily' : 'loaded');
    },
  );

  test.each(['seeded', 'loaded', 'retry', 'takeover'])('is practice if its origin is %s', (origin) => {
    expect(summariseGame('id', parse(BEGUN, { origin })).ranked).toBe(false);
  });

  test.each([
    [['pause'], { paused: true, resumed: false }],
    [['quit'], { paused: false, resumed: false }],
    [['quit', 'resume'], { paused: false, resumed: true }],
  ])('stays ranked after %j, and is labelled', (events, labels) => {
    const stored = parse(begunThen(...events));
    expect(summariseGame('id', stored)).toMatchObject({ ranked: true, ...labels });
  });

  test('is finished once it is lost or abandoned', () => {
    expect([BEGUN, LOST, begunThen('abandon')].map((lines) => isUnfinished(parse(lines)))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ['a second layout', [...BEGUN, LAYOUT], 3, 'Line 5 is damaged'],
    ['fewer mines than its header says', BEGUN, 4, 'Line 2 is damaged'],
    ['no safe cell', [], 24, 'Line 1 is damaged'],
  ])('with %s is refused', (_, lines, mines, message) => {
    expect(() => parse(lines, { settings: { ...SETTINGS, mines } })).toThrow(message);
  });
});

describe('finding a game', () => {
  test('of games that started together, the latest is the one written last', () => {
    const folders = newFolders();
    store(folders.unfinished, 'a', fileText(BEGUN), 1000);
    store(folders.unfinished, 'b', fileText(BEGUN), 3000);
    store(folders.unfinished, 'c', fileText(BEGUN), 2000);
    store(folders.finished, 'd', fileText(LOST), 4000);
    expect(latestUnfinished(folders, mustNotFail).entry.id).toBe('b');
    expect(lastGame(folders, mustNotFail).entry.id).toBe('d');
  });

  const inYear = (year) => `${year}-01-01T00:00:00.000Z`;
  const secondsOf = (year) => Date.parse(inYear(year)) / 1000;
  const RESUMED = begunThen('quit', 'resume', 'quit');
  const quitIn = (year) => [...begunThen('quit', 'resume'), { t: 2500, do: 'quit', at: inYear(year) }];

  test.each([
    ['whose file is dated in the future', BEGUN, 2019, 2099, 'rival'],
    ['whose file was copied later', BEGUN, 2019, 2021, 'rival'],
    ['started by a clock in the future', BEGUN, 2099, 2099, 'rival'],
    ['resumed, and dated in the future', RESUMED, 2019, 2099, 'rival'],
    ['resumed at an unknown time, and written later', RESUMED, 2019, 2021, 'game'],
    ['resumed earlier, and copied later', quitIn(2019), 2018, 2021, 'rival'],
    ['resumed later, and dated in the future', quitIn(2021), 2018, 2099, 'game'],
  ])('against a rival from 2020, a game %s', (_, lines, started, modified, latest) => {
    const folders = newFolders();
    store(folders.unfinished, 'game', fileText(lines, { startedAt: inYear(started) }), secondsOf(modified));
    store(folders.unfinished, 'rival', fileText(BEGUN, { startedAt: inYear(2020) }), secondsOf(2020));
    const found = [lastGame, latestUnfinished].map((find) => find(folders, mustNotFail).entry.id);
    expect(found).toEqual([latest, latest]);
  });

  test('the latest is found even if its file is dated long ago', () => {
    const folders = newFolders();
    store(folders.finished, '20210101-000000-a', fileText(LOST, { startedAt: inYear(2021) }), 0);
    store(
      folders.finished,
      '20200101-000000-b',
      fileText(LOST, { startedAt: inYear(2020) }),
      secondsOf(2020),
    );
    expect(lastGame(folders, mustNotFail).entry.id).toBe('20210101-000000-a');
  });

  test.runIf(hasUnixShell).each(['games/loop.jsonl', 'unfinished/loop.jsonl', 'games'])(
    'a link loop at %s hides no game',
    (name) => {
      const folders = newFolders();
      store(folders.unfinished, 'game', fileText(BEGUN));
      const loop = join(dirname(folders.finished), name);
      mkdirSync(dirname(loop), { recursive: true });
      symlinkSync(loop, loop);
      const problems = [];
      const report = (problem) => problems.push(problem);
      expect(lastGame(folders, report).entry.id).toBe('game');
      expect(problems).toEqual([`${loop}: Too many symbolic links encountered.`]);
      expect(gameById(folders, 'game').id).toBe('game');
      expect(loadHistory(folders)).toMatchObject({ games: [{ id: 'game' }], problems });
      expect(claimGame(folders, report).entry.id).toBe('game');
    },
  );

  test('one with only flags can be resumed, but is neither the last game nor history', () => {
    const folders = newFolders();
    store(folders.finished, 'played', fileText(LOST), 1000);
    store(folders.unfinished, 'flagged', fileText([{ t: 0, do: 'flag', row: 1, col: 1 }]), 2000);
    expect(latestUnfinished(folders, mustNotFail).entry.id).toBe('flagged');
    expect(lastGame(folders, mustNotFail).entry.id).toBe('played');
    expect(loadHistory(folders).games).toMatchObject([{ id: 'played' }]);
  });

  test('a finished one cannot be claimed, and stays where it is', () => {
    const folders = newFolders();
    store(folders.finished, 'lost', fileText(LOST));
    expect(() => claimGame(folders, mustNotFail, 'lost')).toThrow('taken up');
    expect(readdirSync(folders.finished)).toEqual(['lost.jsonl']);
  });

  test.each([
    [1000, 2000],
    [7000, 7000],
  ])('with its last move at 2000 ms and its saved clock at %i, it resumes at %i', (timeMs, expected) => {
    const folders = newFolders();
    store(folders.unfinished, 'game', fileText(BEGUN));
    writeFileSync(join(folders.unfinished, 'game.clock'), JSON.stringify({ format: 1, timeMs }));
    expect(claimGame(folders, mustNotFail).timeMs).toBe(expected);
  });
});

describe('history', () => {
  test('is in the order the games started', () => {
    const folders = newFolders();
    for (const [id, year] of Object.entries({ a: 2025, b: 2026, c: 2024 })) {
      store(folders.finished, id, fileText(LOST, { startedAt: `${year}-01-01T00:00:00.000Z` }));
    }
    expect(loadHistory(folders).games.map(({ id }) => id)).toEqual(['c', 'a', 'b']);
  });

  test('passes over the hidden files that macOS leaves in a copied folder', () => {
    const folders = newFolders();
    store(folders.finished, 'game', fileText(LOST));
    store(folders.finished, '._game', '\0\x05\x16\x07');
    expect(loadHistory(folders)).toMatchObject({ games: [{ id: 'game' }], problems: [] });
  });

  test('notices a file that was replaced by one of the same size', () => {
    const folders = newFolders();
    store(folders.finished, 'game', fileText(LOST), 1000);
    expect(loadHistory(folders).games).toMatchObject([{ ranked: true }]);
    store(folders.finished, 'game', fileText(LOST, { origin: 'retry' }), 2000);
    expect(loadHistory(folders).games).toMatchObject([{ ranked: false }]);
  });

  test('a rebuild that is stopped goes on from where it was', () => {
    const folders = newFolders();
    for (const id of 'abcde') store(folders.finished, id, fileText(LOST, { seed: id }));
    let nowMs = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 1000));
    const stopAtThree = (done) => {
      if (done === 3) throw new Error('stopped');
    };
    expect(() => loadHistory(folders, stopAtThree)).toThrow('stopped');
    clock.mockRestore();

    const progress = [];
    const { games } = loadHistory(folders, (done, total) => progress.push(`${done}/${total}`));
    expect([games.length, progress]).toEqual([5, ['4/5', '5/5']]);
    expect(loadHistory(folders, mustNotFail).games).toEqual(games);
    expect(readFileSync(folders.indexFile, 'utf8').match(/stamp/g)).toHaveLength(5);
  });

  test.each([
    [/"timeMs":\d+/, '"timeMs":"soon"'],
    ['"outcome":"lost"', '"outcome":"drawn"'],
    [/"bbbv":\d+,/, ''],
    [/"game":.*/, '"game":null}'],
  ])('makes an entry again whose %s has become %j', (field, damaged) => {
    const folders = newFolders();
    store(folders.finished, 'game', fileText(LOST));
    const { games } = loadHistory(folders);
    const sound = readFileSync(folders.indexFile, 'utf8');
    writeFileSync(folders.indexFile, sound.replace(field, damaged));
    expect(readFileSync(folders.indexFile, 'utf8')).not.toBe(sound);
    expect(loadHistory(folders).games).toEqual(games);
  });

  test('drops a deleted game from its index', () => {
    const folders = newFolders();
    for (const id of ['kept', 'deleted']) store(folders.finished, id, fileText(LOST));
    loadHistory(folders);
    rmSync(join(folders.finished, 'deleted.jsonl'));
    loadHistory(folders);
    expect(readFileSync(folders.indexFile, 'utf8').match(/kept|deleted/g)).toEqual(['kept']);
  });
});

describe('a journal', () => {
  function newJournal(folders) {
    const store = new Store(folders);
    return { journal: new Journal(store), notices: store.notices };
  }

  test('writes what it could not write earlier when it closes', () => {
    const folders = newFolders();
    const { journal, notices } = newJournal(folders);
    writeFileSync(folders.unfinished, 'a file where the folder should be');
    journal.append(fileText(LOST));
    rmSync(folders.unfinished);
    journal.close('finished');
    expect(notices).toHaveLength(1);
    expect(loadHistory(folders).games).toMatchObject([{ outcome: 'lost' }]);
  });

  test('stops short of a size that could not be read back', () => {
    const folders = newFolders();
    const { journal, notices } = newJournal(folders);
    journal.append(fileText(BEGUN));
    journal.append(' '.repeat(MAX_OWN_FILE_BYTES));
    expect(notices).toEqual([expect.stringContaining('over 128 MiB')]);
    expect(loadHistory(folders)).toMatchObject({ games: [{ outcome: 'unfinished' }], problems: [] });
    journal.discard();
  });

  test('leaves no clock behind', () => {
    const folders = newFolders();
    const { journal } = newJournal(folders);
    journal.append(fileText(LOST));
    journal.saveClock(2500);
    expect(savedClock(folders, journal.gameId)).toBe(2500);
    journal.close('finished');
    expect(readdirSync(folders.unfinished)).toEqual([]);
  });

  test('whose game was taken elsewhere does not overwrite the result from there', () => {
    const folders = newFolders();
    const { journal } = newJournal(folders);
    journal.append(fileText(BEGUN));
    rmSync(folders.unfinished, { recursive: true });
    store(folders.finished, journal.gameId, fileText(LOST));
    journal.append('{"t":2500,"do":"abandon"}\n');
    journal.close('finished');
    const outcomes = loadHistory(folders).games.map(({ outcome }) => outcome);
    expect(outcomes.sort()).toEqual(['abandoned', 'lost']);
  });
});
