import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { cell } from '../support/boards.js';
import { launch } from '../support/player.js';
import { fiftyFifty } from '../support/refereed-games.js';

test('the mine of an undone loss is known on screen, and in plain mode after a resume', async () => {
  const player = await launch({ board: fiftyFifty });
  player.click(cell(1, 4));
  player.press('o');
  player.click(cell(1, 1));
  await player.reads('Game Over');
  player.press('u');
  await player.reads('Row 1, column 1 is certainly a mine (100%).');
  player.press('i');
  await player.reads('Can you tell where all its mines are?');
  player.press('i');
  await player.reads(/You saw the .* cell blow up earlier, so it is a mine\./);
  player.press('i');
  await player.reads('which is all it needs');
  expect(player.cursor).toEqual(cell(2, 1));
  await player.quit();

  const { stdout } = run(['resume', '--plain'], { home: player.home, input: 'hint\nwhy 1 1\n' });
  expect(stdout).toMatch(/Row 2, column 1 is safe.*Row 1, column 1 is a mine: seen to go off/s);
});
