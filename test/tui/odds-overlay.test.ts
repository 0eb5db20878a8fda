import { expect, test } from 'vitest';
import { computeOdds } from '../../src/solver/count/odds.js';
import { OddsOverlay } from '../../src/tui/advice/odds-overlay.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { until } from '../support/until.js';

test('many moves during one count stop nothing, and cost one more count, of the last position', async () => {
  const game = play(gameOn(smallBoard), 'reveal 4 1');
  const counts = [];
  const run = (_, position, { signal }) =>
    new Promise((resolve) => counts.push({ signal, finish: () => resolve(computeOdds(position)) }));
  const overlay = new OddsOverlay(game, { run }, { redraw: () => {}, notify: expect.unreachable });
  overlay.setOn(true);
  for (const move of ['reveal 2 1', 'reveal 2 5', 'reveal 2 6']) {
    play(game, move);
    void overlay.refresh();
  }
  expect(counts.map(({ signal }) => signal.aborted)).toEqual([false]);
  counts[0].finish();
  await until(() => counts.length === 2);
  counts[1].finish();
  await until(() => overlay.heatAt(3 * 6 + 4) === 1);
  expect(counts).toHaveLength(2);
});
