import { describe, expect, test } from 'vitest';
import { cell, smallBoard } from '../support/boards.js';
import { steadyClock } from '../support/clock.js';
import { launch, mouseReport } from '../support/player.js';

const OPENED = ['......', '......', '1122..', '   1..'];
const COVERED = Array(4).fill('......');
const CHORDED = ['......', '1F2...', '1122..', '   1..'];

async function opened(options) {
  const player = await launch({ board: smallBoard, ...options });
  player.click(cell(4, 1));
  await player.sees({ board: OPENED });
  return player;
}

describe('by keyboard', () => {
  test('the cursor stops at the edges, and jumps', async () => {
    const player = await launch({ args: ['--level', 'expert'] });
    for (const [keys, cursor] of [
      [['up', 'left', 'l', 'j'], cell(2, 2)],
      [['S-right', 'J'], cell(7, 7)],
      [['end', 'right', 'pagedown'], cell(16, 30)],
      [['home', 'pageup'], cell(1, 1)],
    ]) {
      player.press(...keys);
      await player.sees({ cursor });
    }
  });

  test('the digits are a keypad', async () => {
    const player = await launch({ board: smallBoard });
    for (const [keys, cursor] of [
      ['332', cell(4, 3)],
      ['9', cell(3, 4)],
      ['86', cell(2, 5)],
      ['1', cell(3, 4)],
      ['74', cell(2, 2)],
    ]) {
      player.press(...keys);
      await player.sees({ cursor });
    }
    player.press(...'0125');
    await player.sees({ board: OPENED.with(1, '.F....') });
  });

  test('Tab goes to the nearest unfinished number, and Enter on one chords', async () => {
    const player = await opened();
    await player.goTo(cell(2, 2));
    player.press('f', 'tab', 'enter');
    await player.sees({ board: CHORDED, mines: 2 });
    player.press('tab');
    await player.sees({ cursor: cell(3, 3) });
    player.press('tab');
    await player.sees({ cursor: cell(2, 3) });
    player.press('S-tab');
    await player.sees({ cursor: cell(3, 3) });
  });

  test('a loss without colour shows every state, and retry and new game start afresh', async () => {
    const player = await opened({ env: { NO_COLOR: '1' } });
    player.press('k', 'k', 'f', 'j', 'enter');
    await player.sees({ board: ['......', 'X!.*..', '1122..', '   1*.'], status: 'lost' });
    player.press('r', 'enter');
    await player.sees({ board: OPENED, status: 'playing' });
    player.press('n');
    await player.sees({ board: COVERED, status: 'playing' });
    expect(player.shows('practice')).toBe(false);
  });

  test.each([
    ['n', (player) => player.press('n')],
    ['F2', (player) => player.press('f2')],
    ['r', (player) => player.press('r')],
    ['the face', (player) => player.clickOn(':)')],
  ])('from the tenth move on, %s starts over only when pressed twice running', async (_, restart) => {
    const player = await opened();
    player.press('k', 'k', ...'fffffffff');
    await player.sees({ mines: 2 });
    await restart(player);
    await player.reads('That abandons this game.');
    player.press('l');
    await player.waitFor(() => !player.shows('abandons'));
    await restart(player);
    await player.reads('That abandons this game.');
    expect(player.open).toBe(8);
    await restart(player);
    await player.sees({ board: COVERED, status: 'playing' });
  });

  test('starting over is instant before the tenth move, and after the end', async () => {
    const player = await opened();
    player.press('k', 'k', ...'ffffffff', 'r');
    await player.sees({ board: COVERED, status: 'playing' });
    player.press('enter', 'k', 'k', ...'ffffffffff', 'l', 'enter');
    await player.sees({ status: 'lost' });
    player.press('n');
    await player.sees({ board: COVERED, status: 'playing' });
  });

  test.each([
    ['Space', (player) => player.press('space')],
    ['Enter', (player) => player.press('enter')],
    ['a middle click', (player) => player.click(cell(1, 1), 'middle')],
  ])('%s starts a new game, but not in the moment after the end', async (_, again) => {
    const clock = steadyClock();
    const player = await opened({ env: clock.env });
    player.click(cell(2, 2));
    await player.sees({ status: 'lost' });
    // As a key that is held from the fatal move on repeats.
    for (const delayMs of [0, 660, 90, 90]) {
      clock.advance(delayMs);
      again(player);
      await player.sees({ status: 'lost' });
    }
    clock.advance(300);
    player.click(cell(1, 1));
    await player.sees({ status: 'lost' });
    again(player);
    await player.sees({ board: COVERED, status: 'playing' });
  });

  test('a new game keeps the cursor where it was, unless its size is another', async () => {
    const player = await launch({ args: ['--level', 'expert'] });
    player.press('J', 'L', 'enter', 'n');
    await player.sees({ open: 0, cursor: cell(6, 6) });
    player.press('s', 'b', 'enter');
    await player.sees({ open: 0, mines: 10, cursor: cell(1, 1) });
  });

  test('pause hides the board and ignores moves', async () => {
    const player = await opened();
    player.press('p');
    await player.reads('Paused');
    expect(player.board).toEqual(Array(4).fill(' '.repeat(6)));
    player.press('k', 'k', 'f', 'p');
    await player.sees({ board: OPENED });
  });

  test('? lists the keys, and the footer can be clicked', async () => {
    const player = await opened();
    await player.clickOn('help');
    await player.reads('Move the cursor');
    await player.clickOn('page 1');
    await player.reads('Jump five cells');
    await player.clickOn('Esc');
    await player.sees({ board: OPENED });
    await player.clickOn('quit');
    expect(await player.exits()).toBe(0);
  });

  test('pasted text runs nothing', async () => {
    const player = await opened();
    player.type('\x1b[200~kk\rfq\x1b[201~l');
    await player.sees({ cursor: cell(4, 2), board: OPENED });
  });
});

describe('by mouse', () => {
  test('the pressed look follows a drag, and the click lands where the button comes up', async () => {
    const player = await opened();
    player.mouse('press', 'left', cell(2, 2));
    await player.sees({ board: OPENED.with(1, '. ....') });
    await player.letsClockRun(1);
    player.mouse('drag', 'left', cell(2, 3));
    await player.sees({ board: OPENED.with(1, '.. ...') });
    player.mouse('release', 'left', cell(2, 3));
    await player.sees({ board: OPENED.with(1, '..2...') });
  });

  test('a release off the board does nothing, and right flags on the press', async () => {
    const player = await opened();
    player.drag({ from: cell(2, 2), to: { x: 0, y: 5 } });
    player.mouse('press', 'right', cell(2, 4));
    await player.sees({ board: OPENED.with(1, '...F..') });
  });

  test('Ctrl-click flags', async () => {
    const player = await opened();
    player.click(cell(2, 2), 'C-left');
    await player.sees({ board: OPENED.with(1, '.F....'), status: 'playing' });
  });

  test.each([
    ['left on the number', ['left']],
    ['middle', ['middle']],
    ['left then right', ['left', 'right']],
    ['right then left', ['right', 'left']],
  ])('%s previews a chord, and makes it on release', async (_, buttons) => {
    const player = await opened();
    player.click(cell(2, 2), 'right');
    for (const button of buttons) player.mouse('press', button, cell(3, 2));
    await player.sees({ board: OPENED.with(1, ' F ...') });
    player.mouse('release', buttons[0], cell(3, 2));
    await player.sees({ board: CHORDED });
  });

  test('the 1.5 click flags and chords, all in one read', async () => {
    const player = await opened();
    const report = (type, button, place) => mouseReport(type, button, player.pointOf(place));
    const number = cell(3, 2);
    player.type(
      report('press', 'right', cell(2, 2)) +
        report('drag', 'right', number) +
        report('press', 'left', number) +
        report('release', 'left', number) +
        report('release', 'right', number),
    );
    await player.sees({ board: CHORDED });
  });

  test('a button still held when the game ends leaves no pressed look', async () => {
    const player = await opened();
    player.mouse('press', 'middle', cell(1, 6));
    player.click(cell(2, 2));
    await player.sees({ board: ['......', '.!.*..', '1122..', '   1*.'], status: 'lost' });
    await player.reads(':(');
  });

  test('the flag switch makes left flag, while a number still chords', async () => {
    const player = await opened();
    await player.clickOn('Click to flag: off');
    player.click(cell(2, 2));
    player.click(cell(3, 2));
    await player.sees({ board: CHORDED });
  });

  test('the flag switch shows only while cells are being clicked', async () => {
    const player = await launch({ board: smallBoard });
    expect(player.shows('Click to flag')).toBe(false);
    player.click(cell(4, 1));
    await player.reads('m Click to flag: off');
    player.click(cell(2, 2));
    await player.sees({ status: 'lost' });
    expect(player.shows('Click to flag')).toBe(false);
  });

  test('after a click the cursor follows the pointer, until an arrow key takes over', async () => {
    const player = await opened();
    const tracking = () => player.emulator.modes.mouseTrackingMode;
    await player.waitFor(() => tracking() === 'any');
    player.mouse('drag', 'none', cell(2, 2));
    player.press('f');
    player.mouse('drag', 'none', cell(3, 2));
    player.press('space');
    await player.sees({ board: CHORDED });
    player.press('up');
    player.mouse('drag', 'none', cell(1, 6));
    player.press('up');
    await player.sees({ cursor: cell(1, 2) });
    await player.waitFor(() => tracking() === 'drag');
  });

  test('legacy reports work', async () => {
    const player = await opened();
    const { x, y } = player.pointOf(cell(2, 3));
    const place = String.fromCharCode(33 + x, 33 + y);
    player.type(`\x1b[M ${place}\x1b[M#${place}`);
    await player.sees({ board: OPENED.with(1, '..2...') });
  });

  test('clicks land past column 223', async () => {
    expect((await opened({ cols: 600 })).grid.x).toBeGreaterThan(223);
  });

  test('--no-mouse leaves the mouse to the terminal', async () => {
    expect((await launch({ args: ['--no-mouse'] })).emulator.modes.mouseTrackingMode).toBe('none');
  });
});

describe('at any size', () => {
  test('a huge board scrolls with the cursor and the wheel, and its edges show what is left', async () => {
    const player = await launch({ args: ['--height', '1000', '--width', '1000'] });
    await player.reads(/▼ 985 .*► 963/);
    expect(player.text).not.toMatch(/[▲◄]/);
    player.mouse('press', 'wheel-down', cell(1, 1));
    await player.reads('▲ 3 ▼ 982');
    player.press('end');
    await player.sees({ cursor: cell(4, 1000) });
    expect(player.text).toContain('◄');
    expect(player.text).not.toContain('►');
    player.click(cell(5, 1), 'right');
    await player.sees({ cursor: cell(6, 964), mines: 9 });
  });

  test('shrinking to 1x1 and back keeps the game, and too small says so', async () => {
    const player = await opened();
    player.resize(20, 6);
    await player.reads('too small');
    player.press('k', 'k', 'l', 'enter');
    player.resize(1, 1);
    await player.reads(/^T$/);
    player.resize(120, 40);
    await player.sees({
      board: OPENED,
      cursor: cell(4, 1),
      tile: '8x4',
    });
  });

  test('Esc leaves a screen that the terminal is too small for', async () => {
    const player = await opened({ cols: 38, rows: 20 });
    player.press('t');
    await player.reads(/too small.*Esc goes back/);
    player.press('escape');
    await player.sees({ board: OPENED });
  });

  test('a cursor move writes only the cells that changed', async () => {
    const player = await launch({ args: ['--level', 'expert'] });
    for (const [key, cursor] of [
      ['down', cell(2, 1)],
      ['right', cell(2, 2)],
    ]) {
      player.output = '';
      player.press(key);
      await player.sees({ cursor });
      expect(Buffer.byteLength(player.output)).toBeLessThanOrEqual(160);
    }
  });
});

test('Enter on a number that opens nothing says what it needs, until the next key', async () => {
  const player = await launch({ board: smallBoard });
  player.press('j', 'j', 'j', 'enter', 'k', 'l', 'l', 'enter');
  await player.reads('That 2 needs 2 flags beside it.');
  player.press('k', 'f');
  await player.waitFor(() => !player.shows('That 2'));
  player.press('j', 'enter');
  await player.reads('That 2 needs 1 more flag beside it.');
  player.press('k', 'h', 'f', 'j', 'enter');
  await player.reads('That 1 has 2 flags beside it, so 1 flag must go.');
});
