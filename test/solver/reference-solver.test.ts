import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { dealtGame, play, positionFrom } from '../support/boards.js';
import { bruteForceOdds, provedCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';

const ascending = (cells) => cells.toSorted((a, b) => a - b);

test('the reference proves just the cells that are the same in a list of every layout', () => {
  for (let round = 0; round < rounds(60, 2000); round++) {
    const random = seededRandom(`reference ${round}`);
    const game = dealtGame({ height: 3, width: 6, mines: 2 + random(7), firstClick: 'safe' }, `${round}`);
    for (let tries = 1 + random(8); tries > 0; tries--) {
      const [row, col] = [random(3), random(6)];
      if (!game.grid.hasMine(row, col)) play(game, `reveal ${row + 1} ${col + 1}`);
    }
    const odds = [...bruteForceOdds(game.position)];
    const cellsWith = (share) => odds.filter(([, own]) => own === share).map(([cell]) => cell);
    const { safe, mines } = provedCells(game.position, new Set());
    expect([ascending(safe), ascending(mines)], `round ${round}`).toEqual([cellsWith(0), cellsWith(1)]);
  }
});

test('it finishes on a frontier with more arrangements than could be listed', () => {
  const rows = ['.'.repeat(119), '2'.repeat(119), '.'.repeat(119)];
  // Every third column is clear, and the others share their mines in any way.
  expect(provedCells(positionFrom(rows, 80), new Set()).safe).toHaveLength(2 * 39);
});
