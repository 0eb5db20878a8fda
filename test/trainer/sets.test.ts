import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { JobRunner } from '../../src/session/worker/runner.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { foldersFor } from '../../src/storage/folders.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { Store } from '../../src/storage/store.js';
import { loadAnswers, saveAnswer } from '../../src/storage/training/answers.js';
import { onThisThread } from '../../src/trainer/jobs.js';
import { DrillSet } from '../../src/trainer/sets/drill-set.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { gameFileText, lostBy, storeGame } from '../support/lost-games.js';
import { scratchFolder } from '../support/scratch.js';

const worker = () => new JobRunner(fileURLToPath(new URL('../../dist/worker.cjs', import.meta.url)));
const newFolders = () => foldersFor(scratchFolder());
const setOf = (request, folders = newFolders(), jobs = onThisThread) =>
  new DrillSet(request, { jobs, folders, save: (attempt) => saveAnswer(new Store(folders), attempt) });

function answer(round, isRight = true) {
  const { kind, row, col } = round.drill.solution;
  round.answer({ kind: (kind === 'safe') === isRight ? 'reveal' : 'flag', row, col });
}

async function goThrough(set, act = answer) {
  const rounds = [];
  for (let round = await set.next(); round; round = await set.next()) {
    act(round);
    rounds.push(round);
  }
  return rounds;
}

test('a lesson stores each first answer but no skip and no game, and sums them up', async () => {
  const folders = newFolders();
  const set = setOf({ kind: 'lesson', lesson: 'hole' }, folders);
  const acts = [answer, (round) => answer(round, false), () => {}, (round) => round.showSolution(), answer];
  await goThrough(set, (round) => acts.shift()(round));
  expect(set.summary).toMatchObject({ attempts: 4, correct: 2, skipped: 1, toPractise: 'hole' });
  const outcomes = loadAnswers(folders).entries.map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['right', 'wrong', 'shown', 'right']);
  expect(loadHistory(folders).games).toEqual([]);
});

test('the drills on subtracting each have a number with flags to take off', async () => {
  const rounds = await goThrough(setOf({ kind: 'lesson', lesson: 'subtracting', seed: 'flags' }));
  const numbers = rounds.flatMap(({ drill }) => drill.solution.steps[0].numbers);
  expect(numbers.map(({ digit, need }) => digit > 1 && need < digit)).toEqual(Array(5).fill(true));
});

test('a mixed set has every technique once, and names none', async () => {
  const rounds = await goThrough(setOf({ kind: 'mixed', seed: 'mixed' }));
  expect(rounds.map(({ drill }) => drill.technique).sort()).toEqual(techniques.toSorted());
  expect(rounds.filter((round) => round.namesTechnique || round.lessons.length > 0)).toEqual([]);
});

test("on the worker, what is due teaches new techniques and ends with the player's own mistakes", async () => {
  const folders = newFolders();
  storeGame(folders, 'lost', lostBy['needless-guess']());
  const lessonsIn = (rounds) => rounds.flatMap(({ lessons }) => lessons);
  const first = await goThrough(setOf({ kind: 'due' }, folders, worker()));
  expect(first.map(({ drill }) => drill.source)).toEqual([...Array(7).fill(null), 'lost']);
  expect(lessonsIn(first)).toEqual(['all-mines', 'all-found', 'subtracting', '1-1']);
  const second = await goThrough(setOf({ kind: 'due' }, folders, worker()));
  expect(second.map(({ drill }) => drill.source)).toEqual(Array(8).fill(null));
  expect(lessonsIn(second)).toEqual(['1-2', '1-2-1']);
});

test('mistakes come newest first, each once, until they are answered rightly', async () => {
  const folders = newFolders();
  storeGame(folders, '1', lostBy['misread-pattern']());
  storeGame(folders, '2', lostBy['misread-pattern']());
  storeGame(folders, '3', lostBy['needless-guess']());
  const sourcesWhen = async (act) =>
    (await goThrough(setOf({ kind: 'mistakes', paths: [] }, folders), act)).map(({ drill }) => drill.source);
  expect(await sourcesWhen((round) => answer(round, round.drill.source === '3'))).toEqual(['3', '2']);
  expect(await sourcesWhen(answer)).toEqual(['2']);
  expect(await sourcesWhen(answer)).toEqual([]);
});

test('a game that can still be played gives no drill, which would be a free hint', async () => {
  const folders = newFolders();
  const guessed = play(gameOn(['*.....', '......', ...smallBoard]), 'reveal 6 1', 'reveal 1 2');
  storeGame(folders, 'ranked', guessed);
  storeGame(folders, 'lost', play(guessed, 'reveal 1 1'));
  const rounds = await goThrough(setOf({ kind: 'mistakes', paths: [] }, folders));
  expect(rounds.map(({ drill }) => drill.source)).toEqual(['lost']);
});

test('a folder is read at any depth, no further than needed, and bad files are counted', async () => {
  const folder = scratchFolder();
  mkdirSync(`${folder}/a`);
  writeFileSync(`${folder}/a/1.jsonl`, gameFileText(lostBy['misread-pattern']()));
  writeFileSync(`${folder}/a/2.jsonl`, gameFileText(lostBy['needless-guess']()));
  for (let index = 0; index < 20; index++) writeFileSync(`${folder}/b${index}.avf`, '\0\0\0');
  const set = setOf({ kind: 'mistakes', paths: [folder] });
  expect((await set.next()).drill.source).toBe(`${folder}/a/1.jsonl`);
  expect(set.search).toMatchObject({ done: 1, total: 22, bad: 0 });
  await goThrough(set);
  expect(set.search).toMatchObject({ done: 22, bad: 20, problems: { length: 5 } });
});

test('a set that is stopped ends at once, and its open drill counts for nothing', async () => {
  const set = setOf({ kind: 'mixed' }, newFolders(), worker());
  await set.next();
  set.stop();
  expect(await set.next()).toBeUndefined();
  expect(set.summary).toMatchObject({ attempts: 0, skipped: 0 });
});

test('a job that fails is met when its drill is asked for', async () => {
  const set = setOf({ kind: 'mixed' }, newFolders(), new JobRunner(`${scratchFolder()}/missing.cjs`));
  await expect(set.next()).rejects.toThrow('Making a drill failed');
});
