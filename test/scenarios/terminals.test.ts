import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { palettes } from '../../src/tui/look/palettes.js';
import { binary, environment } from '../support/binary.js';
import { cell, smallBoard } from '../support/boards.js';
import { steadyClock } from '../support/clock.js';
import { clickReports, launch, mouseReport, Player } from '../support/player.js';
import { onCleanUp, scratchFile, scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';
import { storedGames } from '../support/stored.js';
import { hasUnixShell } from '../support/unix.js';
import { until } from '../support/until.js';

const OPENED = ['......', '......', '1122..', '   1..'];

async function opened(env, args) {
  const player = await launch({ board: smallBoard, env, args });
  player.click(cell(4, 1));
  await player.sees({ board: OPENED });
  return player;
}

/** The stem of a drawn 1 fills its middle character. */
function colourOfAOne(player) {
  const { x, y } = player.pointOf(cell(3, 1));
  const shown = player.cellOnScreen(x, y);
  return shown.getChars() === '1' ? shown.getFgColor() : shown.getBgColor();
}

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    applicationKeypadMode: false,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

describe('output', () => {
  test.each([
    ...[
      'xterm-256color',
      'tmux-256color',
      'unheard-of',
      ...inSoak('screen-256color', 'alacritty', 'xterm-kitty', 'xterm-ghostty', 'foot'),
    ].map((term) => [term, 75]),
    ['xterm', 14],
    ['linux', 14],
  ])('is clean and in colour under %s', async (TERM, blue) => {
    const player = await opened({ TERM });
    expect(colourOfAOne(player)).toBe(blue);
    expect(player.output.includes('38;5;')).toBe(blue > 15);
    await player.quit();
    expect(player.text.trim()).toBe('');
  });

  test.each([{ TERM: 'xterm' }, { NO_COLOR: '1' }, { FORCE_COLOR: '0' }])(
    'has the chosen theme under %j',
    async (env) => {
      expect(colourOfAOne(await opened(env, ['--theme', 'classic']))).toBe(palettes.classic.numbers[0]);
    },
  );

  test("has none of Node's warnings", async () => {
    const warner = scratchFile('warner.cjs', "setTimeout(() => process.emitWarning('planted warning'), 0);");
    const player = await opened({ NO_COLOR: '1', FORCE_COLOR: '1', NODE_OPTIONS: `--require ${warner}` });
    player.press('o');
    await player.reads('Row 4, column 1 is open');
    expect(player.output).not.toMatch(/warning/i);
  });

  test('is ASCII in a locale that is not UTF-8', async () => {
    const player = await opened({ LC_ALL: 'C' });
    player.click(cell(2, 2));
    await player.sees({ status: 'lost' });
    player.press('v');
    await player.reads('Blunder');
    expect(player.output).toMatch(/^\p{ASCII}*$/u);
  });

  test('has no colour under NO_COLOR', async () => {
    const { output } = await opened({ NO_COLOR: '1' });
    const attributes = output
      .split('\x1b')
      .flatMap((sequence) => /^\[([\d;]*)m/.exec(sequence)?.[1].split(';') ?? []);
    expect(new Set(attributes)).toEqual(new Set(['', '1', '7']));
  });
});

describe("the terminal's answers", () => {
  const answering = async (answers, env) => {
    const player = await launch({ board: smallBoard, env, answers: false });
    player.type(`${answers}\x1b[?1;2c`);
    player.press('j', 'j', 'j', 'enter');
    await player.sees({ board: OPENED, mines: 3, cursor: cell(4, 1) });
    return player;
  };

  test.each(['xterm-256color', 'xterm'])(
    'give a white %s the light theme, and act as no keys',
    async (TERM) => {
      const player = await answering('\x1b[1;2R\x1b]11;rgb:ffff/ffff/ffff\x1b\\', { TERM });
      expect(colourOfAOne(player)).toBe(palettes.light.numbers[0]);
    },
  );

  test('turn to ASCII where symbols are two columns wide', async () => {
    expect((await answering('\x1b[1;3R')).text).toMatch(/^\p{ASCII}*$/u);
  });

  test('are not mistaken for Alt+F3 later', async () => {
    expect((await answering('\x1b[1;2R\x1b[?1;2c\x1b[1;3R')).text).not.toMatch(/^\p{ASCII}*$/u);
  });

  test('give the light theme after the last one too, as in GNU screen', async () => {
    const player = await answering('\x1b[1;2R\x1b[?1;2c\x1b]11;rgb:ffff/ffff/ffff\x07');
    expect(colourOfAOne(player)).toBe(palettes.light.numbers[0]);
  });
});

describe.runIf(hasUnixShell)('over a slow link', () => {
  const LAST_ANSWER = '\x1b[?1;2c';
  const HOVER = mouseReport('drag', 'none', { x: 29, y: 11 });

  /** Quits, and holds the terminal's answers back until the game has asked its closing question. Its patience never ends. */
  async function quitAfter(early) {
    const script = '"$0" "$1"; read -r line; echo "the shell read [$line]"';
    const player = new Player('bash', ['-c', script, process.execPath, binary], {
      env: environment(scratchFolder(), steadyClock().env),
      answers: false,
    });
    await player.reads('? help');
    player.send(`${early}q`);
    await player.waitFor(() => player.output.endsWith('\x1b[?25h\x1b[c'));
    return player;
  }

  test.each([
    ['the first answers', '', `\x1b[1;2R\x1b]11;rgb:cccc/cccc/cccc\x07${LAST_ANSWER}${HOVER}${LAST_ANSWER}`],
    ['mouse reports', LAST_ANSWER, HOVER + HOVER + LAST_ANSWER],
    ['a report and Ctrl-C', LAST_ANSWER, `${HOVER}\x03`],
  ])('%s that come after quitting do not reach the shell', async (_, early, late) => {
    const player = await quitAfter(early);
    player.type(`${late}own\n`);
    await player.reads('the shell read [own]');
  });

  test('a terminal that never answers is not waited on for ever', async () => {
    const player = await launch({ answers: false });
    expect(await player.quit()).toBe(0);
  });
});

describe('the terminal is given back, and the game kept', () => {
  async function expectCleanEnd(end, code) {
    const player = await opened();
    await end(player);
    expect(await player.exits()).toBe(code);
    expectRestored(player);
    expect(storedGames(player.home)).toMatchObject([{ outcome: 'unfinished' }]);
  }

  test.each([
    ['q', 0],
    ['C-c', 130],
  ])('after %s', (key, code) => expectCleanEnd((player) => player.press(key), code));

  test.runIf(hasUnixShell).each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('after %s', (signal, code) => expectCleanEnd((player) => player.kill(signal), code));

  test.runIf(hasUnixShell)('after a crash, with one sentence about it', async () => {
    const fault = scratchFile(
      'fault.cjs',
      "process.on('SIGUSR2', () => { throw new Error('planted fault'); });",
    );
    const player = await opened({ NODE_OPTIONS: `--require ${fault}` });
    expect(await player.kill('SIGUSR2')).toBe(1);
    expectRestored(player);
    expect(player.text.trim()).toBe('The game stopped on an internal error: planted fault');
  });

  test.runIf(hasUnixShell)('after Ctrl-Z, and fg redraws at the new size', async () => {
    const shell = new Player('bash', ['--norc', '-i'], {
      env: environment(scratchFolder(), { PS1: 'ready>', HISTFILE: '' }),
    });
    shell.type(`'${process.execPath}' '${binary}' --level expert\r`);
    await shell.reads('? help');
    shell.press('f', 'C-z');
    await shell.reads(/Stopped.*ready>/);
    expect([shell.emulator.buffer.active.type, shell.emulator.modes.mouseTrackingMode]).toEqual([
      'normal',
      'none',
    ]);
    shell.resize(84, 30);
    shell.type('fg\r');
    await shell.sees({ mines: 98, grid: { x: 12, y: 6, rows: 16, cols: 30, tile: { width: 2, height: 1 } } });
    shell.click(cell(1, 1), 'right');
    await shell.sees({ mines: 99 });
    shell.press('q');
    await shell.reads(/fg.*ready>/);
    shell.type('stty -a | grep -o " icanon"; exit\r');
    await shell.reads(/exit icanon/);
  });
});

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) console.warn('tmux is not installed: its scenario is skipped.');

test.skipIf(!hasTmux)(
  'inside real tmux, quick clicks of both buttons arrive, and a closed terminal keeps the game',
  async () => {
    const home = scratchFolder();
    const socket = ['-S', join(home, 'tmux.socket')];
    const command = [process.execPath, binary, '--board', scratchFile('board.txt', smallBoard.join('\n'))];
    const config = scratchFile('tmux.conf', 'set -g mouse on\nset -g status off\n');
    onCleanUp(() => spawnSync('tmux', [...socket, 'kill-server']));
    const player = new Player('tmux', [...socket, '-f', config, 'new-session', ...command], {
      env: environment(home),
      isDirect: false,
    });
    await player.reads('? help');

    const click = (button, place) => clickReports(button, player.pointOf(place));
    player.type(click('left', cell(4, 1)) + click('right', cell(2, 2)));
    await player.sees({ board: OPENED.with(1, '.F....') });
    player.press('tab', 'enter');
    await player.sees({ board: OPENED.with(1, '1F2...') });

    execFileSync('tmux', [...socket, 'kill-server']);
    await until(() => readdirSync(join(home, 'unfinished')).every((name) => !/held|clock/.test(name)));
    const resumed = await launch({ args: ['resume'], home });
    resumed.press('p');
    await resumed.sees({ board: OPENED.with(1, '1F2...') });
  },
);

test('ordinary keys are asked for on entry, and the keypad opens and flags without Num Lock', async () => {
  const player = await launch({ board: ['..*', '***'] });
  player.type('\x1b[E\x1b[1;129C\x1b[2~');
  await player.sees({ board: ['2F.', '...'] });
  await player.quit();
  const marks = ['[?1049h', '[>4;0m', '[>0u', '[<u', '[?1049l'].map((code) => player.output.indexOf(code));
  expect(marks[0]).toBeGreaterThan(0);
  expect(marks).toEqual(marks.toSorted((a, b) => a - b));
});

test('letters of a script with no known layout get one line that says why they do nothing', async () => {
  const player = await launch();
  for (const letter of ['ㄹ', '한', 'ด', 'ั', 'ب', 'क', '𞤀']) {
    player.type(letter);
    await player.reads(/Height 10 .*Keys need Latin letters/);
    player.press('tab');
    await player.reads('q quit');
  }
  player.press('enter', 'п', 'é');
  await player.reads('f flag');
});
