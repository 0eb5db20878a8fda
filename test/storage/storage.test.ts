import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startOf } from '../../src/game/metrics.js';
import { defaultSettings } from '../../src/game/settings.js';
import { loadedPlan, newPlan } from '../../src/session/plans.js';
import { foldersFor } from '../../src/storage/folders.js';
import { claimGame } from '../../src/storage/games/claim.js';
import { latestUnfinished } from '../../src/storage/games/find-games.js';
import { parseGameFile } from '../../src/storage/games/game-file.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { loadPreferences, savePreferences } from '../../src/storage/preferences.js';
import { cell, gameOn, layoutFrom, picture, play, smallBoard } from '../support/boards.js';
import { BEGUN, fileText, store } from '../support/game-files.js';
import { begin, quit, resume } from '../support/recording.js';
import { scratchFolder } from '../support/scratch.js';

const mustNotFail = (problem) => expect.unreachable(problem);
const onlyFile = (folder) => join(folder, readdirSync(folder)[0]);

function storeUnfinished(folders, ...moves) {
  const { recorder, move } = begin(folders);
  move(...moves);
  quit(recorder);
}

describe('a game file', () => {
  test('cut at any byte after its layout loses only the torn line', () => {
    const folders = foldersFor(scratchFolder());
    storeUnfinished(folders, 'reveal 4 1', 'flag 2 2', 'chord 3 2');
    const bytes = readFileSync(onlyFile(folders.unfinished));
    for (let length = bytes.indexOf('{"t"'); length <= bytes.length; length++) {
      const wholeMoves = bytes.toString('utf8', 0, length).match(/"col":\d+\}/g) ?? [];
      expect(parseGameFile(bytes.subarray(0, length)).game.moves).toHaveLength(wholeMoves.length);
    }
  });

  test.each(['{"t":9,"do":"rev', '{"t":9,"do":"pause"}', '\0\0\0'])(
    'ending in %j takes later moves',
    (tail) => {
      const folders = foldersFor(scratchFolder());
      storeUnfinished(folders, 'reveal 4 1');
      appendFileSync(onlyFile(folders.unfinished), tail);
      const { recorder, move } = resume(folders);
      move('flag 2 2');
      quit(recorder);
      expect(picture(resume(folders).game)[1]).toBe('.F....');
    },
  );

  test('keeps flags that were placed before the first reveal', () => {
    const folders = foldersFor(scratchFolder());
    const first = begin(folders, { ...newPlan(defaultSettings), seed: 'not won at once' });
    first.move('flag 1 1');
    quit(first.recorder);
    const second = resume(folders);
    second.move('reveal 5 5');
    quit(second.recorder);
    expect(picture(latestUnfinished(folders, mustNotFail).stored.game)).toEqual(picture(second.game));
    expect(picture(second.game)[0][0]).toBe('F');
  });

  test('says when it was left', () => {
    const folders = foldersFor(scratchFolder());
    const before = Date.now();
    storeUnfinished(folders, 'reveal 4 1');
    begin(folders).move('reveal 4 1', 'reveal 2 2');
    for (const folder of [folders.unfinished, folders.finished]) {
      const lastLine = readFileSync(onlyFile(folder), 'utf8').trim().split('\n').at(-1);
      expect(Date.parse(JSON.parse(lastLine).at)).toBeGreaterThanOrEqual(before);
    }
  });

  test('is not opened from its seed alone', () => {
    const folders = foldersFor(scratchFolder());
    storeUnfinished(folders, 'reveal 4 1');
    const withoutLayout = readFileSync(onlyFile(folders.unfinished), 'utf8').replace(/.*"layout".*\n/, '');
    expect(() => parseGameFile(Buffer.from(withoutLayout))).toThrow('no layout');
  });
});

describe('history', () => {
  test('an undo after a loss is a new practice game, and the loss stands', () => {
    const folders = foldersFor(scratchFolder());
    const { move, recorder } = begin(folders, { ...loadedPlan(layoutFrom(smallBoard)), origin: 'dealt' });
    move('reveal 4 1', 'reveal 2 2');
    const loss = readFileSync(onlyFile(folders.finished));
    move('undo', 'reveal 2 1');
    quit(recorder);
    expect(readFileSync(onlyFile(folders.finished))).toEqual(loss);
    expect(
      loadHistory(folders)
        .games.map(({ outcome, ranked }) => `${outcome} ${ranked}`)
        .sort(),
    ).toEqual(['lost true', 'unfinished false']);
  });

  test('dying and undoing again and again stores no further copy', () => {
    const folders = foldersFor(scratchFolder());
    const { move, recorder, game } = begin(folders, {
      ...loadedPlan(layoutFrom(smallBoard)),
      origin: 'dealt',
    });
    const results = () =>
      loadHistory(folders)
        .games.map(({ outcome, ranked }) => `${outcome} ${ranked}`)
        .sort();
    move('reveal 4 1', 'reveal 2 2');
    for (const safe of ['1 1', '1 2', '1 3']) {
      move('undo', `reveal ${safe}`, 'reveal 2 4');
      expect(results()).toEqual(['lost false', 'lost true']);
    }
    move('undo');
    quit(recorder);
    expect(results()).toEqual(['lost true', 'unfinished false']);
    expect(picture(resume(folders).game)).toEqual(picture(game));
  });

  test('starting over abandons a game in progress, but not one that was never begun', () => {
    const folders = foldersFor(scratchFolder());
    const { recorder, move } = begin(folders);
    move('reveal 4 1');
    const flagged = begin(folders, undefined, recorder);
    flagged.move('flag 1 1');
    begin(folders, undefined, flagged.recorder);
    expect(loadHistory(folders).games).toMatchObject([{ outcome: 'abandoned' }]);
    expect(readdirSync(folders.unfinished)).toEqual([]);
  });

  test.each([
    ['damaged', (text) => text.replace('"reveal"', '"rev'), 'Line 3 is damaged'],
    ['off the board', (text) => text.replace('"row":4', '"row":40'), 'off the board'],
    ['newer', (text) => text.replace(/"format":\d/, '"format":99'), 'from a newer version'],
  ])('a %s file is reported and left as it is, while the rest loads', (_, spoil, message) => {
    const folders = foldersFor(scratchFolder());
    storeUnfinished(folders, 'reveal 4 1');
    const path = onlyFile(folders.unfinished);
    storeUnfinished(folders, 'reveal 1 1');
    expect(loadHistory(folders).games).toHaveLength(2);
    const spoilt = spoil(readFileSync(path, 'utf8'));
    writeFileSync(path, `${spoilt}\n`);

    expect(loadHistory(folders)).toMatchObject({
      games: [{ outcome: 'unfinished' }],
      problems: [expect.stringContaining(message)],
    });
    expect(claimGame(folders, () => {}).stored.game.grid.openCount).toBe(1);
    expect(readFileSync(path, 'utf8')).toBe(`${spoilt}\n`);
  });

  test.each([
    (path) => rmSync(path),
    (path) => writeFileSync(path, 'rubbish'),
    (path) => appendFileSync(path, '{"stamp":'),
  ])('the index is rebuilt from the game files: %#', (spoil) => {
    const folders = foldersFor(scratchFolder());
    begin(folders).move('reveal 4 1', 'reveal 2 2');
    const before = loadHistory(folders);
    spoil(folders.indexFile);
    expect(loadHistory(folders)).toEqual(before);
    expect(before.games).toHaveLength(1);
  });
});

test('a game left with nothing open or flagged is not kept', () => {
  const folders = foldersFor(scratchFolder());
  storeUnfinished(folders, 'flag 1 1', 'flag 1 1');
  expect(readdirSync(folders.unfinished)).toEqual([]);
});

test("a game's start is the first cell that it opened", () => {
  const { record } = play(gameOn(smallBoard), 'flag 1 1', 'reveal 1 1', 'reveal 4 1');
  expect(startOf(record)).toEqual(cell(4, 1));
});

describe('when writing fails', () => {
  test('there is one notice, and everything is written once it works again', () => {
    const folders = foldersFor(scratchFolder());
    writeFileSync(folders.unfinished, 'a file where the folder should be');
    const { recorder, move, game } = begin(folders);
    move('reveal 4 1', 'flag 2 2');
    expect(recorder.store.notices).toEqual([expect.stringContaining('Cannot save')]);
    rmSync(folders.unfinished);
    move('chord 3 2');
    quit(recorder);
    expect(picture(resume(folders).game)).toEqual(picture(game));
  });

  test('a file removed in mid-game is written again whole', () => {
    const folders = foldersFor(scratchFolder());
    const { recorder, move, game } = begin(folders);
    move('reveal 4 1');
    rmSync(folders.unfinished, { recursive: true });
    move('flag 2 2');
    quit(recorder);
    expect(picture(resume(folders).game)).toEqual(picture(game));
  });
});

test('a game that is held cannot be claimed, but one whose holder is gone can', () => {
  const folders = foldersFor(scratchFolder());
  const { recorder, move } = begin(folders);
  move('reveal 4 1');
  expect(() => claimGame(folders, mustNotFail)).toThrow('no unfinished game');
  expect(() => claimGame(folders, mustNotFail, recorder.id)).toThrow('another copy');
  store(folders.unfinished, 'orphan.held-by-4194305-1', fileText(BEGUN));
  expect(claimGame(folders, mustNotFail).entry.id).toBe('orphan');
});

describe('preferences', () => {
  test('changes are merged', () => {
    const { preferencesFile } = foldersFor(scratchFolder());
    savePreferences(preferencesFile, { theme: 'light' });
    savePreferences(preferencesFile, { rules: { guesses: 'strict' } });
    expect(loadPreferences(preferencesFile, mustNotFail).preferences).toMatchObject({
      theme: 'light',
      rules: { guesses: 'strict' },
    });
  });

  test('a later choice replaces an earlier one', () => {
    const { preferencesFile } = foldersFor(scratchFolder());
    for (const theme of ['light', 'classic']) savePreferences(preferencesFile, { theme });
    expect(loadPreferences(preferencesFile, mustNotFail).preferences.theme).toBe('classic');
  });

  test.each(['{"format":2}', '{"format":1,"theme":'])('%s is reported and never overwritten', (text) => {
    const { preferencesFile } = foldersFor(scratchFolder());
    const problems = [];
    writeFileSync(preferencesFile, text);
    expect(loadPreferences(preferencesFile, (problem) => problems.push(problem)).preferences).toEqual({});
    expect(() => savePreferences(preferencesFile, { theme: 'light' })).toThrow(/format 2|Line 1/);
    expect([problems.length, readFileSync(preferencesFile, 'utf8')]).toEqual([1, text]);
  });
});
