import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { isMistake, summarise } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { describeLoss, describeSummary } from '../../src/wording/review.js';
import { layoutFrom } from '../support/boards.js';
import { coveredCells, mineListsOf, neighbours } from '../support/reference-solver.js';
import { smallGames } from '../support/small-games.js';
import { rounds } from '../support/soak.js';

function withMove(game, index) {
  const move = { kind: 'reveal', ...cellAt(game.grid, index), timeMs: 0 };
  return { ...game.record, moves: [...game.moves, move] };
}

const lastMoveOf = (record) => reviewGame(record, { fromMove: record.moves.length - 1 })[0];

/** `*` is a mine and `#` a safe cell, both covered. The guess is the mine `!` or the safe cell `?`. */
function guessIn(rows) {
  const layout = layoutFrom(rows.map((row) => row.replace('!', '*').replace(/[#?]/g, '.')));
  const game = Game.replay({ layout });
  const characters = [...rows.join('')];
  const playOn = (wanted, kind) => {
    for (const [index, character] of characters.entries()) {
      if (character === wanted) game.play({ kind, ...cellAt(layout, index), timeMs: 0 });
    }
  };
  // Flags keep the blanks from spreading into the cells that stay covered.
  playOn('#', 'flag');
  playOn('.', 'reveal');
  return withMove(game, rows.join('').search(/[!?]/));
}

const PAIR = ['!#*...', '..*...', '......', '.....#'];

test.each([
  ['a pair', PAIR],
  ['a chain of pairs', ['!#*...', '..*...', '#**...', '..*...', '......', '.....#']],
  ['a box', ['......', '.*..*.', '..!#..', '..#*..', '.*..*.', '......', '......', '.....#']],
  ['a pair that only the mine total fills', ['!#*...', '***...', '......', '.....#']],
  ['a corner box that the mine total fills', ['!#....', '#**...', '.**...', '......', '.....#']],
  [
    'a pair whose number looks on into the unknown',
    ['......', '.*..*.', '.*!#*.', '.*..*.', '.#*##.', '#*###*', '##*###'],
  ],
])('a guess in %s is unavoidable', (_, rows) => {
  expect(lastMoveOf(guessIn(rows))).toMatchObject({ unavoidable: true, exact: true });
});

test.each([
  ['a safe cell would tell the pair apart', ['!##...', '..*...', '......', '......']],
  ['the rest of the board decides how many mines the region holds', ['!#*.*#*', '***.***', '.......']],
  ['it is in the open', ['.*###', '#####', '##?#*', '*####']],
])('a guess is not unavoidable if %s', (_, rows) => {
  expect(lastMoveOf(guessIn(rows))).toMatchObject({
    unavoidable: false,
    verdict: expect.stringMatching(/guess/),
  });
});

test('an unavoidable guess keeps its verdict, but is no mistake in any sentence', () => {
  const record = guessIn(PAIR);
  const fatal = lastMoveOf(record);
  expect(fatal).toMatchObject({ verdict: 'unforced-guess', odds: 0.5, bestOdds: 0 });
  expect(isMistake(fatal)).toBe(false);
  expect(describeLoss(fatal)).toBe('Needed guess: 50% risk. No move elsewhere could have helped.');
  expect(describeSummary(summarise([fatal]))).toMatch(/^0 mistakes, 1 needed guess\./);
});

/** A set of cells, this one among them, whose mines layouts can trade with each other, unseen by any number outside it. */
function hiddenRegion(position, layouts, cell) {
  const keyOf = (mines) => mines.toSorted((a, b) => a - b).join();
  const fitting = new Set(layouts.map(keyOf));
  const sometimesSafe = coveredCells(position).filter(
    (own) => !layouts.every((mines) => mines.includes(own)),
  );
  const inDoubt = sometimesSafe.filter((own) => layouts.some((mines) => mines.includes(own)));
  const isSameInAll = (cells) =>
    new Set(layouts.map((mines) => mines.filter((mine) => cells.includes(mine)).length)).size === 1;
  for (let choice = 1; choice < 1 << inDoubt.length; choice++) {
    const region = inDoubt.filter((_, bit) => choice & (1 << bit));
    if (!region.includes(cell) || !isSameInAll(region)) continue;
    const rest = layouts[0].filter((mine) => !region.includes(mine));
    const trades = layouts.map((mines) => keyOf([...rest, ...mines.filter((mine) => region.includes(mine))]));
    const isUnseen = sometimesSafe
      .filter((other) => !region.includes(other))
      .every((other) => isSameInAll(neighbours(position, other).filter((own) => region.includes(own))));
    if (isUnseen && trades.every((key) => fitting.has(key))) return region;
  }
  return undefined;
}

test('brute force agrees with every guess that is called unavoidable, and next to no hidden pair is missed', () => {
  const sizes = [
    { height: 4, width: 5, mines: 6 },
    { height: 2, width: 10, mines: 6 },
    { height: 3, width: 8, mines: 7 },
    { height: 5, width: 5, mines: 7 },
  ];
  const regionSizes = [];
  let missedPairs = 0;
  for (const { game } of smallGames({
    seed: 'unavoidable',
    count: rounds(40, 1200),
    sizes,
    mostCovered: 11,
  })) {
    const { position } = game;
    const layouts = mineListsOf(position);
    for (const cell of coveredCells(position)) {
      const { unavoidable } = lastMoveOf(withMove(game, cell));
      const region = hiddenRegion(position, layouts, cell);
      const isPair = region?.length === 2 && neighbours(position, region[0]).includes(region[1]);
      if (isPair && !unavoidable) missedPairs++;
      if (!unavoidable) continue;
      expect(region).toBeDefined();
      regionSizes.push(region.length);
    }
  }
  expect(regionSizes.filter((size) => size === 2).length).toBeGreaterThan(rounds(20, 1000));
  // These take the mine total and several numbers together to see.
  expect(missedPairs).toBeLessThan(rounds(3, 10));
  expect(regionSizes.filter((size) => size >= 4).length).toBeGreaterThan(rounds(3, 100));
});
