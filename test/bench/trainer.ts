import { writeFileSync } from 'node:fs';
import { setTimeout as think } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { levels } from '../../src/game/settings.js';
import { JobRunner } from '../../src/session/worker/runner.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { foldersFor } from '../../src/storage/folders.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { saveLoss } from '../../src/storage/training/losses.js';
import { generateDrill } from '../../src/trainer/drills/generate.js';
import { findCauses } from '../../src/trainer/progress/loss-causes.js';
import { splitLosses } from '../../src/trainer/progress/losses.js';
import { dealPuzzle } from '../../src/trainer/puzzles/deal.js';
import { puzzleTechniques } from '../../src/trainer/puzzles/puzzle.js';
import { DrillSet } from '../../src/trainer/sets/drill-set.js';
import { binary, run } from '../support/binary.js';
import { carelessGame, storeGame } from '../support/lost-games.js';
import { scratchFolder } from '../support/scratch.js';
import { cpuMs, elapsedMs, median, report, times, timeUntilOutput } from './measure.js';

const FASTEST_ANSWER_MS = 200;
const FASTEST_PUZZLE_MS = 3000;
const jobs = new JobRunner(fileURLToPath(new URL('../../dist/worker.cjs', import.meta.url)));
const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function longestWaitFor(technique) {
  const request = { kind: 'lesson', lesson: technique, seed: 'bench', count: 21 };
  const set = new DrillSet(request, { jobs, folders: foldersFor(scratchFolder()) });
  const waits = [];
  for (await set.next(); set.number < set.total; ) {
    await think(FASTEST_ANSWER_MS);
    waits.push(await timed(() => set.next()));
  }
  return Math.max(...waits);
}

async function benchDrills() {
  for (const technique of techniques) {
    const making = times(200, (index) => cpuMs(() => generateDrill(technique, `bench ${index}`)));
    const wait = await longestWaitFor(technique);
    const made = `made in ${ms(median(making))}, at most ${ms(Math.max(...making))}`;
    report(`Longest wait for the next ${technique} drill`, `${ms(wait)}; ${made}`, 'under 100 ms');
  }
}

async function benchPuzzles() {
  const all = [];
  for (const technique of puzzleTechniques) {
    const dealing = times(40, (index) => elapsedMs(() => dealPuzzle(technique, index % 4, `bench ${index}`)));
    all.push(...dealing);
    const slow = dealing.filter((time) => time > 1000).length;
    report(`Dealing a ${technique} puzzle`, `median ${ms(median(dealing))}; ${slow} of 40 over a second`);
  }
  const share = (100 * all.filter((time) => time <= 1000).length) / all.length;
  report('Puzzles dealt within a second', `${share.toFixed(1)}%`, 'at least 95%');

  const set = new DrillSet(
    { kind: 'puzzles', seed: 'bench', count: 9 },
    { jobs, folders: foldersFor(scratchFolder()) },
  );
  const waits = [];
  for (await set.next(); set.number < set.total; ) {
    await think(FASTEST_PUZZLE_MS);
    waits.push(await timed(() => set.next()));
  }
  report('Longest wait for the next puzzle', ms(Math.max(...waits)), 'under 100 ms');
}

async function benchFolder(games) {
  const replays = games.map(({ record }) => writeRawvf(record));
  const [few, many] = [replays.length, 20_000].map((count) => {
    const folder = scratchFolder();
    times(count, (index) => writeFileSync(`${folder}/${index}.rawvf`, replays[index % replays.length]));
    return folder;
  });
  const program = { args: [binary, 'train', '--plain', many], home: scratchFolder(), marker: 'Your answer' };
  const starts = [];
  while (starts.length < 5) starts.push(await timeUntilOutput(program));
  report('First drill from 20000 replays', ms(median(starts)), 'under 1000 ms');
  const allMs = elapsedMs(() => {
    const { status, stderr } = run(['train', '--json', few]);
    if (status !== 0 || stderr !== '') throw new Error(`train failed: ${stderr}`);
  });
  report('Every drill from a lost game', ms(allMs / replays.length));
}

async function benchProgress(games) {
  const folders = foldersFor(scratchFolder());
  for (const [index, game] of games.entries()) storeGame(folders, `game-${index}`, game);
  const lost = loadHistory(folders).games.filter(({ outcome }) => outcome === 'lost');
  report('Finding the cause of a stored loss', ms(cpuMs(() => findCauses(folders, lost)) / lost.length));

  const many = times(50_000, (index) => ({ ...lost[0], id: `20260314-091502-${index}` }));
  for (const game of many) saveLoss(folders, game, 'needed-guess');
  const split = async () => splitLosses(many, await jobs.run('knownLosses', folders));
  report('Reading and splitting 50000 known losses', ms(await timed(split)));

  const attempts = times(20_000, (index) => ({
    format: 1,
    at: new Date(index * 1e6).toISOString(),
    technique: techniques[index % techniques.length],
    outcome: index % 5 === 0 ? 'wrong' : 'right',
    timeMs: 9000,
  }));
  writeFileSync(folders.answersFile, attempts.map((attempt) => `${JSON.stringify(attempt)}\n`).join(''));
  report('Strengths from 20000 attempts', ms(await timed(() => jobs.run('strengths', folders))));
}

export async function benchTrainer() {
  await benchDrills();
  await benchPuzzles();
  const games = times(300, (index) => carelessGame(Object.values(levels)[index % 3], `lost ${index}`));
  await benchFolder(games);
  await benchProgress(games);
}
