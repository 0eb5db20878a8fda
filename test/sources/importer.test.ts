import { cpSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readGame } from '../../src/formats/table.js';
import { filesUnder } from '../../src/sources/files.js';
import { Importer } from '../../src/sources/importer.js';
import { readReplay } from '../../src/sources/replay-files.js';
import { countGames } from '../../src/statistics/statistics.js';
import { foldersFor } from '../../src/storage/folders.js';
import { lastGame } from '../../src/storage/games/find-games.js';
import { parseGameFile } from '../../src/storage/games/game-file.js';
import { playKey } from '../../src/storage/games/identity.js';
import { listGames } from '../../src/storage/games/names.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { loadAnswers } from '../../src/storage/training/answers.js';
import { findCauses } from '../../src/trainer/progress/loss-causes.js';
import { buildAvf, buildEvf4, buildRmv, smallReplay } from '../support/binary-files.js';
import { BEGUN, fileText, LOST, store } from '../support/game-files.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { wonReplay } from '../support/won-replay.js';

async function importInto(folders, root, player) {
  const importer = new Importer(folders, player);
  for (const path of filesUnder(root)) await importer.take(path, root);
  importer.finish();
  return importer.tally;
}

const emptyStore = () => foldersFor(scratchFolder());
const gamesIn = (folders) => loadHistory(folders).games;
const snapshot = (root) =>
  [...filesUnder(root)].map((path) => [path, statSync(path).mtimeMs, readFileSync(path)]);

describe('replays', () => {
  test('a game is stored whole, and is in the index at once', async () => {
    const folders = emptyStore();
    const bytes = buildAvf({ ...smallReplay, player: 'Zoë' });
    await importInto(folders, folderWith({ 'a/b/game.avf': bytes }));
    const { games } = loadHistory(folders, expect.unreachable);
    const startedAt = new Date(2020, 1, 1, 12).toISOString();
    expect(games).toMatchObject([
      { startedAt, player: 'Zoë', imported: true, ranked: false, outcome: 'lost' },
    ]);
    expect(listGames(folders.imported).map(readReplay)).toEqual([
      { ...readGame(bytes, '').record, guesses: 'normal', quickNumbers: false },
    ]);
    expect(lastGame(folders, expect.unreachable).stored.program).toBe('Minesweeper Arbiter');
    expect(findCauses(folders, games).size).toBe(1);
    rmSync(folders.indexFile);
    expect(gamesIn(folders)).toEqual(games);
  });

  test('the key that stored ids hold stays as it is', () => {
    expect(playKey(readGame(buildAvf(smallReplay), '').record)).toBe('e48933468c7b');
  });

  test('one game in any format, under any name, is stored once', async () => {
    const folders = emptyStore();
    const avf = buildAvf(smallReplay);
    const root = folderWith({
      'a.avf': avf,
      copy: avf,
      'b.evf': buildEvf4(smallReplay),
      'c.rmv': buildRmv({ ...smallReplay, version: 2 }),
      'd.rawvf': writeRawvf(readGame(avf, '').record),
    });
    expect(await importInto(folders, root)).toMatchObject({ imported: 1, duplicates: 4 });
    expect(await importInto(folders, root)).toMatchObject({ imported: 0, duplicates: 5 });
    rmSync(folders.importsFile);
    expect(await importInto(folders, root)).toMatchObject({ imported: 0, duplicates: 5 });
    const [name] = readdirSync(folders.imported);
    cpSync(join(folders.imported, name), join(folders.imported, name.replace('.', ' 2.')));
    expect(gamesIn(folders)).toHaveLength(1);
  });

  test.each([
    ['deleted', (path) => rmSync(path)],
    ['left empty by a power cut', (path) => writeFileSync(path, '')],
  ])('a game whose file was %s is imported again', async (_, spoil) => {
    const folders = emptyStore();
    const root = folderWith({ a: wonReplay(1000), b: wonReplay(2000) });
    await importInto(folders, root);
    const before = gamesIn(folders);
    spoil(listGames(folders.imported)[0].path);
    expect(await importInto(folders, root)).toMatchObject({ imported: 1, duplicates: 1 });
    expect(gamesIn(folders)).toEqual(before);
  });

  test('an export of a game played here is no second game', async () => {
    const folders = emptyStore();
    store(folders.finished, 'game', fileText(LOST));
    const exported = writeRawvf(parseGameFile(Buffer.from(fileText(LOST))).game.record);
    expect(await importInto(folders, folderWith({ exported }))).toMatchObject({ imported: 0, duplicates: 1 });
  });

  test.each([
    ['exported', 'store'],
    ['store', 'exported'],
  ])('a game counts once when imported as %s and then as %s', async (...order) => {
    const exported = writeRawvf(parseGameFile(Buffer.from(fileText(LOST))).game.record);
    const root = folderWith({ exported, 'store/games/game.jsonl': fileText(LOST) });
    const folders = emptyStore();
    for (const name of order) await importInto(folders, join(root, name));
    expect(gamesIn(folders)).toMatchObject([{ id: 'game', imported: false, ranked: true }]);
  });

  test('an undated replay is marked so, and one that just stops is abandoned', async () => {
    const folders = emptyStore();
    const root = folderWith({ a: buildEvf4({ ...smallReplay, events: smallReplay.events.slice(0, 5) }) });
    utimesSync(join(root, 'a'), 1e9, 1e9);
    await importInto(folders, root);
    expect(countGames(gamesIn(folders)).games).toMatchObject([
      { startedAt: '2001-09-09T01:46:40.000Z', dated: false, outcome: 'abandoned' },
    ]);
  });

  test('a bad file is named with its cause, and stops no other', async () => {
    const root = folderWith({
      'a.avf': buildAvf(smallReplay).subarray(0, 70),
      'b.txt': 'My best games',
      'c.avf': buildAvf({ ...smallReplay, events: ['0 rc 1 1'] }),
      ...Object.fromEntries([1, 2, 3, 4].map((name) => [`d${name}`, ''])),
      'z.avf': wonReplay(1000),
    });
    const { imported, unreadable, problems } = await importInto(emptyStore(), root);
    expect([imported, unreadable]).toEqual([1, 7]);
    const causes = [
      /a\.avf: .*cut short/,
      /b\.txt: It is not a replay/,
      /No cell was opened/,
      /empty/,
      /empty/,
    ];
    expect(problems).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  test("one player's games can be taken, and the others' later", async () => {
    const folders = emptyStore();
    const root = folderWith({
      a: wonReplay(1000, 'Zoë'),
      b: wonReplay(2000, 'Ada'),
      c: wonReplay(3000, 'Ada'),
    });
    const people = new Map([
      ['zoë', expect.objectContaining({ name: 'Zoë', replays: 1 })],
      ['ada', expect.objectContaining({ name: 'Ada', replays: 2 })],
    ]);
    expect(await importInto(folders, root, 'ZOË')).toMatchObject({ imported: 1, otherPlayers: 2, people });
    expect(await importInto(folders, root)).toMatchObject({ imported: 2, duplicates: 1, people });
  });

  test('a store that cannot be written to stops the import', async () => {
    const folders = foldersFor(folderWith({ imported: 'a file' }));
    await expect(importInto(folders, folderWith({ a: wonReplay(1000) }))).rejects.toThrow('cannot go on');
  });

  test.runIf(hasSamples)('real files and their public conversions are the same games', async () => {
    const folders = emptyStore();
    expect(await importInto(folders, samplePath('games'))).toMatchObject({ imported: 25, duplicates: 3 });
    const tally = await importInto(folders, samplePath('replays-rmv-mvf'));
    expect(tally).toMatchObject({ imported: 6, duplicates: 2 });
  });
});

describe("another machine's store", () => {
  function copyOf(...samples) {
    const home = scratchFolder();
    for (const sample of samples)
      cpSync(new URL(`../storage/${sample}`, import.meta.url), home, { recursive: true });
    rmSync(join(home, 'expected-stats.json'), { force: true });
    return foldersFor(home);
  }

  function endedIn(folders) {
    const { games, days } = loadHistory(folders);
    return {
      games: games.filter(({ outcome }) => outcome !== 'unfinished'),
      days: days.filter(({ state }) => state !== 'unfinished'),
      answers: loadAnswers(folders).entries,
    };
  }

  test.each(['format-1', 'format-2', 'format-3', 'format-4', 'attempts-1'])(
    '%s merges whole, and is only read',
    async (sample) => {
      const [source, folders] = [copyOf(sample), emptyStore()];
      const before = snapshot(source.data);
      const tally = await importInto(folders, source.data);
      expect(snapshot(source.data)).toEqual(before);
      expect(tally.problems).toEqual([]);
      expect(endedIn(folders)).toEqual(endedIn(source));

      const merged = snapshot(folders.data);
      const again = { imported: 0, duplicates: tally.imported, dailyResults: 0, answers: 0 };
      expect(await importInto(folders, source.data)).toMatchObject(again);
      expect(snapshot(folders.data)).toEqual(merged);
    },
  );

  test("both directions give one history, in which a date's earlier attempt stands", async () => {
    const [one, other] = [copyOf('format-2', 'attempts-1'), copyOf('format-1')];
    const later = '20280229-180000-abcdef';
    const header = { format: 2, origin: 'daily', daily: '2028-02-29', startedAt: '2028-02-29T18:00:00.000Z' };
    store(other.finished, later, fileText(LOST, header));
    const answer = {
      format: 1,
      at: '2020-01-01T00:00:00.000Z',
      technique: '1-1',
      outcome: 'right',
      timeMs: 1,
    };
    writeFileSync(other.answersFile, `${JSON.stringify(answer)}\n`);
    await importInto(other, folderWith({ a: wonReplay(1000) }));
    expect(gamesIn(other).find(({ id }) => id === later).ranked).toBe(true);

    await importInto(one, other.data);
    await importInto(other, one.data);
    const merged = endedIn(one);
    expect(endedIn(other)).toEqual(merged);
    expect([merged.games.length, merged.answers.length, merged.answers[0]]).toEqual([7, 6, answer]);
    expect(merged.games.find(({ id }) => id === later).ranked).toBe(false);
    expect(merged.days.at(-1).attempt.gameId).toBe('20280229-120000-111axr');
  });

  test('a copy is no second game, and a game that went another way replaces nothing', async () => {
    const [source, folders] = [emptyStore(), emptyStore()];
    const id = '20260314-091502-abcdef';
    for (const name of [id, `${id} 2`]) store(source.finished, name, fileText(LOST));
    await importInto(folders, source.data);
    expect(gamesIn(folders)).toMatchObject([{ id }]);

    const rival = emptyStore();
    store(rival.finished, id, fileText([...BEGUN, { t: 5000, do: 'abandon' }]));
    expect(await importInto(folders, rival.data)).toMatchObject({ imported: 1 });
    expect(await importInto(folders, rival.data)).toMatchObject({ imported: 0 });
    expect(await importInto(folders, folders.data)).toMatchObject({ imported: 0, duplicates: 2 });
    expect(gamesIn(folders).map(({ outcome }) => outcome)).toEqual(['lost', 'abandoned']);
  });
});
