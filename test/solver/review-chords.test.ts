import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { isMistake, summarise } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { describeLoss, describeSummary, describeVerdict } from '../../src/wording/review.js';
import { gameOn, play, smallBoard } from '../support/boards.js';
import { mineListsOf, neighbours } from '../support/reference-solver.js';
import { smallGames } from '../support/small-games.js';
import { rounds } from '../support/soak.js';

/** Chords over flags placed at random, each with the layouts that fitted before it. */
function* randomChords() {
  const sizes = [
    { height: 4, width: 4, mines: 5 },
    { height: 3, width: 6, mines: 6 },
  ];
  for (const { game, random } of smallGames({
    seed: 'chords',
    count: rounds(80, 400),
    sizes,
    mostCovered: 13,
  })) {
    const { position } = game;
    const coveredAround = (cell) => neighbours(position, cell).filter((other) => position.numbers[other] < 0);
    const numbers = [...position.numbers.keys()].filter(
      (cell) => position.numbers[cell] > 0 && coveredAround(cell).length > position.numbers[cell],
    );
    if (numbers.length === 0) continue;
    const number = numbers[random(numbers.length)];
    const targets = coveredAround(number);
    const flags = [];
    while (flags.length < position.numbers[number]) flags.push(...targets.splice(random(targets.length), 1));
    for (const flag of flags) game.play({ kind: 'flag', ...cellAt(position, flag), timeMs: 0 });
    game.play({ kind: 'chord', ...cellAt(position, number), timeMs: 0 });
    yield {
      game,
      flags,
      targets,
      layouts: mineListsOf(position),
      chord: reviewGame(game.record, { comparesGuesses: false }).at(-1),
    };
  }
}

const chords = [...randomChords()];

test('a chord risks all of its cells, and survival counts that', () => {
  const { record } = play(gameOn(['*.', '..']), 'reveal 2 2', 'flag 1 1', 'chord 2 2');
  const review = reviewGame(record);
  expect(review[1]).toMatchObject({ odds: expect.closeTo(1 / 3, 10), risk: expect.closeTo(2 / 3, 10) });
  expect(describeVerdict(review[1])).toContain('66.7% risk');
  expect(describeSummary(summarise(review))).toContain('surviving them all: 33.3%.');
});

test("a chord's risk is the share of layouts in which it hits a mine", () => {
  let beyondOneCell = 0;
  for (const { targets, layouts, chord } of chords) {
    const fatal = layouts.filter((mines) => targets.some((target) => mines.includes(target)));
    expect(chord).toMatchObject({ risk: expect.closeTo(fatal.length / layouts.length, 9), exact: true });
    expect(chord.risk === 1).toBe(fatal.length === layouts.length);
    if (chord.risk === 1) expect(isMistake(chord)).toBe(true);
    if (chord.risk > chord.odds + 0.01) beyondOneCell++;
  }
  expect(beyondOneCell).toBeGreaterThan(rounds(20, 100));
});

test('a chord names its wrong flags, and only one that lost the game has any', () => {
  const kinds = new Set();
  for (const { game, flags, layouts, chord } of chords) {
    const wrong = flags.filter((flag) => !game.layout.mineAt[flag]).sort((a, b) => a - b);
    const expected = wrong.map((flag) => ({
      ...cellAt(game.grid, flag),
      provable: !layouts.some((mines) => mines.includes(flag)),
    }));
    expect(chord.wrongFlags ?? []).toEqual(expected);
    expect(game.status === 'lost').toBe(wrong.length > 0);
    for (const { provable } of expected) kinds.add(provable);
  }
  expect(kinds.size).toBe(2);
});

test.each([
  [
    smallBoard,
    ['reveal 4 1', 'flag 2 1', 'chord 3 1'],
    'Blunder: the flag at row 2, column 1 was provably wrong.',
  ],
  [
    smallBoard,
    ['reveal 4 1', 'flag 3 5', 'chord 4 4'],
    'Needless guess: 50% risk, while row 4, column 6 was safe. ' +
      'The flag at row 3, column 5 was wrong, but the numbers did not prove that.',
  ],
  [
    ['**.', '...', '...'],
    ['reveal 2 2', 'flag 3 1', 'flag 3 3', 'chord 2 2'],
    'Needed guess: 96.4% risk, though one cell alone had 25%. ' +
      'The flags at row 3, column 1 and at row 3, column 3 were wrong, but the numbers did not prove that.',
  ],
])('a loss by a chord is put down to its flags: %#', (board, moves, line) => {
  const { record } = play(gameOn(board), ...moves);
  expect(describeLoss(reviewGame(record).at(-1))).toBe(line);
});
