import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { measureBoard } from '../../src/game/metrics.js';
import { levels } from '../../src/game/settings.js';
import { choiceIn } from '../../src/solver/par/candidates.js';
import { Plan } from '../../src/solver/par/plan.js';
import { movesFor } from '../../src/solver/par/playout.js';
import { bestChords, goodChords } from '../../src/solver/par/sweep.js';
import { Terrain } from '../../src/solver/par/terrain.js';
import { ziniOf } from '../../src/solver/par/zini.js';
import { clickSamples, drawnLayout, patterns, randomLayout } from '../support/par-boards.js';
import { hasSamples } from '../support/samples.js';

const layoutFrom = (rows) =>
  drawnLayout({ height: rows.length, width: rows[0].length }, (row, col) => rows[row][col] === '*');

/** Every move must change the board, and the last must win. */
function expectToWin(layout, moves) {
  const game = Game.replay({ layout });
  const progress = () => game.grid.openCount + game.grid.flagCount;
  const idleMove = moves.find((move) => {
    const before = progress();
    game.play({ ...move, timeMs: 0 });
    return progress() <= before;
  });
  expect({ idleMove, status: game.status }).toEqual({ idleMove: undefined, status: 'won' });
}

/** With no candidate dropped. */
function wholeChoice(terrain) {
  return choiceIn(new Plan(terrain), { top: 0, left: 0, ...terrain.board.size });
}

describe('ZiNi', () => {
  test.skipIf(!hasSamples)('agrees with the known answers', () => {
    const samples = clickSamples();
    expect(samples).toHaveLength(60);
    expect(samples.map(({ rows }) => ziniOf(layoutFrom(rows)))).toEqual(samples.map(({ zini }) => zini));
  });

  test.each([
    ['no mines', ['...', '...'], 1],
    ['one opening that wins', ['*...', '....', '....'], 1],
    ['lone cells that no chord helps', ['.*.*.'], 3],
    ['a ring round one mine', ['...', '.*.', '...'], 5],
  ])('counts %s', (_, rows, zini) => {
    expect(ziniOf(layoutFrom(rows))).toBe(zini);
  });

  test('is never above the 3BV', () => {
    for (let mines = 1; mines < 400; mines += 7) {
      const layout = randomLayout({ height: 20, width: 20, mines }, `zini ${mines}`);
      expect(ziniOf(layout)).toBeLessThanOrEqual(measureBoard(layout).bbbv);
    }
  });
});

describe('the moves for a set of chords', () => {
  test('leave out chords that would open nothing, with their flags, and stop at the win', () => {
    const layout = randomLayout(levels.intermediate, 'every chord');
    const terrain = new Terrain(layout);
    const everyNumber = [...terrain.kind.keys()].filter((cell) => terrain.isNumber(cell));
    expectToWin(layout, movesFor(terrain, everyNumber));
  });

  test('are the 3BV when there are none', () => {
    const layout = randomLayout(levels.expert, 'no chord');
    const moves = movesFor(new Terrain(layout), []);
    expectToWin(layout, moves);
    expect(moves).toHaveLength(measureBoard(layout).bbbv);
  });
});

describe('the sweep', () => {
  test('is no proof when the steps or the states run out', () => {
    const terrain = new Terrain(randomLayout(levels.beginner, 'allowance'));
    expect(bestChords(wholeChoice(terrain), { steps: 20, states: 1000 })).toBeUndefined();
    expect(bestChords(wholeChoice(terrain), { steps: 10_000, states: 1 })).toBeUndefined();
    expect(bestChords(wholeChoice(terrain), { steps: 10_000, states: 1000 })).toBeDefined();
  });

  test('still wins when the edge is longer than its slots', () => {
    const layout = drawnLayout({ height: 40, width: 40 }, patterns['knight moves']);
    const terrain = new Terrain(layout);
    const moves = movesFor(terrain, goodChords(wholeChoice(terrain), 2).chords);
    expectToWin(layout, moves);
    expect(moves.length).toBeLessThan(measureBoard(layout).bbbv);
  });
});
