import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { layoutDrawnAs } from '../../src/game/layout.js';
import { cell, dealtGame, gameOn, picture, play, smallBoard } from '../support/boards.js';
import { sampleBoard, sampleMoves } from '../support/brief-sample.js';
import { hasSamples, sampleJson } from '../support/samples.js';

describe('the brief', () => {
  test('its sample game leaves 88, 89 and 90 cells open as printed, and is won', () => {
    const game = gameOn(sampleBoard());
    const steps = sampleMoves.map(({ row, col, printed }) => {
      play(game, `reveal ${row} ${col}`);
      // The brief leaves the mines covered after a win.
      expect(picture(game).map((text) => text.replaceAll('F', '.'))).toEqual(printed);
      return [game.grid.openCount, game.status];
    });
    expect(steps).toEqual([
      [88, 'playing'],
      [89, 'playing'],
      [90, 'won'],
    ]);
  });

  test.skipIf(!hasSamples)("numberOfMines agrees with Exercism's counts", () => {
    const cases = sampleJson('neighbour-counts.json').cases.filter(({ expected }) => expected[0]?.length > 0);
    expect(cases.length).toBeGreaterThan(5);
    for (const { input, expected } of cases) {
      const rows = input.minefield;
      const game = Game.replay({ layout: layoutDrawnAs(rows) });
      const annotate = (text, row) =>
        [...text].map((character, col) => (character === '*' ? '*' : game.numberOfMines(row, col) || ' '));
      expect(rows.map((text, row) => annotate(text, row).join(''))).toEqual(expected);
    }
  });
});

describe('revealing', () => {
  test('checkLocation returns true for a mine alone', () => {
    expect(gameOn(smallBoard).checkLocation(1, 1)).toBe(true);
    expect(gameOn(smallBoard).checkLocation(0, 0)).toBe(false);
  });

  test('a blank spreads to the numbers around it', () => {
    expect(picture(play(gameOn(smallBoard), 'reveal 4 1'))).toEqual(['......', '......', '1122..', '   1..']);
  });

  test('a number opens alone', () => {
    expect(play(gameOn(smallBoard), 'reveal 1 1').grid.openCount).toBe(1);
  });

  test('a flag protects its cell, from a spreading blank too', () => {
    const game = play(gameOn(smallBoard), 'flag 2 2', 'reveal 2 2', 'flag 4 2', 'reveal 4 1');
    expect(picture(game)).toEqual(['......', '.F....', '11....', ' F....']);
  });

  test('a million cells open without overflowing the stack', () => {
    const game = play(dealtGame({ height: 1000, width: 1000, mines: 1 }), 'reveal 500 500');
    expect([game.grid.openCount, game.status]).toEqual([999_999, 'won']);
  });
});

describe('flags and chords', () => {
  test('flagging exactly the mines does not end the game', () => {
    expect(play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 2', 'flag 2 4', 'flag 4 5').status).toBe('playing');
  });

  test('the counter goes negative', () => {
    expect(play(gameOn(smallBoard), 'flag 1 1', 'flag 1 2', 'flag 1 3', 'flag 1 4').minesLeft).toBe(-1);
  });

  test('a chord needs as many flags as its number', () => {
    const opened = (...flags) => play(gameOn(smallBoard), 'reveal 4 1', ...flags, 'chord 3 2').grid.openCount;
    expect([opened(), opened('flag 2 2'), opened('flag 2 2', 'flag 2 1')]).toEqual([8, 10, 8]);
  });

  test('a misplaced flag loses, and the loss shows each state apart', () => {
    const game = play(gameOn(smallBoard), 'reveal 4 1', 'flag 4 5', 'flag 2 1', 'chord 3 1');
    expect(picture(game)).toEqual(['......', 'X!.*..', '1122..', '   1F.']);
  });

  test('a chord that opens the last safe cell and a mine is a loss', () => {
    expect(play(gameOn(['*..', '...', '...']), 'flag 1 2', 'reveal 3 3', 'chord 2 2').status).toBe('lost');
  });
});

describe('the end', () => {
  test('a win flags the mines, zeroes the counter and takes no more moves', () => {
    const game = play(gameOn(['*..', '...']), 'reveal 1 3', 'reveal 2 1', 'reveal 1 1');
    expect([game.status, game.minesLeft, picture(game)]).toEqual(['won', 0, ['F1 ', '11 ']]);
  });

  test('undo takes back a fatal move, and wasted clicks with the move before them', () => {
    const game = play(gameOn(smallBoard), 'reveal 4 1', 'flag 1 1', 'chord 3 1', 'reveal 2 2', 'undo');
    expect([game.status, picture(game)[0]]).toEqual(['playing', 'F.....']);
    expect(play(game, 'undo').moves).toHaveLength(1);
    expect(picture(game)[0]).toBe('......');
  });
});

test('the clock starts at the first reveal, stands still while paused, and stops at the end', async () => {
  let now = 0;
  const readings = [];
  const script = [
    () => ({ kind: 'flag', row: 0, col: 0 }),
    () => ({ kind: 'reveal', row: 3, col: 0 }),
    () => {
      game.setPaused(true);
      now += 60_000;
      game.setPaused(false);
      return { kind: 'reveal', row: 1, col: 1 };
    },
    () => undefined,
  ];
  const { settings, layout } = gameOn(smallBoard);
  const setups = [{ settings, layout, seed: '' }];
  const player = {
    askSetup: async () => setups.pop(),
    noteMove: () => {},
    askAction: async () => {
      now += 1500;
      readings.push(game.timeMs);
      return script.shift()();
    },
  };
  const game = new Game({ player, now: () => now });
  await game.start();
  expect(readings).toEqual([0, 0, 1500, 1500]);
});

/** Plays the small board once for each list of steps, and returns the moves that were reported. */
async function movesReported(...games) {
  const { settings, layout } = gameOn(smallBoard);
  const moves = [];
  let now = 0;
  let steps = [];
  const player = {
    askSetup: async () => {
      steps = games.shift();
      return steps && { settings, layout, seed: '' };
    },
    noteMove: (move) => moves.push(move),
    askAction: async () => {
      now += 1000;
      return steps.shift()?.(game);
    },
  };
  const game = new Game({ player, now: () => now });
  await game.start();
  return moves;
}

const reveal = (row, col) => () => ({ kind: 'reveal', ...cell(row, col) });

test('a move after the end is not reported', async () => {
  expect(await movesReported([reveal(2, 2), reveal(1, 1)])).toMatchObject([cell(2, 2)]);
});

test('leaving a paused game does not stop the clock of the next', async () => {
  const pauseAndLeave = (game) => game.setPaused(true);
  const moves = await movesReported([pauseAndLeave], [reveal(4, 1), reveal(2, 1)]);
  expect(moves.map(({ timeMs }) => timeMs)).toEqual([0, 1000]);
});
