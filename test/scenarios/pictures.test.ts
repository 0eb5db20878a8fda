import { expect, test } from 'vitest';
import { binary, environment } from '../support/binary.js';
import { cell, smallBoard } from '../support/boards.js';
import { GraphicsModel } from '../support/graphics-model.js';
import { launch, Player } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

const GRAPHICS_CODE = '\x1b_G';

async function inPictures({ model, ...options } = {}) {
  const graphics = new GraphicsModel(model);
  const player = await launch({ board: smallBoard, graphics, ...options });
  await player.waitFor(() => graphics.tiles.length > 0);
  return player;
}

test.each(['kitty(0.26.5)', 'ghostty 1.1.3', 'Konsole 22.12.3'])(
  '%s gets pictures, with no set-up',
  async (name) => {
    const player = await inPictures({ model: { name } });
    player.press('f', 'j', 'l', 'f', 'j', 'j', 'enter', 'k', 'k', 'l', 'l', 'enter');
    for (const tile of ['8x4', '6x3', '4x2', '3x1', '2x1']) {
      await player.sees({ tile, board: ['X.....', '.F.!..', '1122..', '   1*.'] });
      player.press('-');
    }
    expect(player.graphics.faults).toEqual([]);
  },
);

test.each([
  ['another terminal', { name: 'WezTerm 20240203' }, {}],
  ['tmux', {}, { env: { TERM: 'xterm-kitty', TMUX: '/tmp/tmux-0/default,1,0' } }],
  ['screen', {}, { env: { TERM: 'xterm-kitty', STY: '1.pts-0' } }],
  ['--ascii', {}, { env: { TERM: 'xterm-kitty' }, args: ['--ascii'] }],
  ['no colour', {}, { env: { TERM: 'xterm-kitty', NO_COLOR: '1' } }],
  ['--tiles characters', {}, { env: { TERM: 'xterm-kitty' }, args: ['--tiles', 'characters'] }],
])('%s gets no graphics code', async (_, model, options) => {
  const player = await launch({ board: smallBoard, graphics: new GraphicsModel(model), ...options });
  player.click(cell(4, 1));
  await player.sees({ open: 8 });
  await player.quit();
  expect(player.output).not.toContain(GRAPHICS_CODE);
});

test('--tiles pictures tries any terminal, and says so if it does not answer', async () => {
  const args = ['--tiles', 'pictures'];
  await inPictures({ args, model: { name: 'WezTerm 20240203' } });
  const graphics = new GraphicsModel({ name: 'XTerm(379)', takesGraphics: false });
  const player = await launch({ board: smallBoard, args, graphics, ready: 'Pictures cannot be shown here' });
  player.click(cell(4, 1));
  await player.sees({ open: 8 });
  expect(graphics.images.size).toBe(0);
});

test('the setting takes hold at once', async () => {
  const player = await inPictures();
  player.press('s', 's');
  await player.clickOn('characters');
  player.press('escape', 'escape');
  await player.sees({ open: 0 });
  expect(player.graphics.placements.size).toBe(0);
});

test('a pause hides the cells, and another screen has no picture over it', async () => {
  const player = await inPictures();
  player.click(cell(4, 1));
  player.press('p');
  await player.sees({ board: Array(4).fill('      ') });
  player.press('?');
  await player.reads('Rules');
  expect(player.graphics.placements.size).toBe(0);
});

test('after a change of font the tiles are drawn for the new size', async () => {
  const player = await inPictures();
  player.graphics.character = { width: 20, height: 40 };
  player.resize(90, 26);
  const widths = () => player.graphics.tiles.map(({ image }) => player.graphics.images.get(image).width);
  await player.waitFor(() => widths().length === 24 && widths().every((width) => width === 160));
  expect(player.graphics.faults).toEqual([]);
});

test.each([
  ['q', (player) => player.press('q')],
  ['Ctrl-C', (player) => player.press('C-c')],
  ['SIGTERM', (player) => player.kill('SIGTERM')],
])('%s leaves no image in the terminal', async (_, end) => {
  const player = await inPictures();
  end(player);
  await player.exits();
  expect([player.graphics.images.size, player.graphics.placements.size]).toEqual([0, 0]);
});

test.runIf(hasUnixShell)(
  'Ctrl-Z takes the pictures away, no reply reaches the prompt, and fg brings them back',
  async () => {
    const graphics = new GraphicsModel();
    const env = environment(scratchFolder(), { PS1: 'ready>', HISTFILE: '' });
    const shell = new Player('bash', ['--norc', '-i'], { env, graphics, cols: 200, rows: 50 });
    shell.type(`'${process.execPath}' '${binary}' --level beginner\r`);
    await shell.waitFor(() => graphics.tiles.length === 81);
    shell.press('C-z');
    await shell.reads(/Stopped.*ready> ?$/);
    expect(graphics.images.size).toBe(0);
    shell.type('fg\r');
    await shell.waitFor(() => graphics.tiles.length === 81);
    shell.press('q');
    await shell.reads(/fg .*ready> ?$/);
    expect([graphics.images.size, graphics.faults]).toEqual([0, []]);
  },
);
