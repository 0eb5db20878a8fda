import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { eventLine, headerLine, layoutLine, parseGameFile } from '../../src/storage/games/game-file.js';
import { cell, layoutFrom, picture } from '../support/boards.js';

const DEALT = ['*...*', '.....'];
const settings = { height: 2, width: 5, mines: 2, firstClick: 'any', noGuess: false, guesses: 'forgiving' };

const reveal = (row, col, redraw) =>
  eventLine({ kind: 'reveal', ...cell(row, col), timeMs: 0, layout: redraw && layoutFrom(redraw) });
const UNDO = eventLine({ kind: 'undo', timeMs: 0 });

function parse(...lines) {
  const header = headerLine({ startedAt: new Date(0).toISOString(), settings, origin: 'loaded', seed: '' });
  return parseGameFile(Buffer.from(header + layoutLine(layoutFrom(DEALT)) + reveal(1, 3) + lines.join('')))
    .game;
}

test('each move is replayed on the layout that it was made on, even one that was undone', () => {
  const game = parse(
    reveal(1, 1, ['....*', '*....']),
    reveal(2, 5),
    UNDO,
    UNDO,
    reveal(2, 1, ['*....', '....*']),
  );
  expect(picture(game)).toEqual(['.1 1.', '11 1.']);
  expect(game.record).toMatchObject({ layout: layoutFrom(['*....', '....*']), guesses: 'forgiving' });
  expect(game.moves).toHaveLength(2);
});

test('a torn line loses its redraw with its move', () => {
  expect(parse(reveal(1, 1, ['....*', '*....']).slice(0, -3)).layout).toEqual(layoutFrom(DEALT));
});

test.each([
  ['changes an open number', ['....*', '....*'], 'a redraw does not fit the open numbers'],
  ['changes the mine total', ['....*', '*...*'], 'Line 4 is damaged: the layout does not fit the settings'],
])('a redraw that %s is damage', (_, redraw, message) => {
  expect(() => parse(reveal(1, 1, redraw))).toThrow(message);
});

test('an exported replay does not pass for a classic game', () => {
  expect(writeRawvf(parse().record)).toContain('Mode: lucky\n');
});
