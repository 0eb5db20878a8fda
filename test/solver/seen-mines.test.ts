import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { cellAt } from '../../src/game/geometry.js';
import { racePlan, takeoverPlan } from '../../src/session/plans.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { explainCell, findHint } from '../../src/solver/explain/hint.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { parseGameFile } from '../../src/storage/games/game-file.js';
import { explainHint } from '../../src/wording/hints.js';
import { cell, gameOn, layoutFrom, play } from '../support/boards.js';
import { fileText, LAYOUT } from '../support/game-files.js';
import { fiftyFifty, redrawNow, refereedGameOn } from '../support/refereed-games.js';
import { smallGames } from '../support/small-games.js';

const LOSS = ['reveal 1 4', 'reveal 1 1'];
const undoneLoss = () => play(gameOn(fiftyFifty), ...LOSS, 'undo');
const verdictsOf = (game) => reviewGame(game.record).map(({ verdict }) => verdict);

test('after a lost 50/50 is undone, the hint, the odds and "why" know the mine', () => {
  const { position } = undoneLoss();
  expect(explainHint(findHint(position, cell(1, 1)), position).split('\n')).toEqual([
    'Row 2, column 1 is safe: the technique is "All found".',
    'You saw the cell at (1,1) blow up earlier, so it is a mine.',
    'The 1 at (2,2) touches one mine at (1,1), which is all it needs. So the cell at (2,1) is safe.',
  ]);
  expect(explainHint(explainCell(position, cell(1, 1)), position)).toBe(
    'Row 1, column 1 is a mine: seen to go off.\nYou saw the cell at (1,1) blow up earlier, so it is a mine.',
  );
  const { chances } = computeOdds(position);
  expect([chances[0], chances[4]]).toEqual([1, 0]);
});

test('the mine stays known through further undos, back to the covered board', () => {
  const { position } = play(undoneLoss(), 'undo');
  expect([...computeOdds(position).chances]).toEqual([1, 0, 0, 0, 0, 0, 0, 0]);
  expect(findHint(position, cell(1, 1)).kind).toBe('safe');
});

test('a move is judged by the mines that were seen before it, and by no later one', () => {
  expect(verdictsOf(play(undoneLoss(), 'reveal 2 1'))).toEqual(['first', 'safe']);
  expect(verdictsOf(play(undoneLoss(), 'reveal 1 1'))).toEqual(['first', 'blunder']);
  const twoGuesses = play(gameOn(['*...*', '.....']), 'reveal 1 3', 'reveal 2 1', 'reveal 1 5', 'undo');
  expect(verdictsOf(play(twoGuesses, 'reveal 2 5'))).toEqual(['first', 'forced-guess', 'safe']);
});

test('taking over at the fatal move knows its mine, and a race does not', () => {
  const { record } = play(gameOn(fiftyFifty), ...LOSS);
  expect(Game.from(takeoverPlan(record, 1)).position.seenMines).toEqual([0]);
  expect(Game.from(racePlan(record)).position.seenMines).toBeUndefined();
});

test('under strict guesses, the cell that a seen mine clears is not punished', () => {
  const game = play(refereedGameOn(['*...*', '.....', '.....', '*....'], 'strict'), 'reveal 2 3');
  play(game, 'reveal 1 1');
  expect(game.status).toBe('lost');
  expect(play(game, 'undo', 'reveal 2 1').status).not.toBe('lost');
  expect(game.grid.hasMine(0, 0)).toBe(true);
});

test.each(['forgiving', 'strict'])('under %s guesses, no redraw moves a seen mine', (guesses) => {
  const lost = play(gameOn(['*...*', '.....']), 'reveal 1 3', 'reveal 1 1');
  const game = Game.from(takeoverPlan({ ...lost.record, guesses }, 1));
  const reveal = (row, col) => ({ kind: 'reveal', ...cell(row, col) });
  expect(redrawNow(game, reveal(1, 1))).toBeUndefined();
  expect(redrawNow(game, reveal(2, 1))).toBeUndefined();
  play(game, 'reveal 2 1');
  for (let seed = 0; seed < 20; seed++)
    expect(redrawNow(game, reveal(1, 5), `${seed}`)).toEqual(layoutFrom(['*....', '....*']));
});

test('a mine that an earlier release redrew away is forgotten', () => {
  const game = undoneLoss();
  game.play({ kind: 'reveal', ...cell(1, 1), layout: layoutFrom(['....', '*...']), timeMs: 5000 });
  expect(game.seenMines).toEqual([]);
});

test('a stored line that names no mine is damage', () => {
  const read = (row, col) =>
    parseGameFile(Buffer.from(fileText([LAYOUT, { do: 'seen', row, col, after: 0 }])));
  expect(read(2, 2).game.position.seenMines).toEqual([7]);
  expect(() => read(1, 1)).toThrow('Line 3 is damaged: the layout has no mine there.');
  expect(() => read(1, 8)).toThrow('Line 3 is damaged');
});

test('with mines seen at random, every cell that the odds settle is explained, and rightly', () => {
  const sizes = [{ height: 6, width: 6, mines: 9 }];
  let told = 0;
  for (const { game, random } of smallGames({ seed: 'seen', count: 150, sizes, mostCovered: 22 })) {
    const { mineAt } = game.layout;
    const mines = [...mineAt.keys()].filter((index) => mineAt[index]);
    for (let losses = 0; losses < 2; losses++) {
      game.play({ kind: 'reveal', ...cellAt(game.grid, mines[random(mines.length)]), timeMs: 0 });
      play(game, 'undo');
    }
    const { position } = game;
    for (const [index, chance] of computeOdds(position).chances.entries()) {
      if (chance !== 0 && chance !== 1) continue;
      const text = explainHint(explainCell(position, cellAt(position, index)), position);
      expect(text).toMatch(mineAt[index] ? /^Row \d, column \d is a mine/ : /^Row \d, column \d is safe/);
      expect(text).not.toContain('too long');
      if (!mineAt[index] && text.includes('blow up')) told++;
    }
  }
  expect(told).toBeGreaterThan(50);
});
