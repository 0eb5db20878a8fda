import { test } from 'vitest';
import { cell, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';

/** A poor guess, which has the longest remark, in a corner of a board as large as Expert. */
const WIDE_BOARD = Array.from({ length: 16 }, (_, row) =>
  (['.*', '*.'][row] ?? '..').concat((row % 3 === 1 ? '...*' : '....').repeat(7)),
);

test('a result is short until its figures are asked for, and that is remembered', async () => {
  const player = await launch({ board: smallBoard });
  for (const target of [cell(4, 1), cell(3, 1), cell(2, 1), cell(2, 4)]) player.click(target);
  await player.reads(/42% cleared Game Over Blunder.* e lesson: All found x second try d all figures/);
  await player.clickOn('all figures');
  await player.reads(
    /3BV 2\/9 .* Clicks 4 Efficiency 50% Useful 3 Wasted 1 ZiNi 7 Fewest 7 Blunder.* d fewer figures/,
  );
  await player.quit();

  const again = await launch({ board: smallBoard, home: player.home });
  again.click(cell(2, 2));
  await again.reads('Fewest 7');
  again.press('s', 's');
  await again.reads('Full figures off [on]');
});

test.each([
  ['below Expert', WIDE_BOARD],
  ['beside Intermediate', WIDE_BOARD.map((row) => row.slice(0, 16))],
])('the full figures fit %s at 80x24 with long remarks', async (_, board) => {
  const player = await launch({ board });
  player.click(cell(1, 1));
  await player.sees({ open: 1 });
  await player.letsClockRun(1);
  player.click(cell(1, 2));
  player.press('d');
  await player.reads(
    /Game Over Estimated .* Fewest \d+ Poor guess: .* had only [\d.]+%\. w why .* fewer figures/,
  );
});

test('plain mode gives the figures when they are typed for', async () => {
  const player = await launch({ board: smallBoard, args: ['--plain'], cols: 120 });
  player.type('4 1\r2 4\r');
  await player.reads(/Cleared 38%\. Type figures for more\..*quit:/);
  player.type('figures\r');
  await player.reads(/Useful 2, Wasted 0 ZiNi 7, Fewest 7 Results will now have full figures.*quit:/);
  player.type('retry\r2 2\r');
  await player.reads(/3BV 0\/9.*Wasted 0 .*quit:/);
});
