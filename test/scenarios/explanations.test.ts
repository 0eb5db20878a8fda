import { describe, expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { palettes } from '../../src/tui/look/palettes.js';
import { run } from '../support/binary.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';

/** The 1 at (3,1) shares both its cells with the 1 at (3,2), whose third is therefore safe. */
async function opened(options) {
  const player = await launch({ board: smallBoard, ...options });
  player.press('j', 'j', 'j', 'enter');
  await player.sees({ open: 8 });
  return player;
}

function chipColours(player, y = player.lines.findIndex((line) => line.includes('Look at'))) {
  const start = player.lines[y].indexOf('Look at');
  const chipsOn = (line) =>
    [...player.lines[line].slice(start).matchAll(/ 1 /g)].map(({ index }) =>
      player.cellOnScreen(start + index + 1, line).getBgColor(),
    );
  return [y, y + 1].flatMap(chipsOn);
}

describe('a hint', () => {
  test('first names the technique and where to look, by chips in the colours of the cells', async () => {
    const player = await opened();
    player.press('-', '-', 'i');
    await player.reads(/1-1 pattern \(1\/\d\) Look at the left 1 and the right 1/);
    const onBoard = [cell(3, 1), cell(3, 2)].map((place) => {
      const { x, y } = player.pointOf(place);
      return player.cellOnScreen(x, y).getBgColor();
    });
    expect(chipColours(player)).toEqual(onBoard);
    expect(new Set(onBoard).size).toBe(2);
    expect([player.cursor, player.board[1]]).toEqual([undefined, '......']);
    player.press('escape');
    await player.sees({ cursor: cell(4, 1) });
  });

  test('then walks through its steps, back too, and ends with the cursor on the safe cell', async () => {
    const player = await opened();
    player.press('i', 'i', 'i', 'i', 'i');
    await player.sees({ cursor: cell(2, 3), board: ['......', 'xx+...', '1122..', '   1..'] });
    player.press('b', 'b', 'b', 'b');
    await player.reads('Look at');
    player.press('escape');
    await player.sees({ board: ['......', '......', '1122..', '   1..'] });
    expect(player.shows('pattern')).toBe(false);
  });

  test('matches chips and cells by letters without colour', async () => {
    const player = await opened({ env: { NO_COLOR: '1' } });
    player.press('-', '-', 'i', 'a');
    await player.reads(/right \[1b\] touches the \[x\] cells/);
    const row = (number) => player.lines[player.pointOf(cell(number, 1)).y];
    expect([row(2), row(3)]).toEqual([
      expect.stringMatching(/ x .* x .* √ /),
      expect.stringMatching(/1a .*1b /),
    ]);
  });
});

test('why explains a mine, gives the risk of a doubtful cell, and says when there is nothing to ask', async () => {
  const player = await opened();
  player.press('w');
  await player.reads('That cell is open');
  player.press('k', 'k', 'l', 'w', 'a');
  await player.reads(/ a mine|are mines/);
  expect([player.cursor, player.board[1][1]]).toEqual([cell(2, 2), '*']);
  await player.goTo(cell(4, 5));
  player.press('w');
  await player.reads('its risk is 50%');
});

test('plain mode answers why with coordinates', () => {
  const { stdout } = run(['--board', scratchFile('board.txt', smallBoard.join('\n'))], {
    input: '4 1\nwhy 2 2\nwhy 4 1\n',
  });
  expect(stdout).toMatch(/Row 2, column 2 is a mine: .*\(3,2\).*That cell is already open/s);
});

describe('in review', () => {
  const reviewOf = (record) => launch({ args: ['replay', scratchFile('game.rawvf', writeRawvf(record))] });

  test('the explanation is of the move that was made', async () => {
    const player = await reviewOf(play(gameOn(smallBoard), 'reveal 4 1', 'reveal 2 4').record);
    await player.reads('1 mistake');
    player.press('tab', 'i', 'a');
    await player.waitFor(() => player.board[1][3] === '*' && player.shows('step back'));
    expect(player.shows('next step')).toBe(false);
  });

  test('a chord over a wrong flag is explained by that flag', async () => {
    const player = await reviewOf(play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 3', 'chord 3 2').record);
    await player.reads('1 mistake');
    player.press('tab');
    await player.reads('the flag at row 2, column 3 was provably wrong');
    player.press('i');
    await player.reads('One of your flags is wrong');
  });

  test('a long wait before a flag shows what could have been found', async () => {
    const { record } = play(gameOn(smallBoard), 'reveal 4 1', 'flag 2 2');
    const moves = record.moves.with(1, { ...record.moves[1], timeMs: 5000 });
    const player = await reviewOf({ ...record, moves, timeMs: 5000 });
    await player.reads('No mistakes');
    expect(player.text).not.toMatch(/wait|3BV|race/);
    player.press('d', 'd');
    await player.reads('Longest wait: 5.00 s at move 2.');
    player.press('z');
    await player.reads(/Flag \(2,2\) Waited 5.00 s before this move. Row 2, column \d was provably safe/);
    expect(player.board[1]).toContain('+');
  });
});

describe('what a hint has proved', () => {
  async function afterUsingOneCell() {
    const player = await launch({ args: ['--level', 'intermediate', '--grade', 'hard', '--seed', 'v'] });
    player.press('enter');
    await player.waitFor(() => player.open > 0);
    while (true) {
      player.press('i', 'a');
      await player.waitFor(() => /^ *Enter open.*y play all/.test(player.lines.at(-1)));
      if (count(player, '+') > 1) break;
      player.press('y');
      await player.settles();
    }
    const proved = count(player, '+');
    player.press('enter');
    await player.reads('Already proved');
    return { player, proved };
  }

  const count = (player, glyph) => player.board.join('').split(glyph).length - 1;

  test('stays marked until it is used, is not told again, and is all played by one key', async () => {
    const { player, proved } = await afterUsingOneCell();
    expect(count(player, '+')).toBe(proved - 1);
    player.press('i');
    await player.reads('Already proved');
    expect(player.board[player.cursor.row][player.cursor.col]).toBe('+');
    const { mines } = player;
    const provedMines = count(player, '*');
    player.press('y');
    await player.sees({ status: 'playing', mines: mines - provedMines });
    expect([count(player, '+'), count(player, '*'), player.shows('Already proved')]).toEqual([0, 0, false]);
  });

  test.each(['escape', 'u'])('is put away by %s', async (key) => {
    const { player } = await afterUsingOneCell();
    player.press(key);
    await player.settles();
    expect(player.board.join('')).not.toMatch(/[+*]/);
  });
});

test('a step dims what plays no part, and shows a reduced number reduced', async () => {
  const player = await launch({ board: ['*.*..', '....*', '*....', '*....'] });
  for (const place of [cell(4, 5), cell(2, 1)]) player.click(place);
  await player.sees({ board: ['.....', '2312.', '.2 11', '.2   '] });
  player.press('-', '-', 'i', 'i', 'i');
  await player.reads('The 3 touches one mine, so it becomes a 2.');
  player.press('i');
  await player.waitFor(() => player.board[1].startsWith('121'));
  const { x, y } = player.pointOf(cell(1, 5));
  expect(player.cellOnScreen(x, y).getBgColor()).toBe(palettes.dark.dimmed);
});
