import { execFile } from 'node:child_process';
import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { Store } from '../../src/storage/store.js';
import { loadAnswers, readAnswers, saveAnswer } from '../../src/storage/training/answers.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { hasTool } from '../support/tools.js';

const attempt = (timeMs) => ({ at: '2026-03-14T09:15:02.307Z', technique: '1-1', outcome: 'right', timeMs });
const timesIn = (folders) => loadAnswers(folders).entries.map(({ timeMs }) => timeMs);

function newStore() {
  const folders = foldersFor(`${scratchFolder()}/not-yet-made`);
  const store = new Store(folders);
  return { folders, problems: store.notices, save: (attempt) => saveAnswer(store, attempt) };
}

function inAnotherProcess(script) {
  const imports = `
    import { saveAnswer } from '${new URL('../../src/storage/training/answers.ts', import.meta.url)}';
    import { Store } from '${new URL('../../src/storage/store.ts', import.meta.url)}';`;
  return promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '--eval',
    imports + script,
  ]);
}

test('the sample of format 2 opens whole', () => {
  expect(loadAnswers(foldersFor(fileURLToPath(new URL('attempts-2', import.meta.url))))).toMatchObject({
    entries: [{ technique: '1-2', puzzle: true, hinted: true }, { technique: 'guessing' }],
    problem: undefined,
  });
});

test('the sample of format 1 opens whole', () => {
  const folders = foldersFor(fileURLToPath(new URL('attempts-1', import.meta.url)));
  const lines = readFileSync(folders.answersFile, 'utf8').trim().split('\n');
  expect(loadAnswers(folders)).toEqual({ entries: lines.map((line) => JSON.parse(line)) });
});

test('no file is no attempts and no problem', () => {
  expect(loadAnswers(newStore().folders)).toEqual({ entries: [] });
});

test('a line torn by a kill is passed over, and does not spoil the next', () => {
  const { folders, save } = newStore();
  save(attempt(1));
  appendFileSync(folders.answersFile, '{"format":1,"at":"20');
  expect(loadAnswers(folders)).toEqual({ entries: [{ format: 2, ...attempt(1) }] });
  save(attempt(2));
  expect([timesIn(folders), loadAnswers(folders).problem]).toEqual([[1, 2], undefined]);
});

describe.skipIf(!hasTool('prlimit', ['--version'], 'a full disk'))(
  'an answer cut short by a full disk',
  () => {
    test('is there once when it has been written again, wherever the cut fell', async () => {
      const { length } = JSON.stringify({ format: 1, ...attempt(1) });
      const stores = [1, 12, length - 1, length].map((room) => ({ room, folders: newStore().folders }));
      await inAnotherProcess(`
      import { execFileSync } from 'node:child_process';
      const limitTo = (bytes) => execFileSync('prlimit', ['--pid', process.pid, '--fsize=' + bytes + ':']);
      process.on('SIGXFSZ', () => {});
      for (const { room, folders } of ${JSON.stringify(stores)}) {
        const store = new Store(folders);
        limitTo(room);
        saveAnswer(store, ${JSON.stringify(attempt(1))});
        limitTo('unlimited');
        saveAnswer(store, ${JSON.stringify(attempt(2))});
      }`);
      for (const { room, folders } of stores) {
        expect(readFileSync(folders.answersFile, 'utf8').indexOf('\n')).toBe(room);
        expect([timesIn(folders), loadAnswers(folders).problem]).toEqual([[1, 2], undefined]);
      }
    });
  },
);

test.each([
  ['\0\0 rubbish', 'It is damaged.'],
  [JSON.stringify({ format: 1, ...attempt(-5) }), 'It is damaged.'],
  ['{"format":3}', 'from a newer version'],
])('the line %j is reported and kept, and costs only itself', (line, message) => {
  const { folders, save } = newStore();
  save(attempt(1));
  appendFileSync(folders.answersFile, `${line}\n`);
  save(attempt(2));
  expect(timesIn(folders)).toEqual([1, 2]);
  expect(loadAnswers(folders).problem).toMatch(new RegExp(`^line 2 of .*attempts.jsonl: .*${message}`));
  expect(readFileSync(folders.answersFile, 'utf8')).toContain(line);
});

test.each([
  'attempts 2.jsonl',
  'attempts.sync-conflict-20260314-101500-ABCDEFG.jsonl',
  "attempts (laptop's conflicted copy 2026-03-14).jsonl",
])('%s adds the answers that it alone holds, in their order', (name) => {
  const { folders, save } = newStore();
  const atHour = (hour) => ({ ...attempt(hour), at: `2026-03-14T0${hour}:00:00.000Z` });
  const copy = join(dirname(folders.answersFile), name);
  save(atHour(1));
  copyFileSync(folders.answersFile, copy);
  appendFileSync(copy, `${JSON.stringify({ format: 1, ...atHour(2) })}\n`);
  save(atHour(3));
  expect(timesIn(folders)).toEqual([1, 2, 3]);
});

test('a failure to save is told once, and made good later', () => {
  const { folders, save, problems } = newStore();
  mkdirSync(folders.answersFile, { recursive: true });
  save(attempt(1));
  save(attempt(2));
  expect(problems).toEqual([expect.stringMatching(/not being saved.*It is a folder/)]);
  rmdirSync(folders.answersFile);
  save(attempt(3));
  expect(timesIn(folders)).toEqual([1, 2, 3]);
});

test('two processes that write at once lose nothing', async () => {
  const { folders } = newStore();
  const each = rounds(1500, 5000);
  const script = `
    const store = new Store(${JSON.stringify(folders)});
    for (let count = 0; count < ${each}; count++) saveAnswer(store, ${JSON.stringify(attempt(1))});`;
  await Promise.all([inAnotherProcess(script), inAnotherProcess(script)]);
  const { entries, problem } = readAnswers(folders.answersFile);
  expect([entries.length, problem]).toEqual([2 * each, undefined]);
});

test('an answer that two imports at once both added counts once', () => {
  const sample = readFileSync(new URL('attempts-1/attempts.jsonl', import.meta.url), 'utf8');
  const answersIn = (text) => loadAnswers(foldersFor(folderWith({ 'attempts.jsonl': text }))).entries;
  expect(answersIn(sample + sample)).toEqual(answersIn(sample));
  expect(answersIn(sample)).toHaveLength(5);
});
