import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { drillsFromGame, fatalDrill } from '../../src/trainer/mistakes/game-drills.js';
import { lapsesOf } from '../../src/trainer/mistakes/lapses.js';
import { cell, gameOn, picture, play, smallBoard } from '../support/boards.js';
import { expectRightAnswers, positionOf } from '../support/drill-checker.js';
import { carelessGame, lostBy } from '../support/lost-games.js';
import { expectSoundProof } from '../support/proof-checker.js';
import { rounds } from '../support/soak.js';

const boardOf = (drill) => picture(Game.from(drill.setup));

test('a blunder comes back as the board before it, with the misread cell as its solution', () => {
  const drill = fatalDrill(lostBy['misread-pattern']().record, 'id');
  expect(boardOf(drill).map((row) => row.replaceAll('F', '.'))).toEqual([
    '......',
    '......',
    '1122..',
    '   1..',
  ]);
  expect(drill).toMatchObject({
    source: 'id',
    focus: cell(3, 2),
    solution: { kind: 'mine', ...cell(2, 2) },
    mistake: { kind: 'blunder', wasFatal: true },
  });
});

test('a needless guess comes back with a safe cell as its solution', () => {
  expect(fatalDrill(lostBy['needless-guess']().record)).toMatchObject({
    technique: '1-1',
    solution: { kind: 'safe', ...cell(4, 3) },
    mistake: { kind: 'guess', wasFatal: true, guessed: cell(1, 1) },
  });
});

test('a chord over a wrong flag comes back without the flag, which is its solution', () => {
  const drill = fatalDrill(play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 3', 'chord 3 2').record);
  expect(boardOf(drill)[1][2]).toBe('.');
  expect(drill.solution).toMatchObject({ kind: 'safe', ...cell(2, 3) });
});

test('a needed or poor guess, a first move and a game that goes on have no fatal moment to retry', () => {
  const games = [
    lostBy['needed-guess'](),
    lostBy['poor-guess'](),
    play(gameOn(smallBoard), 'reveal 2 2'),
    play(gameOn(smallBoard), 'reveal 4 1', 'reveal 1 1'),
  ];
  expect(games.map(({ record }) => fatalDrill(record))).toEqual(games.map(() => undefined));
});

test.each([
  [20_000, ['hesitation']],
  [2000, []],
])('a wait of %i ms before a pattern gives %j', (waitMs, kinds) => {
  const game = play(gameOn(smallBoard), 'reveal 4 1', 'idle', 'idle');
  game.play({ kind: 'reveal', ...cell(2, 3), timeMs: game.timeMs + waitMs });
  expect(drillsFromGame(game.record, 'id').map(({ mistake }) => mistake.kind)).toEqual(kinds);
});

test('two mistakes one click apart give one drill, though each has its own answer', () => {
  const { record } = carelessGame({ height: 9, width: 9, mines: 12 }, 'careless 969');
  expect(lapsesOf(record).map(({ moveIndex }) => moveIndex)).toEqual([4, 3]);
  expect(drillsFromGame(record, 'id').map(({ mistake }) => mistake.kind)).toEqual(['blunder']);
});

test('drills from careless games are positions of those games, whose answers brute force confirms', () => {
  const kinds = new Set();
  // Backwards, since the later seeds have every kind of mistake.
  for (let index = 79; index >= 80 - rounds(25, 80); index--) {
    const { record } = carelessGame({ height: 6, width: 7, mines: 9 }, `careless ${index}`);
    const played = record.moves.map(
      (_, count) =>
        Game.replay({ ...record, moves: record.moves.slice(0, count), timeMs: 0 }).position.numbers,
    );
    for (const drill of drillsFromGame(record, 'id')) {
      const position = positionOf(drill);
      expect(played).toContainEqual(position.numbers);
      expectRightAnswers(position, drill);
      expectSoundProof(position, drill.solution);
      const { kind, row, col } = drill.solution;
      expect(kind === 'safe' ? drill.safeCells : drill.mineCells).toContainEqual({ row, col });
      kinds.add(`${drill.mistake.kind} ${drill.mistake.wasFatal}`);
    }
  }
  expect(kinds).toEqual(new Set(['blunder true', 'guess true', 'guess false']));
});
