import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TimeLeft } from '../../src/cli/progress-line.js';
import { run, runJson } from '../support/binary.js';
import { signalAtStep } from '../support/faults.js';
import { fileText, LOST, store } from '../support/game-files.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';
import { wonReplay } from '../support/won-replay.js';

test('imported games have records of their own, and outlive their files', () => {
  const home = scratchFolder();
  store(join(home, 'games'), 'game', fileText(LOST));
  const root = folderWith({
    a: wonReplay(2000),
    b: wonReplay(1000, '=1+1'),
    c: wonReplay(2000),
    'd.avf': '',
  });
  expect(run(['import', root], { home })).toEqual({
    status: 0,
    stderr: `Skipped ${join(root, 'd.avf')}: The file is empty.\n`,
    stdout: `Imported 2 games.
  1 file already in history
  1 file could not be read
Replays found, by player:
  2  Ada
  1  =1+1
To count replays as yours, run import --me NAME, or press = on their page of the statistics.
`,
  });
  const again = runJson(['import', '--json', '--player', 'Ada', `${root}/?`], { home });
  expect(again).toEqual([{ imported: 0, duplicates: 2, skipped: 1 }]);
  rmSync(root, { recursive: true });

  const [{ records, importedRecords, pace }] = runJson(['stats', '--json', '--pace'], { home });
  expect([records, importedRecords.sort((a, b) => a.timeMs - b.timeMs)]).toMatchObject([
    [],
    [
      { player: '=1+1', timeMs: 1000 },
      { player: 'Ada', timeMs: 2000 },
    ],
  ]);
  expect(pace).toMatchObject([
    { imported: false },
    { imported: true, games: 1 },
    { imported: true, games: 1 },
  ]);
  const exported = run(['export', importedRecords[0].gameId, '--format', 'rawvf'], { home }).stdout;
  expect(runJson(['analyze', '--json', '-'], { input: exported })).toMatchObject([
    { player: '=1+1', startedAt: expect.stringMatching(/^2020-0/), timeMs: 1000 },
  ]);
  expect(run(['stats', '--csv'], { home }).stdout).toMatch(/^id,startedAt,.*,player,.*,true,'=1\+1,/s);

  rmSync(join(home, 'imported'), { recursive: true });
  expect(runJson(['stats', '--json'], { home })[0].games).toMatchObject([{ imported: false, player: null }]);
});

test('it fails if nothing can be read, and --help says where games are kept', () => {
  const home = scratchFolder();
  expect(run(['import', join(home, '*.avf')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No file matches'),
  });
  expect(run(['--help'], { home }).stdout).toContain(`Games are kept in ${home}\n`);
});

test.runIf(hasUnixShell)('stopped or killed, it goes on from there', () => {
  const count = 40;
  const home = scratchFolder();
  const root = folderWith(Array.from({ length: count }, (_, n) => wonReplay(10 * n)));
  const stored = () => readdirSync(join(home, 'imported')).filter((name) => !name.startsWith('.')).length;
  const stopped = run(['import', root], { home, env: signalAtStep(30, 'SIGINT') });
  const kept = stored();
  expect(stopped).toMatchObject({
    status: 130,
    stderr: expect.stringContaining(`with ${kept} games imported`),
  });
  expect(run(['import', root], { home, env: signalAtStep(30) }).status).toBeNull();
  expect(stored()).toBeGreaterThan(kept);
  const duplicates = stored();
  expect(runJson(['import', '--json', root], { home })).toEqual([
    { imported: count - duplicates, duplicates, skipped: 0 },
  ]);
  const { stdout, stderr } = run(['stats', '--json'], { home });
  expect([JSON.parse(stdout).games.length, stderr]).toEqual([count, '']);
});

test('the time left goes by the latest pace', () => {
  const startMs = performance.now();
  const timeLeft = new TimeLeft(10_000);
  expect(timeLeft.describe()).toBe('');
  timeLeft.advance(8000, startMs + 2000);
  for (let second = 3; second <= 22; second++) timeLeft.advance(10, startMs + 1000 * second + second);
  expect(timeLeft.describe()).toBe(', about 3 min left');
});

test('an imported game of format 3 opens whole', () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/imported-3', import.meta.url), home, { recursive: true });
  const [{ games }] = runJson(['stats', '--json'], { home });
  expect(games).toMatchObject([
    {
      startedAt: '2020-02-01T12:00:00.000Z',
      player: 'Zoë',
      imported: true,
      outcome: 'lost',
      timeMs: 300_450,
      clicks: 5,
    },
  ]);
});

test('an imported game of format 4 opens whole', () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/imported-4', import.meta.url), home, { recursive: true });
  expect(runJson(['stats', '--json'], { home })[0].games).toMatchObject([
    { player: 'Zoë 735', mine: true, dated: false, practice: true, guesses: 'strict', timeMs: 300_450 },
  ]);
});
