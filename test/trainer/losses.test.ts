import { appendFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldersFor } from '../../src/storage/folders.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { loadLosses, lossKey } from '../../src/storage/training/losses.js';
import { onThisThread } from '../../src/trainer/jobs.js';
import { causeOfLoss } from '../../src/trainer/progress/loss-causes.js';
import { analyseLosses, splitLosses } from '../../src/trainer/progress/losses.js';
import { gameOn, play } from '../support/boards.js';
import { lostBy, storeGame } from '../support/lost-games.js';
import { scratchFolder } from '../support/scratch.js';

/** A win, and this many losses of each cause. */
function storeOf(count) {
  const folders = foldersFor(scratchFolder());
  storeGame(folders, 'won', play(gameOn(['*..', '...']), 'reveal 1 3', 'reveal 2 1'));
  for (const [cause, lose] of Object.entries(lostBy)) {
    for (let index = 0; index < count; index++) storeGame(folders, `${cause}-${index}`, lose());
  }
  return { folders, games: loadHistory(folders).games };
}

const analyse = ({ folders, games }, options) =>
  analyseLosses(games, loadLosses(folders), { jobs: onThisThread, folders, ...options });
const splitOf = ({ folders, games }) => splitLosses(games, loadLosses(folders));
const each = (count) => ({
  hunt: 0,
  'needed-guess': count,
  'poor-guess': count,
  'needless-guess': count,
  'misread-pattern': count,
  slip: 0,
  pending: 0,
});

test.each(Object.keys(lostBy))('%s is told from the last move', (cause) => {
  expect(causeOfLoss(lostBy[cause]().record)).toBe(cause);
});

test('an analysis that is stopped keeps what it has, and the next does only the rest', async () => {
  const store = storeOf(100);
  const stopper = new AbortController();
  await analyse(store, { signal: stopper.signal, onProgress: () => stopper.abort() });
  const { pending } = splitOf(store);
  expect(pending).toBeGreaterThan(0);
  expect(pending).toBeLessThan(400);
  const progress = [];
  await analyse(store, { onProgress: (done) => progress.push(done) });
  expect([splitOf(store), progress.at(-1)]).toEqual([each(100), pending]);
});

test('known causes need no game file, and outlast a damaged line', async () => {
  const store = storeOf(2);
  await analyse(store);
  rmSync(store.folders.finished, { recursive: true });
  appendFileSync(store.folders.lossesFile, 'rubbish\n');
  expect(splitOf(store)).toEqual(each(2));
});

test('a cause from before poor guesses were told apart is worked out again', () => {
  const store = storeOf(1);
  const lost = store.games.find(({ outcome }) => outcome === 'lost');
  appendFileSync(
    store.folders.lossesFile,
    `${JSON.stringify({ format: 2, game: lossKey(lost), cause: 'misread-pattern' })}\n`,
  );
  expect(splitOf(store).pending).toBe(4);
});

test('a game whose file has gone stays pending', async () => {
  const store = storeOf(1);
  rmSync(`${store.folders.finished}/needed-guess-0.jsonl`);
  await analyse(store);
  expect(splitOf(store)).toEqual({ ...each(1), 'needed-guess': 0, pending: 1 });
});

test('a game that is lost again after an undo is analysed again', async () => {
  const store = storeOf(1);
  await analyse(store);
  const again = [
    { t: 2000, do: 'undo' },
    { t: 3000, do: 'reveal', row: 4, col: 2 },
  ];
  const path = `${store.folders.finished}/needless-guess-0.jsonl`;
  appendFileSync(path, again.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const changed = { ...store, games: loadHistory(store.folders).games };
  await analyse(changed);
  expect(splitOf(changed)).toEqual({ ...each(1), 'needless-guess': 0, 'misread-pattern': 2 });
});
