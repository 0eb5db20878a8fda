import { expect, test } from 'vitest';
import { examineGame } from '../../src/cli/reports/game.js';
import { Game } from '../../src/game/game.js';
import { cellAt, indexOf } from '../../src/game/geometry.js';
import { levels } from '../../src/game/settings.js';
import { isMistake } from '../../src/solver/review/judgement.js';
import { GAME_ALLOWANCE } from '../../src/solver/review/rationed-solver.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { describeVerdict } from '../../src/wording/review.js';
import { gameOn, play } from '../support/boards.js';
import { followHints } from '../support/hint-follower.js';
import { lostBy } from '../support/lost-games.js';
import { layoutsOf, winsAfter } from '../support/reference-guesser.js';
import { coveredCells } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';

/** Its corner shows a 2, and far too many layouts fit to play them out. */
const ROOMY = ['.*......', '*.......', '....*...', '......*.', '.*...*..', '...*...*'];
const lastOf = (game) => reviewGame(game.record).at(-1);

test('a far riskier guess is called poor and shown the better cell, and is a mistake', () => {
  const move = lastOf(play(gameOn(ROOMY), 'reveal 1 1', 'reveal 2 2'));
  expect(describeVerdict(move)).toBe('Poor guess: 66.7% risk. Row 1, column 8 had only 13.6%.');
  expect([move.verdict, isMistake(move)]).toEqual(['forced-guess', true]);
});

test('opening an 87% mine while another cell had 9% is a mistake in the text and in the JSON', () => {
  const findings = examineGame(lostBy['poor-guess']().record);
  const text = findings.lines().join('\n');
  expect(text).toContain('1 mistake, 0 needed guesses.');
  expect(text).toMatch(/\nPoor guess: 87.5% risk\. .* had only 9.1%\.$/);
  expect([...findings.fields().review].map(({ mistake }) => mistake)).toEqual([false, true]);
});

test('a chord that guesses several cells is poor by its risk', () => {
  const move = lastOf(play(gameOn(ROOMY), 'reveal 3 4', 'flag 3 5', 'chord 3 4'));
  expect(describeVerdict(move)).toMatch(/^Poor guess: 87.5% risk\./);
});

test('a guess that is nearly as good as the best passes', () => {
  const move = lastOf(play(gameOn(ROOMY), 'reveal 1 1', 'reveal 6 1'));
  expect(describeVerdict(move)).toBe('Needed guess: 13.6% risk, and no cell was safer.');
});

test('in an ending, it names the wins of both cells', () => {
  const opened = ['1 1', '2 1', '2 2', '1 3', '1 4', '4 2'].map((place) => `reveal ${place}`);
  const move = lastOf(play(gameOn(['.*..', '..*.', '*...', '...*']), ...opened));
  expect(describeVerdict(move)).toBe(
    'Poor guess: 16.7% risk. Row 3, column 3 wins 9 of the 12 layouts left, and this cell 8.',
  );
});

test('in endings, just the guesses that win under nine tenths as many layouts are called poor', () => {
  const seen = { poor: 0, fine: 0 };
  for (let index = 0; index < rounds(20, 80); index++) {
    const { layout, moves } = followHints({ height: 3, width: 4, mines: 4 }, `ending ${index}`).record;
    const last = reviewGame({ layout, moves }).findLast(({ verdict }) => verdict === 'forced-guess');
    if (!last) continue;
    const before = moves.slice(0, last.moveIndex);
    const { position } = Game.replay({ layout, moves: before });
    const covered = coveredCells(position);
    if (covered.length > 7) continue;
    const layouts = layoutsOf(position);
    const wins = new Map(covered.map((guess) => [guess, winsAfter(layouts, guess, covered)]));
    const mostWins = Math.max(...wins.values());
    for (const guess of covered.filter((other) => wins.get(other) > 0)) {
      const move = { kind: 'reveal', ...cellAt(position, guess), timeMs: 0 };
      const { betterGuess } = reviewGame({ layout, moves: [...before, move] }).at(-1);
      expect(betterGuess !== undefined).toBe(wins.get(guess) < 0.9 * mostWins);
      seen[betterGuess ? 'poor' : 'fine']++;
      if (!betterGuess) continue;
      expect(wins.get(indexOf(position, betterGuess))).toBe(mostWins);
      expect(betterGuess.playedOut).toEqual({
        layouts: layouts.length,
        wins: mostWins,
        winsOfPlayed: wins.get(guess),
      });
    }
  }
  expect(Math.min(seen.poor, seen.fine)).toBeGreaterThan(rounds(2, 20));
});

test.each([
  [levels.expert, rounds(2, 40)],
  [{ height: 9, width: 9, mines: 20 }, rounds(5, 150)],
])('a guess that the hint gave is never called poor: %j', (size, games) => {
  const moves = Array.from({ length: games }, (_, index) =>
    reviewGame(followHints(size, `hinted ${index}`).record),
  );
  const guesses = moves.flat().filter(({ verdict }) => verdict === 'forced-guess');
  expect(guesses.length).toBeGreaterThan(rounds(2, 80));
  expect(guesses.filter(({ betterGuess }) => betterGuess)).toEqual([]);
});

test('past the allowance a far riskier guess is still poor, and none is if that is not asked for', () => {
  const twoTwos = ['.*......', '*.......', '..*.*...', '........', '.*.....*', '...*..*.'];
  const { record } = play(gameOn(twoTwos), 'reveal 1 1', 'reveal 6 8', 'reveal 2 2', 'reveal 5 7');
  const arePoor = (options) =>
    reviewGame(record, options).map(({ betterGuess }) => betterGuess !== undefined);
  expect(arePoor()).toEqual([false, false, true, true]);
  expect(arePoor({ allowance: { ...GAME_ALLOWANCE, comparing: 0 } })).toEqual(arePoor());
  expect(arePoor({ comparesGuesses: false })).toEqual([false, false, false, false]);
});
