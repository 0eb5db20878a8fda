import { describe, expect, test } from 'vitest';
import { readContents } from '../../src/formats/recognise.js';
import {
  buildAvf,
  buildEvf3,
  buildEvf4,
  buildMbf,
  expertReplay,
  smallReplay,
} from '../support/binary-files.js';
import { cell, layoutFrom } from '../support/boards.js';

const read = (bytes) => readContents(bytes, 'no-extension')[0];

describe.each([
  ['AVF', buildAvf, {}],
  ['EVF 3', buildEvf3, {}],
  ['EVF 3 without a checksum', buildEvf3, { checksum: false }],
  ['EVF 4', buildEvf4, {}],
  ['EVF 4, converted and with metrics', buildEvf4, { converted: true, metrics: true }],
  ['EVF 4 with cell changes', buildEvf4, { cellChanges: true }],
])('%s', (_, build, options) => {
  test('gives the board, the player and each click, timed from the first opening', () => {
    expect(read(build({ ...smallReplay, ...options, player: 'Zoë' }))).toEqual({
      kind: 'game',
      player: 'Zoë',
      record: {
        layout: layoutFrom(smallReplay.rows),
        timeMs: 300_450,
        moves: [
          { kind: 'reveal', ...cell(4, 1), timeMs: 0 },
          { kind: 'flag', ...cell(2, 2), timeMs: 1100 },
          { kind: 'chord', ...cell(3, 2), timeMs: 2000 },
          { kind: 'chord', ...cell(2, 1), timeMs: 3000 },
          { kind: 'reveal', ...cell(4, 5), timeMs: 300_450 },
        ],
      },
    });
  });

  test('reaches the far corner of Expert', () => {
    expect(read(build({ ...expertReplay, ...options })).record).toEqual({
      layout: layoutFrom(expertReplay.rows),
      moves: [{ kind: 'reveal', ...cell(16, 30), timeMs: 0 }],
      timeMs: 0,
    });
  });

  test('is unfinished if its events end, and an error if they are cut', () => {
    const bytes = build({ ...smallReplay, ...options, events: smallReplay.events.slice(0, -1) });
    expect(read(bytes).record.moves).toHaveLength(4);
    expect(() => read(bytes.subarray(0, -50))).toThrow('cut short: it ends in its events');
  });
});

test.each([
  [true, 'question'],
  [false, 'flag'],
])('in AVF with marks %s, a right click on a flag is a %s move', (marks, kind) => {
  const events = ['0 rc 1 1', '10 rr 1 1', '20 rc 1 1', '30 rr 1 1'];
  expect(read(buildAvf({ ...smallReplay, events, marks })).record.moves[1].kind).toBe(kind);
});

test.each([2, 11, 16])('EVF mode %i changes the rules, and is refused', (mode) => {
  expect(() => read(buildEvf3({ ...smallReplay, mode }))).toThrow(`mode ${mode}`);
  expect(() => read(buildEvf4({ ...smallReplay, mode }))).toThrow(`mode ${mode}`);
});

test('MBF gives the column before the row, and counts its mines in two bytes', () => {
  const rows = `${'*'.repeat(310)}${'.'.repeat(170)}`.match(/.{30}/g);
  expect(read(buildMbf(rows)).layout).toEqual(layoutFrom(rows));
});

test.each([
  [
    'AVF',
    (player) =>
      buildAvf({ ...smallReplay, player })
        .with(2, 0)
        .with(3, 150),
  ],
  // Bytes 2 and 3 are the settings and the height.
  ['EVF', (player) => buildEvf3({ ...smallReplay, player }).with(2, 1)],
])('an %s whose length fits the mine count of an MBF is still a replay', (_, build) => {
  const { length, 2: high, 3: low } = build('');
  const player = 'x'.repeat(4 + 2 * (high * 256 + low) - length);
  expect(read(build(player))).toMatchObject({ kind: 'game', player });
});

test('a damaged MBF is named as one, whatever the file is called', () => {
  expect(() => read(Uint8Array.of(8, 8, 0, 1, 8, 0))).toThrow('off the 8x8 board');
});
