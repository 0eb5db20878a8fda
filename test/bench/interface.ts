import { setTimeout as observeFor } from 'node:timers/promises';
import { themeNames } from '../../src/storage/preferences.js';
import { environment } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { copyWithoutCache } from '../support/build-copy.js';
import { GraphicsModel } from '../support/graphics-model.js';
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
  await largeWindow();
  await duringMotion();
  await pictures();
  await pointer();
  await memory();
  await idle();
}

/** Without motion, or the frames of the opening would be counted with whatever is measured next. */
async function opened(args, terminal = {}) {
  const player = await launch({ args: [...args, '--seed', 'bench', '--no-motion'], ...terminal });
  player.click(cell(8, 15));
  await player.waitFor(() => player.open > 0);
  return player;
}

/** Presses a key that changes the screen, and resolves with what was written for it. */
async function answerTo(player, key) {
  player.output = '';
  player.press(key);
  await player.waitFor(() => player.output !== '');
  return player.output;
}

async function startUp() {
  const home = scratchFolder();
  const bare = { args: [scratchFile('bare.cjs', 'console.log("ready")')], home, marker: 'ready' };
  const [node, dialog, board, uncached] = await startInTurn(
    bare,
    firstFrame(home),
    firstFrame(home, ...EXPERT),
    { ...firstFrame(home), args: [copyWithoutCache().binary] },
  );
  report('First frame, size dialog / bare node', ratio(dialog, node, 'ms'), 'at most 2.5x, aim 1.5x');
  report('First frame, Expert / bare node', ratio(board, node, 'ms'), 'at most 2.5x, aim 1.5x');
  report('First frame, built on another Node / bare node', ratio(uncached, node, 'ms'));
}

async function bytesPerMove() {
  for (const [terminal, target] of [
    [{ cols: 80, rows: 24 }, 160],
    [{ cols: 160, rows: 40 }, 320],
  ]) {
    const sizes = [];
    let tile = '';
    for (const theme of themeNames) {
      const player = await opened([...EXPERT, '--theme', theme], terminal);
      tile = player.tile;
      for (const key of 'jjjjjjjlllkkkkkkkkkkkkhhhhhhjjjjjjjjjjjjhhhhhkkkkkk') {
        const { seconds } = player;
        const size = Buffer.byteLength(await answerTo(player, key));
        if (player.seconds === seconds) sizes.push(size);
      }
      await player.quit();
    }
    report(
      `Bytes for a cursor move, ${tile} tiles`,
      `median ${median(sizes)}, most ${Math.max(...sizes)}`,
      `at most ${target}`,
    );
  }
}

/** A frame is one write, so its first byte is its last. The emulator's own time is left out. */
function msToAnswer(player, key) {
  return new Promise((resolve) => {
    const start = performance.now();
    const listener = player.process.onData(() => {
      listener.dispose();
      resolve(performance.now() - start);
    });
    player.press(key);
  });
}

async function largeWindow() {
  const players = [await opened(EXPERT), await opened(EXPERT, { cols: 200, rows: 55 })];
  const samples = [[], []];
  for (let press = 0; press < 600; press++) {
    for (const [index, player] of players.entries()) {
      samples[index].push(await msToAnswer(player, 'lh'[press % 2]));
      await observeFor(2);
    }
  }
  const [small, large] = samples.map(median);
  report('Key to last byte, Expert on 200x55 / 80x24', ratio(large, small, 'ms'), 'at most 1.5x');
  await Promise.all(players.map((player) => player.quit()));
}

async function duringMotion() {
  const board = ['--height', '16', '--width', '30', '--mines', '30', '--seed', 'bench'];
  const players = [await launch({ args: board }), await launch({ args: [...board, '--no-motion'] })];
  const samples = [[], []];
  for (let round = 0; round < 100; round++) {
    for (const [index, player] of players.entries()) {
      player.click(cell(8, 15));
      await player.settles();
      await observeFor(20 + (round % 10) * 30);
      samples[index].push(await msToAnswer(player, 'l'));
      player.press('r');
      await player.sees({ open: 0 });
    }
  }
  report('Key to last byte, during motion / without', ratio(...samples.map(median), 'ms'), 'at most 1x');
  await Promise.all(players.map((player) => player.quit()));
}

/** In a pretend kitty, whose characters are 9 by 20 pixels. */
async function pictures() {
  const env = { TERM: 'xterm-kitty' };
  const answer = '\x1b_Gi=31;OK\x1b\\\x1b[6;20;9t\x1b[?62;c';
  const expert = firstFrame(scratchFolder(), ...EXPERT);
  const [drawn, written] = await startInTurn({ ...expert, env, answer, marker: 'a=p' }, expert);
  report('First frame, Expert in pictures / characters', ratio(drawn, written, 'ms'), 'at most 1.1x');
  for (const terminal of [
    { cols: 80, rows: 24 },
    { cols: 280, rows: 70 },
  ]) {
    const graphics = new GraphicsModel({ character: { width: 9, height: 20 } });
    const player = await opened(EXPERT, { ...terminal, env, graphics });
    report(
      `Bytes up to the first opening, ${player.tile} pictures`,
      String(Buffer.byteLength(player.output)),
      'under 100,000',
    );
    const sizes = [];
    for (const key of 'jjjjjjjlllkkkkkkkkkkkkhhhhhh') {
      player.output = '';
      player.press(key);
      await player.settles();
      sizes.push(Buffer.byteLength(player.output));
    }
    report('  for a cursor move', `median ${median(sizes)}, most ${Math.max(...sizes)}`, 'under 1,000');
    await player.quit();
  }
}

async function pointer() {
  const player = await opened(EXPERT, { cols: 160, rows: 40 });
  const { x, y } = player.pointOf(cell(8, 15));
  const before = cpuMsOf(player.process.pid);
  player.output = '';
  for (let twitch = 0; twitch < 500; twitch++) {
    player.mouse('drag', 'none', { x: x + (twitch % 2), y });
    await observeFor(1);
  }
  const cost = (cpuMsOf(player.process.pid) - before) / 500;
  report('Moving the mouse within a cell', `${cost.toFixed(3)} ms CPU; ${player.output.length} bytes in all`);
  await player.quit();
}

async function keyPress() {
  const small = await opened(['--height', '16', '--width', '37', '--mines', '120']);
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
    report(`${name}, 1000x1000 / 16x37`, ratio(median(costs[1]), median(costs[0]), 'ms CPU'), 'at most 1.5x');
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
