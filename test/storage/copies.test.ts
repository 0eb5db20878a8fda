import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { latestUnfinished } from '../../src/storage/games/find-games.js';
import { gamePath } from '../../src/storage/games/names.js';
import { thisOwner } from '../../src/storage/games/owner.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { BEGUN, fileText, LOST, store } from '../support/game-files.js';
import { quit, resume } from '../support/recording.js';
import { scratchFolder } from '../support/scratch.js';

const LOSS = 'reveal 2 2';
const DEAD_OWNER = 'held-by-4194305-1';

const begunThenFlagging = (col) => [...BEGUN, { t: 2500, do: 'flag', row: 1, col }];

function foldersWithGame(name = 'game', shelf = 'unfinished') {
  const folders = foldersFor(scratchFolder());
  store(folders[shelf], name, fileText(BEGUN));
  return folders;
}

const results = (folders) =>
  loadHistory(folders)
    .games.map(({ id, outcome, ranked }) => `${id === 'game' ? id : 'new'} ${outcome} ${ranked}`)
    .sort();

describe('a game that a release marked as practice stays so', () => {
  test.each(['game.behind', `game.behind.${DEAD_OWNER}`])('under the name %s', (name) => {
    const folders = foldersWithGame(name);
    expect(results(folders)).toEqual(['game unfinished false']);
    quit(resume(folders, 'game').recorder);
    expect(readdirSync(folders.unfinished)).toEqual(['game.jsonl']);
    expect(results(folders)).toEqual(['game unfinished false']);
  });

  test('with a file beside it, which goes once its own file says so', () => {
    const folders = foldersWithGame();
    writeFileSync(join(folders.unfinished, 'game.helped'), '');
    expect(results(folders)).toEqual(['game unfinished false']);
    resume(folders).move(LOSS);
    expect([results(folders), readdirSync(folders.unfinished)]).toEqual([['game lost false'], []]);
  });
});

test('a game that lies unfinished among the results can be played on', () => {
  const folders = foldersWithGame('game', 'finished');
  resume(folders, 'game').move(LOSS);
  expect(results(folders)).toEqual(['game lost true']);
});

describe('two files with one id', () => {
  test('are both kept if both are unfinished and each has moves of its own', () => {
    const folders = foldersFor(scratchFolder());
    store(folders.unfinished, 'game', fileText(begunThenFlagging(5)));
    store(folders.unfinished, `game.${DEAD_OWNER}`, fileText(begunThenFlagging(6)));
    resume(folders).move(LOSS);
    expect(results(folders)).toEqual(['game lost true', 'game unfinished true']);
  });

  test('are both kept if a result arrives while the game is played', () => {
    const folders = foldersWithGame();
    const { move } = resume(folders);
    store(folders.finished, 'game', fileText([...BEGUN, { t: 2500, do: 'reveal', row: 2, col: 4 }]));
    move(LOSS);
    expect(results(folders)).toEqual(['game lost true', 'new lost true']);
  });

  test('are known for the same game if the folder was away while it was lost', () => {
    const folders = foldersWithGame();
    const { move } = resume(folders);
    const away = join(scratchFolder(), 'away');
    renameSync(folders.unfinished, away);
    move(LOSS);
    renameSync(join(away, readdirSync(away)[0]), join(folders.unfinished, 'game.jsonl'));
    expect(() => resume(folders)).toThrow('no unfinished game');
    expect(results(folders)).toEqual(['game lost true']);
  });
});

test('a backup put over the file being played loses no move', () => {
  const folders = foldersWithGame();
  const { move } = resume(folders);
  const backup = scratchFolder();
  cpSync(folders.unfinished, backup, { recursive: true });
  move('reveal 1 2');
  cpSync(backup, folders.unfinished, { recursive: true });
  move(LOSS);
  expect(loadHistory(folders).games).toMatchObject([{ id: 'game', clicks: 4, ranked: true }]);
});

describe('a game that could not be claimed', () => {
  function playedUnheld() {
    const folders = foldersWithGame();
    // No file can be renamed over a folder.
    const obstacle = gamePath(folders.unfinished, 'game', thisOwner());
    mkdirSync(obstacle);
    const { recorder, move } = resume(folders, 'game');
    move(LOSS);
    expect(recorder.store.isBehind).toBe(true);
    rmSync(obstacle, { recursive: true });
    return { folders, recorder };
  }

  test('is saved once it can be', () => {
    const { folders, recorder } = playedUnheld();
    expect([quit(recorder), results(folders)]).toEqual([undefined, ['game lost true']]);
  });

  test('leaves the file to another copy that played on meanwhile', () => {
    const { folders, recorder } = playedUnheld();
    resume(folders).move('reveal 2 4');
    quit(recorder);
    expect(results(folders)).toEqual(['game lost true', 'new lost true']);
  });
});

describe.each(
  [
    (id) => `${id} 2`,
    (id) => `${id}.sync-conflict-20260315-101500-ABCDEFG`,
    (id) => `${id} (laptop's conflicted copy 2026-03-15)`,
    (id) => `${id}.${DEAD_OWNER} 2`,
    () => 'copy',
  ].map((nameFor) => nameFor('20260314-091502-k3f9x2')),
)('a copy named %s', (name) => {
  const ID = '20260314-091502-k3f9x2';
  const gamesIn = (folders) => loadHistory(folders).games;

  function foldersWith([shelf, lines], [copyShelf, copyLines]) {
    const folders = foldersFor(scratchFolder());
    store(folders[shelf], ID, fileText(lines));
    store(folders[copyShelf], name, fileText(copyLines));
    return folders;
  }

  test('of a result is no second game, with any line ends, until its original is deleted', () => {
    const folders = foldersWith(['finished', LOST], ['finished', LOST]);
    expect(gamesIn(folders)).toMatchObject([{ id: ID }]);
    store(folders.finished, name, `\uFEFF${fileText(LOST).replaceAll('\n', '\r\n')}`);
    expect(gamesIn(folders)).toMatchObject([{ id: ID }]);
    rmSync(gamePath(folders.finished, ID));
    expect(gamesIn(folders)).toMatchObject([{ id: name }]);
  });

  test('from before the end is no second game, and gives no second chance', () => {
    const folders = foldersWith(['finished', LOST], ['unfinished', BEGUN]);
    expect(gamesIn(folders)).toMatchObject([{ id: ID, outcome: 'lost' }]);
    expect(() => resume(folders)).toThrow('no unfinished game');
    expect(() => resume(folders, name)).toThrow('taken up');
  });

  test.each([
    ['as far', BEGUN, BEGUN, 2],
    ['less far', begunThenFlagging(5), BEGUN, 3],
    ['further', BEGUN, begunThenFlagging(5), 3],
  ])('of a game in play, that got %s, goes on as one ranked game', (_, lines, copyLines, clicks) => {
    for (const id of [ID, name]) {
      const folders = foldersWith(['unfinished', lines], ['unfinished', copyLines]);
      expect(gamesIn(folders)).toMatchObject([{ clicks, ranked: true }]);
      resume(folders, id).move(LOSS);
      expect(gamesIn(folders)).toMatchObject([{ id: ID, clicks: clicks + 1, ranked: true }]);
      expect(readdirSync(folders.unfinished)).toEqual([]);
    }
  });

  test('of a game that is being played is not offered to be resumed', () => {
    const folders = foldersFor(scratchFolder());
    store(folders.unfinished, ID, fileText(BEGUN));
    const { move } = resume(folders);
    store(folders.unfinished, name, fileText(BEGUN));
    expect(latestUnfinished(folders, expect.unreachable)).toBeUndefined();
    move(LOSS);
    expect(gamesIn(folders)).toMatchObject([{ id: ID, outcome: 'lost', ranked: true }]);
  });

  test('that went another way is kept', () => {
    const folders = foldersWith(['unfinished', begunThenFlagging(5)], ['unfinished', begunThenFlagging(6)]);
    for (const id of [ID, name]) resume(folders, id).move(LOSS);
    expect(gamesIn(folders)).toMatchObject(Array(2).fill({ outcome: 'lost', ranked: true }));
  });
});

test('games on other boards are no copies, even if they began at the same moment', () => {
  const folders = foldersWithGame();
  store(folders.finished, 'other', fileText([{ do: 'layout', mines: 'AUAB' }, ...LOST.slice(1)]));
  resume(folders).move(LOSS);
  expect(results(folders)).toEqual(['game lost true', 'new lost true']);
});
