import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeMbf } from '../../src/formats/mbf.js';
import { layoutOfPosition, writeMine } from '../../src/formats/mine.js';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readContents } from '../../src/formats/table.js';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { Game } from '../../src/game/game.js';
import { resultOf } from '../../src/game/metrics.js';
import { dealtGame, gameOn, layoutFrom, play, positionFrom } from '../support/boards.js';
import { resultOnceExported } from '../support/exported-result.js';
import { inSoak } from '../support/soak.js';

const read = (data, name = 'file') => readContents(Buffer.from(data), name)[0];
const rawvf = (events, header = '') =>
  `Width: 3\nHeight: 1\nMines: 1\n${header}Board:\n0*0\nEvents:\n${events}`;

const anyGame = fc
  .tuple(
    fc.integer({ min: 2, max: 12 }),
    fc.integer({ min: 3, max: 12 }),
    fc.string(),
    fc.array(fc.tuple(fc.constantFrom('reveal', 'flag', 'question', 'chord'), fc.nat(), fc.nat())),
  )
  .map(([height, width, seed, moves]) => {
    const game = play(
      dealtGame({ height, width, mines: Math.ceil((height * width) / 6) }, seed),
      'reveal 1 1',
    );
    return play(
      game,
      ...moves.map(([kind, row, col]) => `${kind} ${1 + (row % height)} ${1 + (col % width)}`),
    );
  });

test('every format reads back to what was written', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { layout, position, record } = game;
      expect(read(writeTextBoard({ layout })).layout).toEqual(layout);
      expect(read(writeMbf(layout)).layout).toEqual(layout);
      expect(read(writeMine(position)).position).toEqual(position);
      expect(resultOf(Game.replay(read(writeRawvf(record)).record))).toEqual(resultOnceExported(record));
    }),
  );
});

describe('MBF', () => {
  test.each(['0a 02 00 02 09 00 00 01', '0A020002\r\n09000001\r\n'])('is read from hex: %j', (hex) => {
    expect(read(hex).layout).toEqual(layoutFrom(['.........*', '*.........']));
  });

  test.each([
    [[3, 3, 0, 2, 1, 1], 'is 8 bytes long, but this has 6'],
    [[3, 3, 0, 1, 3, 0], 'row 1, column 4 is off the 3x3 board'],
    [[3, 3, 0, 2, 1, 1, 1, 1], 'listed twice'],
    [[0, 3, 0, 0], '0 columns'],
    ['03 03 00 02 01 01', 'is 8 bytes long, but this has 6'],
  ])('refuses %j', (bytes, message) => {
    expect(() => read(bytes, 'board.ABF')).toThrow(message);
  });

  test.each([
    [254, 255],
    [255, 254],
  ])('%ix%i is not taken for UTF-16 text', (height, width) => {
    const { layout } = play(dealtGame({ height, width }), 'reveal 1 1');
    expect(read(writeMbf(layout)).layout).toMatchObject({ height, width, mines: 10 });
  });

  test('a board too large for it is refused with the limit', () => {
    expect(() => writeMbf(layoutFrom([`*${'.'.repeat(255)}`]))).toThrow('at most 255');
  });
});

describe('.mine', () => {
  test("reads the Java tool's CRLF, letters and closing message", () => {
    expect(read('3x2x2\r\n1Mh\r\nH?0\r\nMSG: hello\r\n').position).toEqual(positionFrom(['1F.', '.F0'], 2));
  });

  test.each(['1F#/##0', '1Fx/XX0', '1*./..0', '1 F ./. . 0'])('reads %s as people type it', (rows) => {
    expect(read(`3x2x2\n${rows.replace('/', '\n')}`).position).toEqual(positionFrom(['1F.', '..0'], 2));
  });

  test('is a layout only when every mine is marked', () => {
    expect(layoutOfPosition(read('3x1x1\nHFH\n').position)).toEqual(layoutFrom(['.*.']));
    expect(() => layoutOfPosition(read('3x1x2\nHFH\n').position)).toThrow('marks 1 of its 2 mines');
    expect(() => layoutOfPosition(read('3x1x1\n0FH\n').position)).toThrow('The 0 at row 1, column 1');
  });

  test.each([
    ['3x2x1\nHHH\n', 'ends after 1 of'],
    ['3x1x1\nHH\n', 'Line 2 has 2 cells'],
    ['3x1x1\nHHH\n111\n', 'Line 3: the board has more rows than its header says'],
    ['3x1x1\nH9H\n', 'Line 2, column 2'],
    ['99999x99999x1\n', 'each must be 1 to 1000'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('RAWVF', () => {
  const resultFrom = (text) => resultOf(Game.replay(read(text).record));

  test('time runs from the first opening, and a replay that stops early is unfinished', () => {
    expect(resultFrom(rawvf('-0.5 lc (1 1)\n-0.25 lr (1 1)\n1.1 mv (40 1)'))).toMatchObject({
      outcome: 'unfinished',
      timeMs: 1350,
    });
  });

  test('a pixel just above the board is off it', () => {
    expect(resultFrom(rawvf('0 lc (1 -2)\n0 lr (1 -2)\n')).clicks.left).toBe(0);
  });

  test('SquareSize scales the pixels', () => {
    expect(resultFrom(rawvf('0 lc (40 1)\n0 lr (40 1)\n', 'SquareSize: 32\n')).outcome).toBe('lost');
  });

  test('a right click that is never released still counts', () => {
    expect(resultFrom(rawvf('0 lc (1 1)\n0 lr (1 1)\n1 rc (1 1)\n')).clicks.right).toBe(1);
  });

  const clicks = (...moves) =>
    moves
      .map(([button, col]) => `0 ${button}c (${col * 16 - 8} 8)\n0 ${button}r (${col * 16 - 8} 8)\n`)
      .join('');
  const onRow = (row, header, ...moves) =>
    resultFrom(`Width: ${row.length}\nHeight: 1\n${header}\nBoard:\n${row}\n${clicks(...moves)}`);

  test.each(['', 'Mines:'])('the mines are counted if the header has only %j', (header) => {
    expect(read(`Width: 3\nHeight: 1\n${header}\nBoard:\n*0*\n`).record.layout.mines).toBe(2);
  });

  test.each([
    ['SuperClick: On', 'won', { left: 2, right: 1, chord: 1 }],
    ['SuperClick: Off', 'unfinished', { left: 3, right: 1, chord: 0 }],
  ])('with %s, a left click on a flag and one on a number leave the game %s', (header, outcome, clicks) => {
    expect(onRow('*00', header, ['l', 2], ['r', 1], ['l', 1], ['l', 2])).toMatchObject({ outcome, clicks });
  });

  test('with SuperClick, a left click on an open blank is a chord too', () => {
    expect(onRow('0*00', 'superclick: on', ['l', 4], ['l', 4]).clicks).toMatchObject({ left: 1, chord: 1 });
  });

  test.each([
    ['LlamaSweeper', 'won'],
    ['Minesweeper X', 'unfinished'],
  ])('in %s, an opening that meets wrong flags leaves the game %s', (program, outcome) => {
    expect(onRow('*00000', `Program: ${program}`, ['r', 2], ['r', 4], ['l', 6]).outcome).toBe(outcome);
  });

  test('question marks are written without "mt", as the same flags and clicks', () => {
    const moves = [
      'flag 1 2',
      'question 1 2',
      'flag 1 2',
      'flag 1 2',
      'flag 1 3',
      'question 1 3',
      'flag 1 4',
      'flag 1 4',
    ];
    const game = play(gameOn(['.*..']), 'reveal 1 1', ...moves);
    const text = writeRawvf(game.record);
    expect(text).not.toContain(' mt ');
    const again = Game.replay(read(text).record);
    expect(again.position.flags).toEqual([1]);
    expect(resultOf(again).clicks).toEqual({ left: 1, right: 8, chord: 0 });
  });

  test('rules that are off, and a description at the top, change nothing', () => {
    const header = 'Description: mine\nAutoflag: Off\nLives: 1\nBoardEvents: On';
    expect(onRow('*00', header, ['l', 3]).outcome).toBe('won');
  });

  test.each([
    ...['ElmarTechnique', 'NonoMouse', 'SuperFlag', 'Autoflag', 'Lawnmower'].map((key) => [
      rawvf('', `Mode: Classic\n${key}: On\n`),
      key,
    ]),
    [rawvf('').replace('0*0', '0*0\n000'), 'Line 6: the board has more rows'],
    [rawvf('', 'Lives: 3\n'), 'Lives: 3'],
    [rawvf('reset 2 1\n'), 'the mines moved'],
    [rawvf(`${clicks(['l', 2])}Description:\n${rawvf('')}`), 'a second "Board:"'],
    [rawvf('', 'Mode: cheat\n'), 'cheat'],
    [rawvf('', 'Mines: 2\n'), 'says 2 mines, but the board has 1'],
    [rawvf('', 'Width: 5000\n'), 'each must be 1 to 1000'],
    [rawvf('', 'Height: two\n'), 'no whole number for Height'],
    ['Width: 3\nHeight: 1\n', '"Board:"'],
  ])('refuses bad replay %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

test.each([
  ['*rmv\x00\x03\x02', 'game.bin', 'RMV version 3'],
  ['\x01\x02\x03\x04\x05', 'game.rmv', 'not an RMV replay'],
  ['\x01\x02\x03\x04\x05', 'game.MVF', 'not an MVF replay'],
  ['\x02\x00\x08\x08\x00', 'old.evf', 'EVF version 2'],
  ['\x01\x02\x03\x04\x05', 'photo.png', 'not a board or a replay in a known format'],
])('names a format that is not read: %#', (data, name, message) => {
  expect(() => read(data, name)).toThrow(message);
});

describe.each([
  ['drawn boards', '*.\n\n', '*z\n\n'],
  ...inSoak(['a kata', '1 2 1\n*.\n', '1 2 2\n*.\n'], ['game IDs', '2x1:1,0,8\n', '2x1:0,0,8\n']),
])('a file of %s', (_, board, badBoard) => {
  test('is refused for their number before most are read', () => {
    expect(() => read(board.repeat(10_000) + badBoard + board.repeat(190_000))).toThrow(
      'the limit is 200000',
    );
  });

  test('is read on if their number is just within the limit', () => {
    expect(() => read(board.repeat(10_000) + badBoard + board.repeat(189_999))).toThrow(/^Line \d{5}\b/);
  });
});
