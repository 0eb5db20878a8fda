import { expect, test } from 'vitest';
import { Keymap } from '../../src/tui/keys/keymap.js';
import { keymapsFrom } from '../../src/tui/keys/keymaps.js';
import { boardKeys, reviewKeys, statisticsKeys, trainerKeys } from '../../src/tui/keys/tables.js';

test.each([
  ['F', 'flag'],
  ['Q', 'quit'],
  ['H', 'jump-left'],
  ['а', 'flag'],
  ['А', 'flag'],
  ['р', 'left'],
  ['Р', 'jump-left'],
  ['ь', 'flag-switch'],
  ['і', 'size'],
  ['φ', 'flag'],
  ['כ', 'flag'],
  ['é', undefined],
  ['M-n', undefined],
])('on the board %s means %s', (key, action) => {
  expect(Keymap.of(boardKeys).actionFor(key)).toBe(action);
});

test('a letter or sign has one meaning on the board, in the review, the statistics and the trainer', () => {
  const meanings = new Map();
  for (const table of [boardKeys, reviewKeys, statisticsKeys, trainerKeys]) {
    for (const [action, keys] of table.flatMap((group) => Object.entries(group.keys))) {
      for (const key of keys.filter((name) => /^[^\dhjkl]$/.test(name)))
        meanings.set(key, new Set(meanings.get(key)).add(action));
    }
  }
  const several = [...meanings].filter(([, actions]) => actions.size > 1);
  // These are near in sense, and are kept because players have learnt them.
  expect(Object.fromEntries(several.map(([key, actions]) => [key, [...actions].join(' ')]))).toEqual({
    '+': 'larger-tiles faster',
    '-': 'smaller-tiles slower',
    p: 'pause play',
    n: 'new next-mistake next-lesson',
    r: 'retry race resume',
    t: 'statistics back',
    // Every letter is taken, and a review has no "Next" line.
    g: 'next-step fewest next-lesson',
  });
});

function withKeys(wishes) {
  const problems = [];
  return { ...keymapsFrom(wishes, (problem) => problems.push(problem)), problems };
}

test('own keys replace the usual ones, and may swap or take a spare one', () => {
  const { board, problems } = withKeys({
    board: { flag: ['space', 'ctrl+f'], hint: 'o', odds: 'i', undo: 'Alt+u' },
  });
  const meanings = ['f', 'space', 'C-f', 'enter', 'o', 'i', 'M-u'].map((key) => board.actionFor(key));
  expect(meanings).toEqual([undefined, 'flag', 'flag', 'open', 'hint', 'odds', 'undo']);
  expect([board.labelOf('flag'), board.labelOf('undo'), problems]).toEqual(['Space', 'Alt+u', []]);
});

test('four directions are labelled together', () => {
  const { board } = withKeys({ board: { left: 'a', down: 's', up: 'w', right: 'd' } });
  expect(board.labelOf('left')).toBe('aswd');
});

test('an action that can be done without gives up its only key', () => {
  const { board, problems } = withKeys({ board: { flag: 'w' } });
  expect([board.actionFor('w'), board.hasKeyFor('why'), problems]).toEqual(['flag', false, []]);
  expect(board.help).toContainEqual([
    '(no key)',
    expect.stringContaining('Why is this cell'),
    expect.any(String),
  ]);
});

test.each([
  [{ board: { fly: 'x' } }, 'keys.board.fly in the preferences: there is no such action'],
  [{ board: { flag: 'Hyper' } }, 'keys.board.flag in the preferences: "Hyper" is not a key'],
  [{ board: { flag: [7] } }, '7 is not a key'],
  [{ board: { flag: [] } }, 'it needs a key'],
  [{ board: { flag: 'Ctrl-C' } }, 'Ctrl-C cannot be rebound'],
  [{ dialog: { expert: '3' } }, '3 cannot be rebound'],
  [{ board: { flag: 'q' } }, 'it would leave quit no key'],
  [{ board: { undo: 'x', flag: 'x' } }, 'keys.board.flag in the preferences: x is already bound to undo'],
  [{ flag: 'x' }, 'keys.flag in the preferences: the screens are board, dialog'],
  [{ board: 'x' }, 'keys.board in the preferences: it must be an object'],
  ['x', 'keys in the preferences: it must be an object'],
])('the bad binding %j is named and ignored', (wishes, problem) => {
  const { board, problems } = withKeys(wishes);
  expect(problems).toEqual([expect.stringContaining(problem)]);
  expect([board.actionFor('f'), board.actionFor('q')]).toEqual(['flag', 'quit']);
});

test('a binding that depended on an ignored one is ignored too', () => {
  const { board, problems } = withKeys({ board: { undo: '?', help: 'q' } });
  expect([problems.length, board.actionFor('?'), board.actionFor('u')]).toEqual([2, 'help', 'undo']);
});

test('the diagonals can be rebound, and function keys bound', () => {
  const { board, problems } = withKeys({ board: { 'up-left': 'y', retry: ['F5', 'f12'] } });
  expect(['y', '7', 'f5', 'f12'].map((key) => board.actionFor(key))).toEqual([
    'up-left',
    undefined,
    'retry',
    'retry',
  ]);
  expect([board.labelOf('retry'), problems]).toEqual(['F5', []]);
});

test('screens and actions may be named in any case', () => {
  const { board, problems } = withKeys({ Board: { FLAG: 'x', 'Play-Proved': 'z' } });
  expect([board.actionFor('x'), board.actionFor('z'), problems]).toEqual(['flag', 'play-proved', []]);
});
