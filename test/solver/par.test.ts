import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { measureBoard } from '../../src/game/metrics.js';
import { seededRandom } from '../../src/game/random.js';
import { levels } from '../../src/game/settings.js';
import { optionsIn } from '../../src/solver/par/candidates.js';
import { chordsByBands, fewestClicks } from '../../src/solver/par/fewest.js';
import { ChordPlan } from '../../src/solver/par/plan.js';
import { movesFor } from '../../src/solver/par/playout.js';
import { bestChords, goodChords } from '../../src/solver/par/sweep.js';
import { Terrain } from '../../src/solver/par/terrain.js';
import { ziniOf } from '../../src/solver/par/zini.js';
import { searchFewestClicks } from '../support/click-search.js';
import { clickSamples, drawnLayout, patternedLayout, patterns, randomLayout } from '../support/par-boards.js';
import { hasSamples } from '../support/samples.js';
import { isSoak, rounds } from '../support/soak.js';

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

function replayedPar(layout) {
  const { clicks, exact, moves } = fewestClicks(layout);
  expectToWin(layout, moves);
  expect(moves).toHaveLength(clicks);
  expect(clicks).toBeLessThanOrEqual(ziniOf(layout));
  return { clicks, exact };
}

/** With no candidate dropped. */
function wholeChoice(terrain) {
  return optionsIn(new ChordPlan(terrain), { top: 0, left: 0, ...terrain.board.size });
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

describe('the fewest clicks', () => {
  test.skipIf(!hasSamples)('agree with the known answers', () => {
    for (const { rows, fewest } of clickSamples()) {
      expect(replayedPar(layoutFrom(rows)), rows.join('\n')).toEqual({ clicks: fewest, exact: true });
    }
  });

  test.each([
    ['one cell', ['.'], 1],
    ['no mines', ['...', '...'], 1],
    ['one opening that wins', ['*...', '....', '....'], 1],
    ['one safe cell', ['***', '*.*', '***'], 1],
    ['one row', ['..*.*...*.'], 4],
    ['one column', [...'..*.*...*.'], 4],
    ['no opening', ['...', '.*.', '...'], 5],
  ])('are found for %s', (_, rows, clicks) => {
    expect(replayedPar(layoutFrom(rows))).toEqual({ clicks, exact: true });
  });

  // Random boards seldom show that the pruning is a little too keen.
  test.each([
    [
      'ports in a row are not all joined',
      '.*.*...*. *........ *..*...** ......... ....*.*.. ......... ....*.*..',
      15,
    ],
    [
      'a chord pays by joining groups',
      '......... ....*.*.. *....*... ......... ......... .....*... *..*....*',
      11,
    ],
  ])('are not pruned away where %s', (_, rows, clicks) => {
    expect(replayedPar(layoutFrom(rows.split(' ')))).toEqual({ clicks, exact: true });
  });

  test('agree with a search over real clicks on small boards', () => {
    const random = seededRandom('small');
    let helpedByChords = 0;
    const boards = rounds(60, 600);
    for (let board = 0; board < boards; board++) {
      const height = 2 + random(7);
      const width = Math.floor(rounds(18, 21) / height);
      const layout = randomLayout({ height, width, mines: 1 + random(5) }, `small ${board}`);
      const clicks = searchFewestClicks(layout);
      expect(replayedPar(layout), `board ${board}`).toEqual({ clicks, exact: true });
      if (clicks < measureBoard(layout).bbbv) helpedByChords++;
    }
    expect(helpedByChords).toBeGreaterThan(boards / 4);
  });

  test('are the same on a turned board with no candidate dropped', () => {
    for (let board = 0; board < rounds(24, 3000); board++) {
      const layout = randomLayout({ height: 8, width: 11, mines: 6 + (board % 12) * 2 }, `turned ${board}`);
      const turned = drawnLayout({ height: 11, width: 8 }, (row, col) => layout.mineAt[col * 11 + 10 - row]);
      const terrain = new Terrain(turned);
      const chords = bestChords(wholeChoice(terrain), { steps: Infinity, states: Infinity });
      expect(replayedPar(layout)).toEqual({ clicks: movesFor(terrain, chords).length, exact: true });
    }
  });

  test.each(Object.entries(patterns))('are exact with mines in a pattern: %s', (_, isMine) => {
    for (const size of [{ height: 8, width: 8, mines: 10 }, levels.beginner])
      expect(replayedPar(patternedLayout(size, isMine)).exact).toBe(true);
  });

  test.runIf(isSoak).each(Object.entries(patterns))(
    'win, and are never above ZiNi, on larger patterns: %s',
    (_, isMine) => {
      for (const size of [levels.intermediate, levels.expert]) {
        const layout = patternedLayout(size, isMine);
        expect(replayedPar(layout).clicks).toBeLessThanOrEqual(ziniOf(layout));
      }
    },
  );

  test.runIf(isSoak)(
    'are a bound, marked as one, on an Expert lattice that would take many seconds to prove',
    () => {
      const layout = drawnLayout(levels.expert, (row, col) => (col + 3 * row) % 9 === 0);
      const { clicks, exact } = replayedPar(layout);
      expect([exact, clicks >= 125 && clicks <= ziniOf(layout)]).toEqual([false, true]);
    },
  );

  test.each([
    [1, 1000],
    [1000, 1],
    [4, 250],
    [250, 4],
  ])('are exact on a thin board of %i by %i', (height, width) => {
    expect(replayedPar(randomLayout({ height, width, mines: 200 }, 'thin')).exact).toBe(true);
  });
});

describe('a bound on the fewest clicks', () => {
  test('is marked, and beats ZiNi, where the board is too wide for a proof', () => {
    const layout = randomLayout({ height: 60, width: 64, mines: 1300 }, 'wide');
    const { clicks, exact } = replayedPar(layout);
    expect(exact).toBe(false);
    expect(clicks).toBeLessThan(ziniOf(layout));
  });

  test('comes near the true figure, by bands either way round', () => {
    for (const size of [levels.expert, { height: 30, width: 16, mines: 99 }]) {
      const layout = randomLayout(size, 'bands');
      const terrain = new Terrain(layout);
      const moves = movesFor(terrain, chordsByBands(terrain, []));
      expectToWin(layout, moves);
      expect(moves.length - fewestClicks(layout).clicks).toBeOneOf([0, 1, 2]);
    }
  });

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

  test.runIf(isSoak).each([
    [1000, 1000, 0],
    [1000, 1000, 50_000],
    [1000, 1000, 200_000],
    [1000, 1000, 700_000],
    [30, 1000, 6000],
    [1000, 30, 6000],
  ])('wins within ZiNi on %i by %i with %i mines', (height, width, mines) => {
    expect(replayedPar(randomLayout({ height, width, mines }, 'large')).exact).toBe(mines === 0);
  });
});
