import { setTimeout as observeFor } from 'node:timers/promises';
import { themeNames } from '../../src/storage/preferences.js';
import { environment } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { launch } from '../support/player.js';
import { PseudoTerminal } from '../support/pseudo-terminal.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import {
  cpuMsOf,
  firstFrame,
  median,
  peakMegabytesOf,
  ratio,
  report,
  startInTurn,
  wakeUpsOf,
} from './measure.js';

const EXPERT = ['--level', 'expert'];
const HUGE = ['--height', '1000', '--width', '1000'];

export async function benchInterface() {
  await startUp();
  await bytesPerMove();
  await keyPress();
  await memory();
  await idle();
}

async function opened(args) {
  const player = await launch({ args: [...args, '--seed', 'bench'] });
  player.click(cell(8, 15));
  await player.waitFor(() => player.open > 0);
  return player;
}

/** Presses a key that changes the screen, and resolves with what was written for it. */
async function answerTo(player, key) {
  const before = player.text;
  player.output = '';
  player.press(key);
  await player.waitFor(() => player.text !== before);
  return player.output;
}

async function startUp() {
  const home = scratchFolder();
  const bare = { args: [scratchFile('bare.cjs', 'console.log("ready")')], home, marker: 'ready' };
  const [node, dialog, board] = await startInTurn(bare, firstFrame(home), firstFrame(home, ...EXPERT));
  report('First frame, size dialog / bare node', ratio(dialog, node, 'ms'), 'at most 2.5x, aim 1.5x');
  report('First frame, Expert / bare node', ratio(board, node, 'ms'), 'at most 2.5x, aim 1.5x');
}

async function bytesPerMove() {
  const sizes = [];
  for (const theme of themeNames) {
    const player = await opened([...EXPERT, '--theme', theme]);
    for (const key of 'jjjjjjjlllkkkkkkkkkkkkhhhhhhjjjjjjjjjjjjhhhhhkkkkkk') {
      const { seconds } = player;
      const size = Buffer.byteLength(await answerTo(player, key));
      if (player.seconds === seconds) sizes.push(size);
    }
    await player.quit();
  }
  report('Bytes for a cursor move', `median ${median(sizes)}, most ${Math.max(...sizes)}`, 'at most 100');
}

async function keyPress() {
  const small = await opened(['--height', '16', '--width', '39', '--mines', '125']);
  const huge = await opened([...HUGE, '--mines', '200000']);
  const costOf = async (player, keys) => {
    const before = cpuMsOf(player.process.pid);
    for (let press = 0; press < 100; press++) await answerTo(player, keys[press % keys.length]);
    return (cpuMsOf(player.process.pid) - before) / 100;
  };
  for (const [name, smallKeys, hugeKeys] of [
    ['Cursor key', 'lh', 'lh'],
    ['Key that scrolls', 'lh', 'j'],
    ['Flag key', 'f', 'f'],
  ]) {
    if (smallKeys === 'f') for (const player of [small, huge]) await answerTo(player, 'home');
    const costs = [[], []];
    for (let round = 0; round < 7; round++) {
      costs[0].push(await costOf(small, smallKeys));
      costs[1].push(await costOf(huge, hugeKeys));
    }
    report(`${name}, 1000x1000 / 16x39`, ratio(median(costs[1]), median(costs[0]), 'ms CPU'), 'at most 1.5x');
  }
  await Promise.all([small.quit(), huge.quit()]);
}

async function memory() {
  const bare = new PseudoTerminal(process.execPath, ['-e', 'console.log("ready"); process.stdin.resume()'], {
    env: environment(scratchFolder()),
  });
  await bare.reads('ready');
  const against = (player) =>
    ratio(peakMegabytesOf(player.process.pid), peakMegabytesOf(bare.process.pid), 'MB');

  for (const [name, args, target] of [
    ['Expert', EXPERT, 'at most 1.75x'],
    ['1000x1000', [...HUGE, '--mines', '150000'], 'at most 3x'],
  ]) {
    const player = await opened(args);
    for (let press = 0; press < 300; press++) await answerTo(player, 'lh'[press % 2]);
    report(`Peak memory, ${name} / bare node`, against(player), target);
    player.press('i');
    await player.reads('Esc close');
    report('  after a hint has started the worker', against(player));
    await player.quit();
  }

  const player = await launch({ args: [...HUGE, '--mines', '1', '--seed', 'bench'] });
  const start = performance.now();
  player.press('enter');
  await player.reads('You Win!');
  report(
    'Opening 1000x1000 with one mine, key to screen',
    `${Math.round(performance.now() - start)} ms`,
    'under 500 ms',
  );
  report('  its peak memory', against(player), 'at most 3x');
}

async function idle() {
  const player = await opened(EXPERT);
  player.press('p');
  await player.reads('Paused');
  // V8 tidies its heap about eight seconds after the last activity.
  await observeFor(12_000);
  player.output = '';
  const before = wakeUpsOf(player.process.pid);
  await observeFor(3000);
  report(
    'Three idle seconds',
    `${player.output.length} bytes, ${wakeUpsOf(player.process.pid) - before} wake-ups`,
    'none',
  );
}
