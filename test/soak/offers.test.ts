import { describe, expect, test } from 'vitest';
import { run, runJson } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { launch } from '../support/player.js';
import { storedGames } from '../support/stored.js';

// Hardly any board of this size is solvable, so each search takes most of its allowance.
const narrow = (seed, ...args) => ['--height', '2', '--width', '20', '--mines', '8', '--seed', seed, ...args];

describe.each([
  ['b', 'easy', 'an easy board', ['--grade', 'easy']],
  ['a', 'easy', 'an easy board', ['--grade', 'easy']],
  ['h', null, 'a no-guess board', ['--no-guess']],
])(
  '2x20 with 8 mines and seed %s cannot be hard, and offers what it can be',
  (seed, grade, offer, advice) => {
    const hard = narrow(seed, '--grade', 'hard');

    test('in generate', () => {
      const { status, stderr } = run(['generate', ...hard]);
      expect([status, stderr]).toEqual([1, expect.stringContaining(`Use ${advice.join(' ')}`)]);
      const input = run(['generate', ...narrow(seed, ...advice)]).stdout;
      expect(runJson(['analyze', '--json', '-'], { input })).toMatchObject([
        { noGuess: true, grade: 'easy' },
      ]);
    });

    test('in plain mode', () => {
      const { stdout } = run(hard, { input: '2 11\nyes\n' });
      expect(stdout).toContain(`Play ${offer} instead? Type yes or no: yes\nOpened `);
    });

    test('on the full screen', async () => {
      const player = await launch({ args: hard });
      player.click(cell(2, 11));
      await player.reads(`Enter to play ${offer} instead.`);
      player.press('enter');
      await player.waitFor(() => player.open > 0, 'an opening');
      await player.quit();
      expect(storedGames(player.home)).toMatchObject([{ noGuess: true, grade }]);
    });
  },
);
