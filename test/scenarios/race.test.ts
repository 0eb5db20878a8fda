import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { run } from '../support/binary.js';
import { cell, gameOn, play } from '../support/boards.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';
import { storedGames } from '../support/stored.js';

/** Half of it takes the ghost a second, and the rest a minute. */
function replayFile() {
  const game = play(gameOn(['.*.', '.*.']), 'reveal 1 1', 'reveal 2 1');
  for (const row of [1, 2]) game.play({ kind: 'reveal', ...cell(row, 3), timeMs: 60_000 });
  return scratchFile('friend.rawvf', writeRawvf(game.record));
}

async function playOneMove(args, home) {
  const player = await launch({ args, home });
  player.press('enter', 'n');
  await player.quit();
  return player;
}

test("playing a replay's board races its ghost, as practice, and a retry races your own", async () => {
  const player = await launch({ args: ['--board', replayFile()] });
  await player.reads('the ghost of a game that won in 60.00 s');
  player.press('enter');
  await player.reads(/You \S+ 25% Ghost \S+ 50%/);
  for (const target of [cell(2, 1), cell(1, 3), cell(2, 3)]) player.click(target);
  await player.reads(/You Win!.* You finished [\d.]+ s ahead of the ghost\. Practice/);
  expect(storedGames(player.home)).toMatchObject([{ outcome: 'won', ranked: false }]);
  player.press('r');
  await player.reads(/the ghost of a game that won in (?!60)/);
});

test('the review starts a race from anywhere in the game', async () => {
  const player = await launch({ args: ['replay', replayFile()] });
  player.press('end', 'r');
  await player.reads('the ghost of a game that won');
  await player.sees({ open: 0, cursor: cell(1, 1) });
});

test('a race against a game of your own is kept under the same settings', async () => {
  const player = await launch({ args: ['--level', 'beginner', '--no-guess', '--seed', 'race'] });
  player.press('enter', 'v', 'r');
  await player.sees({ open: 0 });
  player.press('enter');
  await player.sees({ status: 'playing' });
  await player.quit();
  const settings = { firstClick: 'opening', noGuess: true };
  expect(storedGames(player.home)).toMatchObject([settings, settings]);
});

test('--board races a stored game under its own rules, unless an option says otherwise', async () => {
  const { home } = await playOneMove(['--level', 'expert', '--guesses', 'forgiving']);
  await playOneMove(['--board', 'last'], home);
  await playOneMove(['--board', 'last', '--guesses', 'normal'], home);
  expect(storedGames(home).map(({ firstClick, guesses }) => `${firstClick} ${guesses}`)).toEqual([
    'opening forgiving',
    'opening forgiving',
    'opening normal',
  ]);
});

test('plain mode tells of the race at a terminal, and a pipe keeps its dialogue', async () => {
  const args = ['--plain', '--board', replayFile()];
  const player = await launch({ args });
  player.type('1 1\r');
  await player.reads(/You race the ghost.*You have cleared 25%, and the ghost \d+%/);
  player.type('1 2\r');
  await player.reads('At 25% you were level with the ghost.');
  expect(run(args, { input: '1 1\n1 2\n' }).stdout).not.toContain('ghost');
});

test('a race keeps its ghost through a kill', async () => {
  const player = await launch({ args: ['--board', replayFile()] });
  player.press('enter');
  await player.reads(/You \S+ 25% Ghost/);
  await player.kill('SIGKILL');
  const again = await launch({ args: ['resume'], home: player.home });
  again.press('p');
  await again.reads(/You \S+ 25% Ghost \S+ 50%/);
  for (const target of [cell(2, 1), cell(1, 3), cell(2, 3)]) again.click(target);
  await again.reads('ahead of the ghost');
});
