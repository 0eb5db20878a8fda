import { existsSync, readFileSync, rmSync } from 'node:fs';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';
import { peakMegabytesOf, report } from './measure.js';

const GAMES = [20, 400, 2000];
const THREADS = ['main', 'worker'];

/** On a signal, each thread collects its garbage and writes down what is left. */
const PROBE = `
  const { isMainThread, BroadcastChannel } = require('node:worker_threads');
  const channel = new BroadcastChannel('heap');
  function measure() {
    require('node:v8').setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    const path = __filename + (isMainThread ? '.main' : '.worker');
    require('node:fs').writeFileSync(path + '.part', String(process.memoryUsage().heapUsed / 2 ** 20));
    require('node:fs').renameSync(path + '.part', path);
  }
  channel.onmessage = measure;
  channel.unref();
  if (isMainThread) process.on('SIGUSR2', () => { measure(); channel.postMessage(''); });`;

/** Resident memory grows for as long as V8 sees fit, so only the heap that survives a collection shows a leak. */
export async function benchLeaks() {
  const probe = scratchFile('probe.cjs', PROBE);
  const player = await launch({ args: ['--level', 'expert'], env: { NODE_OPTIONS: `--require "${probe}"` } });
  const { pid } = player.process;
  let played = 0;
  for (const games of GAMES) {
    for (; played < games; played++) await loseAndLookAround(player, played);
    // A new game stops a job that still runs, and its thread with it. A hint leaves one to measure.
    player.press('enter', 'i', 'i');
    await player.reads('Esc close');
    const paths = THREADS.map((thread) => `${probe}.${thread}`);
    for (const path of paths) rmSync(path, { force: true });
    process.kill(pid, 'SIGUSR2');
    await until(
      () => paths.every(existsSync),
      () => 'the heap sizes',
    );
    const [main, worker] = paths.map((path) => Number(readFileSync(path, 'utf8')).toFixed(1));
    report(
      `After ${games} games`,
      `heaps ${main} and ${worker} MB; peak ${Math.round(peakMegabytesOf(pid))} MB`,
    );
    await startAnother(player);
  }
}

async function loseAndLookAround(player, played) {
  const sweep = Array(4).fill(['home', ...Array(30).fill(['enter', 'right']).flat(), 'down']);
  // The cursor stays where the last game left it, and the bottom row alone may hold no mine.
  player.press('pageup', ...sweep.flat());
  await player.reads(/Game Over.*(Blunder|guess)/i);
  if (played % 10 === 0) {
    for (const [keys, sign] of [
      [['v'], 'Review'],
      [['escape', 't'], 'Your form'],
      [['escape', 's', 'x'], 'The path'],
    ]) {
      player.press(...keys);
      await player.reads(sign);
    }
    player.press('escape', 'escape');
  }
  await startAnother(player);
}

async function startAnother(player) {
  player.output = '';
  player.press('n');
  await player.sees({ status: 'playing', open: 0 });
}
