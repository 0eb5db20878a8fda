import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { techniques } from '../../src/solver/explain/techniques.js';
import { binary, environment, run, runJson } from '../support/binary.js';
import { cell, positionFrom } from '../support/boards.js';
import { clockAt, midday } from '../support/clock.js';
import { expectRightAnswers } from '../support/drill-checker.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { gameFileText, lostBy } from '../support/lost-games.js';
import { Player } from '../support/player.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const LESSON = ['train', '--technique', '1-2-1', '--seed', 'lesson'];
const typed = ({ row, col }) => `${row} ${col}`;
const lostFile = () => scratchFile('lost.jsonl', gameFileText(lostBy['misread-pattern']()));

describe('train --json', () => {
  test('prints a drill of each technique that brute force confirms, and stores nothing', () => {
    const home = scratchFolder();
    const drills = runJson(['train', '--json', '--seed', 'json'], { home });
    expect(drills.map(({ technique }) => technique).sort()).toEqual(techniques.toSorted());
    for (const { technique, height, width, mines, rows, safeCells, mineCells, ...rest } of drills) {
      const fromZero = (cells) => cells.map(({ row, col }) => cell(row, col));
      expect(rows.join('\n')).toMatch(new RegExp(`^([0-8.F]{${width}}\\n?){${height}}$`));
      expectRightAnswers(positionFrom(rows, mines), {
        safeCells: fromZero(safeCells),
        mineCells: fromZero(mineCells),
      });
      expect(rest).toEqual({ source: null });
    }
    expect(readdirSync(home)).toEqual([]);
  });

  test('repeats itself only with a seed', async () => {
    const args = ['train', '--json', '--technique', 'hole', '--count', '3'];
    const seeded = await runJsonHere([...args, '--seed', 'a']);
    expect(seeded).toMatchObject(Array(3).fill({ technique: 'hole' }));
    expect(await runJsonHere([...args, '--seed', 'a'])).toEqual(seeded);
    expect(await runJsonHere(args)).not.toEqual(await runJsonHere(args));
  });

  test('counts bad files, and fails only if all are bad', async () => {
    const folder = scratchFolder();
    writeFileSync(`${folder}/bad\x1b[31m.avf`, '\0\0\0');
    const good = lostFile();
    const { status, stdout, stderr } = await runHere(['train', '--json', folder, good, '/no/such/file']);
    expect([status, JSON.parse(stdout).source]).toEqual([0, good]);
    expect(stderr).toMatch(/^Skipped .*bad\?\[31m.avf: .*\nSkipped .*\n2 of 3 files could not be read.\n$/);
    expect((await runHere(['train', '--json', folder])).status).toBe(1);
  });

  test.skipIf(!hasSamples)('makes drills from replays of other programs', async () => {
    const drills = await runJsonHere(['train', '--json', samplePath('games')]);
    expect(new Set(drills.map(({ source }) => source.split('.').at(-1)))).toContain('avf');
  });

  test.each([
    [['--technique', '2-2'], 2, '--technique must be one of all-mines, all-found'],
    [['--lesson', 'guessing', 'last'], 2, 'A lesson takes no replays'],
    [['--count', '0'], 2, '--count must be a whole number'],
    [['-'], 2, 'not standard input'],
    [['missing.avf'], 1, 'missing.avf: No such file'],
    [['last'], 1, 'No game has been stored yet.'],
  ])('refuses %j', async (args, status, message) => {
    const stderr = expect.stringContaining(message);
    expect(await runHere(['train', '--json', ...args])).toEqual({ status, stdout: '', stderr });
  });
});

describe('drills in plain mode', () => {
  test('follow a lesson, explain a wrong answer and end with a summary; a pipe stores nothing', async () => {
    const home = scratchFolder();
    const [first, second] = await runJsonHere([...LESSON, '--json']);
    const lines = [
      `flag ${typed(first.mineCells[0])}`,
      typed(second.mineCells[0]),
      'hint',
      'undo',
      typed(second.safeCells[0]),
      'skip',
      'solution',
    ];
    const { status, stdout } = run(LESSON, { home, input: lines.join('\n') });
    const inOrder = [
      'Lesson: 1-2-1 pattern',
      'Drill 1 of 5: 1-2-1 pattern',
      'Right, in',
      'is provably a mine.*is a mine: the technique is',
      'Look at the',
      'A drill has no undo',
      'Right\\.',
      'Drill 4 of 5.*is safe: the technique is',
      '1 of 3 right, .*1 skipped',
    ];
    expect(stdout).toMatch(new RegExp(inOrder.join('.*'), 's'));
    expect([status, readdirSync(home)]).toEqual([0, []]);
  });

  test('do not follow the lesson on guessing', () => {
    const { stdout } = run(['train', '--lesson', 'guessing']);
    expect(stdout).toMatch(/^Lesson: Guessing\n.*1 in 8.*50\/50.*Guess only when no cell is certain/s);
    expect(stdout).not.toContain('Drill 1');
  });

  test('of a mixed set do not name the technique beforehand', () => {
    expect(run(['train', '--seed', 'mixed']).stdout).toMatch(/^Drill 1 of 11\n/);
  });

  test('of a mistake say what happened, and where', () => {
    expect(run(['train', lostFile()]).stdout).toMatch(/^Drill 1\nYou lost here.*near row 3, column 2/s);
  });

  test('fail if no file can be read, and say so if a game has no mistake', () => {
    expect(run(['train', scratchFile('bad.avf', '\0')])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('1 of 1 file could not be read.'),
      stderr: 'There is no game to read.\n',
    });
    const unlucky = scratchFile('unlucky.jsonl', gameFileText(lostBy['needed-guess']()));
    expect(run(['train', unlucky])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No mistakes/),
    });
  });

  test('are stored at a terminal at once, and never as games', async () => {
    const home = scratchFolder();
    const [first] = await runJsonHere([...LESSON, '--json']);
    const player = new Player(process.execPath, [binary, ...LESSON, '--plain'], { env: environment(home) });
    await player.reads('Your answer');
    player.type(`${typed(first.safeCells[0])}\r`);
    await player.reads('Drill 2 of 5');
    player.press('C-c');
    expect(await player.exits()).toBe(130);
    const [{ games, techniques: tallies }] = await runJsonHere(['stats', '--json'], { home });
    expect(games).toEqual([]);
    expect(tallies).toContainEqual({ technique: '1-2-1', attempts: 1, correct: 1, due: expect.any(String) });
  });
});

test('stats tallies the attempts, and reports a damaged line', () => {
  const home = scratchFolder();
  cpSync(new URL('../storage/attempts-1', import.meta.url), home, { recursive: true });
  writeFileSync(`${home}/attempts.jsonl`, 'rubbish\n', { flag: 'a' });
  const { stdout, stderr } = run(['stats'], { home, env: midday() });
  expect(stdout).toMatch(/Techniques\n {2}1-1 pattern +1 of 2 right, due 2\d{3}-\d\d-\d\d\n/);
  expect(stderr).toMatch(/^Skipped line 6 of .*attempts.jsonl: It is damaged.\n$/);
  const [{ techniques: tallies }] = runJson(['stats', '--json'], { home });
  expect(tallies.map(({ technique }) => technique)).toEqual(techniques);
});

test('stats --json gives the local date on which each technique is due', () => {
  const home = scratchFolder();
  const miss = { format: 1, at: '2026-03-15T03:00:00Z', technique: 'hole', outcome: 'wrong', timeMs: 900 };
  writeFileSync(`${home}/attempts.jsonl`, `${JSON.stringify(miss)}\n`);
  const env = clockAt('2026-03-20T12:00:00Z', 'America/Los_Angeles');
  const [{ techniques: tallies }] = runJson(['stats', '--json'], { home, env });
  expect(tallies).toContainEqual({ technique: 'hole', attempts: 1, correct: 0, due: '2026-03-15' });
  expect(tallies).toContainEqual({ technique: 'chain', attempts: 0, correct: 0, due: null });
});
