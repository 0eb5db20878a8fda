import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { binary, environment, run, runJson } from '../support/binary.js';
import { smallBoard } from '../support/boards.js';
import { runHere } from '../support/in-process.js';
import { PseudoTerminal } from '../support/pseudo-terminal.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

const boardFile = () => scratchFile('board.txt', smallBoard.join('\n'));
const REPLAY =
  'Player: \x1b]0;title\x07\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\nEvents:\n0 lc (1 1)\n0 lr (1 1)\n2.5 lc (50 1)\n2.5 lr (50 1)\n';

function shell(command) {
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['--norc', '-o', 'pipefail', '-c', command, process.execPath, binary],
    {
      env: environment(scratchFolder()),
      encoding: 'utf8',
    },
  );
  return { status, stdout, stderr };
}

test('no thread reads the title of the process, which aborts Node on a Windows console without one', () => {
  // The real one is a native property, which even a look at its descriptor reads.
  const trap = `const { getOwnPropertyDescriptor } = Object;
    Object.getOwnPropertyDescriptor = (object, name) =>
      object === process && name === 'title' ? process.exit(134) : getOwnPropertyDescriptor(object, name);`;
  const env = { NODE_OPTIONS: `--require ${scratchFile('title.cjs', trap)}` };
  const { status, stdout } = run(['--board', boardFile()], { input: '4 1\nhint\n', env });
  expect([status, stdout]).toEqual([0, expect.stringContaining('is safe')]);
});

test('--help and --version answer', () => {
  expect(run(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--first-click.*generate/s),
  });
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['--height 0', '--height must be a whole number from 1 to 1000, not "0".'],
  ['--width 1e2', '--width must be a whole number'],
  ['--height 3 --width 3 --mines 20', '1 to 8 mines'],
  ['--height 3 --width 3', 'Cannot hide 10 mines'],
  ['--height 2 --mines 2000', '1 to 1999 mines'],
  ['--level hard', 'beginner, intermediate, expert'],
  ['--no-guess --first-click any', 'cannot go with --first-click any'],
  ['--board x --level expert', 'cannot go with'],
  ['--hieght 3', "Unknown option '--hieght'. Did you mean --height?"],
  ['dance', 'There is no command "dance"'],
  ['--level expert stats', '--level does not apply to stats'],
  ['generate --start 11,1', 'a row from 1 to 10'],
  ['export', '--format'],
  ['analyze', 'file'],
])('%s is wrong usage', async (args, message) => {
  const { status, stdout, stderr } = await runHere(args.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test.each([
  ['--board missing.txt', 'missing.txt: No such file or directory.'],
  ['--board .', 'It is a folder'],
  ['replay', 'No game has been stored yet.'],
  ['replay no-such-id', 'no stored game has that id'],
  ['resume', 'no unfinished game'],
  ['generate --height 2 --width 2 --mines 1 --no-guess', 'No board that needs no guess'],
])('%s fails with its cause', async (args, message) => {
  expect(await runHere(args.split(' '))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test("wrong usage is the binary's exit code 2, and a failure its 1", () => {
  expect(run(['dance'])).toEqual({
    status: 2,
    stdout: '',
    stderr: 'There is no command "dance". See --help.\n',
  });
  expect(run(['replay'])).toEqual({ status: 1, stdout: '', stderr: 'last: No game has been stored yet.\n' });
});

test.runIf(hasUnixShell)('a device is refused, not read for ever', () => {
  expect(run(['analyze', '/dev/zero'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('It is a device'),
  });
});

describe('generate', () => {
  test.each([[[]], [['--no-guess']]])('a seed gives the board that play deals: %j', (rules) => {
    const options = ['--level', 'beginner', '--seed', 'same', ...rules];
    const board = scratchFile('board.txt', run(['generate', ...options, '--start', '2,3']).stdout);
    const input = `2 3\n${Array.from({ length: 9 }, (_, row) => `${row + 1} 9\n${row + 1} 7\n`).join('')}`;
    expect(run(['--board', board], { input }).stdout).toContain(run(options, { input }).stdout);
  });

  test('its boards pipe into analyze', () => {
    const { stdout } = run(['generate', '--level', 'expert', '--no-guess', '--count', '3']);
    expect(stdout.split('\n\n').map((board) => board.split('\n')[8][15])).toEqual(['S', 'S', 'S']);
    expect(runJson(['analyze', '--json', '-'], { input: stdout })).toMatchObject(
      Array(3).fill({ kind: 'board', mines: 99, noGuess: true }),
    );
  });

  test.runIf(hasUnixShell)('it ends quietly when its reader has had enough', () => {
    expect(shell('"$0" "$1" generate --count 100000000 | head -n 1')).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});

describe('analyze', () => {
  test('reports a position', () => {
    const [report] = runJson(['analyze', '--json', '-'], { input: '2x2x1\nHH\n11\n' });
    expect(report).toEqual({
      ...{ file: '-', kind: 'position', height: 2, width: 2, mines: 1, exact: true },
      odds: [
        [0.5, 0.5],
        [null, null],
      ],
      hint: { row: 1, col: 1, odds: 0.5, reason: expect.stringContaining('Best guess'), steps: [] },
    });
  });

  test('gives the steps of a hint, counted from 1', () => {
    const [report] = runJson(['analyze', '--json', '-'], { input: '3x2x2\nHHH\n121\n' });
    expect(report.hint.steps).toEqual([
      {
        technique: '1-2-1',
        numbers: expect.arrayContaining([1, 2, 3].map((col) => ({ row: 2, col }))),
        usesTotal: false,
        safeCells: [{ row: 1, col: 2 }],
        mineCells: expect.arrayContaining([1, 3].map((col) => ({ row: 1, col }))),
        text: expect.stringContaining('the cell at (1,2) is safe'),
      },
    ]);
  });

  test('reports a game', () => {
    expect(runJson(['analyze', '--json', '-'], { input: REPLAY })).toMatchObject([
      {
        ...{
          kind: 'game',
          bbbv: 2,
          openings: 1,
          outcome: 'lost',
          timeMs: 2500,
          clicks: { left: 2, right: 0, chord: 0 },
        },
        review: [
          { row: 1, col: 1, verdict: 'first' },
          { row: 1, col: 4, verdict: 'forced-guess', odds: 0.5, bestOdds: 0.5 },
        ],
      },
    ]);
  });

  test('goes on past a bad file, and then fails', () => {
    const impossible = scratchFile('bad.mine', '2x1x1\n3H\n');
    const { status, stdout, stderr } = run(['analyze', impossible, boardFile()]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('3BV 9, 2 openings.')]);
    expect(stderr).toMatch(/bad\.mine: .*the 3 at row 1, column 1 cannot be met/);
  });

  test.each([[[]], [['--json']]])('lets no control code through from a file or its name: %j', (flags) => {
    const { stdout, stderr } = run([
      'analyze',
      ...flags,
      scratchFile('a\x1b[2J\u009b.txt', REPLAY),
      'b\x1b[2J.txt',
    ]);
    expect(stdout).toContain('[2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test.runIf(hasUnixShell)('refuses a file over 32 MiB and an endless pipe', () => {
    const huge = scratchFile('huge.txt', '');
    truncateSync(huge, 2 ** 32);
    expect(run(['analyze', huge]).stderr).toContain('32 MiB');
    expect(shell('yes | "$0" "$1" analyze -').stderr).toBe(
      'Standard input: It is too large: the limit is 32 MiB.\n',
    );
  });
});

describe('export', () => {
  test.each(['text', 'mbf', 'mine', 'rawvf'])('%s reads back to the same layout', (format) => {
    const exported = scratchFile(
      'exported',
      run(['export', boardFile(), '--format', format], { encoding: null }).stdout,
    );
    expect(run(['export', exported, '--format', 'text']).stdout).toBe(`${smallBoard.join('\n')}\n`);
  });

  test('overwrites a file only when told to', async () => {
    const output = scratchFile('precious.txt', 'precious');
    const args = ['export', boardFile(), '--format', 'text', '--output', output];
    expect([await runHere(args), readFileSync(output, 'utf8')]).toMatchObject([
      { status: 1, stderr: expect.stringContaining('--force') },
      'precious',
    ]);
    expect([(await runHere([...args, '--force'])).status, readFileSync(output, 'utf8')]).toEqual([
      0,
      `${smallBoard.join('\n')}\n`,
    ]);
  });

  test('prints no binary to a terminal', async () => {
    const terminal = new PseudoTerminal(
      process.execPath,
      [binary, 'export', boardFile(), '--format', 'mbf'],
      { env: environment(scratchFolder()) },
    );
    expect(await terminal.exits()).toBe(2);
    await terminal.reads('--output FILE');
  });
});

test('--board plays the first of several boards, and says so', () => {
  expect(run(['--board', scratchFile('two.txt', '*.\n\n*..\n')]).stdout).toMatch(
    /holds 2 boards; playing the first.* 1 {2}\. {2}\.\n/s,
  );
});
