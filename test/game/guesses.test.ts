import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { levels } from '../../src/game/settings.js';
import { isMistake } from '../../src/solver/review/judgement.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { describeLoss } from '../../src/wording/review.js';
import { picture, play, smallBoard } from '../support/boards.js';
import { fiftyFifty, redrawNow, refereedGame, refereedGameOn } from '../support/refereed-games.js';
import { coveredCells, findSafe, provedCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';

describe.each([
  ['a provably safe cell', smallBoard, ['reveal 4 1', 'reveal 2 3'], ['playing', 'playing', 'playing']],
  ['a provable mine', smallBoard, ['reveal 4 1', 'reveal 2 2'], ['lost', 'lost', 'lost']],
  ['a needed guess on a mine', fiftyFifty, ['reveal 1 4', 'reveal 1 1'], ['lost', 'won', 'won']],
  ['a chord that is one', fiftyFifty, ['reveal 1 4', 'flag 2 1', 'chord 1 2'], ['lost', 'won', 'won']],
  [
    'a lucky needless guess',
    ['*.....', ...smallBoard],
    ['reveal 5 1', 'reveal 1 2'],
    ['playing', 'playing', 'lost'],
  ],
  ['an unlucky one', ['*.....', ...smallBoard], ['reveal 5 1', 'reveal 1 1'], ['lost', 'lost', 'lost']],
  ['a first reveal on a mine', fiftyFifty, ['reveal 1 1'], ['lost', 'lost', 'lost']],
])('%s', (_, board, moves, outcomes) => {
  test(`leaves normal, forgiving and strict games ${outcomes.join(', ')}`, () => {
    const games = ['normal', 'forgiving', 'strict'].map((rule) =>
      play(refereedGameOn(board, rule), ...moves),
    );
    expect(games.map(({ status }) => status)).toEqual(outcomes);
  });
});

test('an undo leaves the mines where they were redrawn, and the other guess is saved too', () => {
  const game = play(refereedGameOn(fiftyFifty, 'forgiving'), 'reveal 1 4', 'reveal 1 1', 'undo');
  expect(game.grid.hasMine(1, 0)).toBe(true);
  expect(picture(play(game, 'reveal 2 1'))).toEqual(['F1  ', '11  ']);
});

test('a loss to a needed guess for which no layout was found says so', () => {
  const { record } = play(
    refereedGameOn(fiftyFifty, 'forgiving', () => undefined),
    'reveal 1 4',
    'reveal 1 1',
  );
  expect(describeLoss(reviewGame(record).at(-1), record)).toContain(
    'meant to save such a guess, but did not',
  );
});

/** Opens what the reference solver proves safe, and otherwise any cell that it does not prove a mine. */
function playCorrectly(game, random) {
  const { height, width } = game.settings;
  const reveal = (index) => game.play({ kind: 'reveal', ...cellAt(game.grid, index), timeMs: 0 });
  const mines = new Set();
  for (reveal(random(height * width)); !game.isOver; ) {
    const { position } = game;
    const safe = findSafe(position, mines);
    if (safe.length === 0) {
      for (const mine of provedCells(position, mines).mines) mines.add(mine);
      const unproved = coveredCells(position).filter((index) => !mines.has(index));
      reveal(unproved[random(unproved.length)]);
    }
    for (const index of safe) reveal(index);
  }
}

// Each count is played under two guess rules and three first-click rules.
test.each([
  ['beginner', rounds(30, 500)],
  ['intermediate', rounds(4, 200)],
  ['expert', rounds(2, 100)],
])('correct play wins every %s game that survives its first reveal', (level, count) => {
  let redraws = 0;
  for (const guesses of ['forgiving', 'strict']) {
    for (const firstClick of ['opening', 'safe', 'any']) {
      for (let round = 0; round < count; round++) {
        const seed = `${level} ${guesses} ${firstClick} ${round}`;
        const game = refereedGame({ ...levels[level], firstClick, guesses }, seed, (asking, move) => {
          const layout = redrawNow(asking, move, seed);
          if (layout) redraws++;
          return layout;
        });
        playCorrectly(game, seededRandom(`${seed} player`));
        if (firstClick === 'any' && game.grid.openCount === 0) continue;
        expect(game.status, seed).toBe('won');
        // Were a number changed or a mine added, the last layout would not give the same board.
        expect(String(Game.replay(game.record).position.numbers), seed).toBe(String(game.position.numbers));
        expect(game.layout.mineAt.filter(Boolean), seed).toHaveLength(levels[level].mines);
      }
    }
  }
  expect(redraws).toBeGreaterThan(count / 2);
});

test('a careless strict game is lost exactly where the review finds its first mistake', () => {
  for (let round = 0; round < rounds(100, 3000); round++) {
    const random = seededRandom(`careless ${round}`);
    const game = refereedGame(
      { height: 4, width: 6, mines: 6, firstClick: 'safe', guesses: 'strict' },
      `${round}`,
    );
    while (!game.isOver) {
      const kind = ['reveal', 'flag', 'chord', 'chord', 'chord', 'chord'][random(6)];
      game.play({ kind, ...cellAt(game.grid, random(24)), timeMs: 0 });
    }
    const mistakes = reviewGame(game.record, { comparesGuesses: false }).filter(isMistake);
    expect(mistakes.map(({ moveIndex }) => moveIndex)).toEqual(
      game.status === 'lost' ? [game.moves.length - 1] : [],
    );
  }
});
