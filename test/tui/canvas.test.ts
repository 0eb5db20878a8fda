import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { BlessedScreen } from '../../src/tui/terminal/blessed-screen.js';

/** What a terminal ten columns wide shows after a frame for each name, which has a bar to its right. */
async function rowsFor(names, unicode = true) {
  const screen = new BlessedScreen({ width: 10, height: 2 }, unicode);
  const terminal = new xterm.Terminal({ cols: 10, rows: 2, allowProposedApi: true });
  const widgetsFor = (text) => [
    { place: { top: 0, left: 0, width: 8, height: 1 }, paint: (canvas) => canvas.writeRight(0, [{ text }]) },
    { place: { top: 0, left: 8, width: 1, height: 1 }, paint: (canvas) => canvas.put(0, 0, '|') },
  ];
  const rows = [];
  for (const name of names) {
    await new Promise((resolve) => terminal.write(screen.frameOf(widgetsFor(name)), resolve));
    rows.push(terminal.buffer.active.getLine(0).translateToString().trimEnd());
  }
  return rows;
}

test('a wide letter takes two columns, whatever it replaces, and is never cut in half', async () => {
  expect(await rowsFor(['玩家', '玩家a', '김b家', 'Ada', '测试者测试者', 'a测试者测试者'])).toEqual([
    '    玩家|',
    '   玩家a|',
    '   김b家|',
    '     Ada|',
    '测试 ...|',
    'a测试...|',
  ]);
});

test('a letter that cannot be shown keeps its columns', async () => {
  expect(await rowsFor(['玩家'], false)).toEqual(['    ????|']);
  expect(await rowsFor(['a\x1b\uffffש'])).toEqual(['    a???|']);
});
