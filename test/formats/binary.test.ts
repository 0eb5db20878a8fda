import { describe, expect, test } from 'vitest';
import { playerOf } from '../../src/formats/contents.js';
import { bitOrder } from '../../src/formats/mvf.js';
import { readContents } from '../../src/formats/table.js';
import {
  buildAvf,
  buildEarlyMvf,
  buildEvf3,
  buildEvf4,
  buildMbf,
  buildMvf,
  buildRmv,
  expertReplay,
  smallReplay,
} from '../support/binary-files.js';
import { cell, layoutFrom } from '../support/boards.js';
import { rounds } from '../support/soak.js';

const read = (bytes) => readContents(bytes, 'no-extension')[0];

async function readNamed(bytes) {
  const { kind, record } = read(bytes);
  return { kind, record, player: await playerOf(read(bytes)) };
}

describe.each([
  ['AVF', buildAvf, {}],
  ['EVF 3', buildEvf3, {}],
  ['EVF 3 without a checksum', buildEvf3, { checksum: false }],
  ['EVF 4', buildEvf4, {}],
  ['EVF 4, converted and with metrics', buildEvf4, { converted: true, metrics: true }],
  ['EVF 4 with cell changes', buildEvf4, { cellChanges: true }],
  ['RMV 1', buildRmv, { version: 1 }],
  ['RMV 2', buildRmv, { version: 2 }],
  ['MVF 0.97', buildMvf, { version: 5 }],
  ['MVF 2006', buildMvf, { version: 6 }],
  ['MVF 2007', buildMvf, { version: 7 }],
])('%s', (_, build, options) => {
  test('gives the board, the player and each click, timed from the first opening', async () => {
    expect(await readNamed(build({ ...smallReplay, ...options, player: 'Zoë' }))).toEqual({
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
  ['AVF', buildAvf, {}],
  ['RMV', buildRmv, { version: 1 }],
  ['MVF', buildMvf, { version: 5 }],
  ['early MVF', buildEarlyMvf, {}],
])('in %s, a right click on a flag makes a question mark only with marks on', (_, build, options) => {
  const events = ['0 lc 5 1', '0 lr 5 1', '0 rc 1 1', '10 rr 1 1', '20 rc 1 1', '30 rr 1 1'];
  const kindWith = (marks) =>
    read(build({ ...expertReplay, ...options, events, marks })).record.moves[2].kind;
  expect([kindWith(true), kindWith(false)]).toEqual(['question', 'flag']);
});

test.each([2, 11, 16])('mode %i changes the rules, and is refused', (mode) => {
  expect(() => read(buildEvf3({ ...smallReplay, mode }))).toThrow(`mode ${mode}`);
  expect(() => read(buildEvf4({ ...smallReplay, mode }))).toThrow(`mode ${mode}`);
  expect(() => read(buildRmv({ ...smallReplay, version: 2, mode }))).toThrow(`RMV mode ${mode}`);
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
])('an %s whose length fits the mine count of an MBF is still a replay', async (_, build) => {
  const { length, 2: high, 3: low } = build('');
  const player = 'x'.repeat(4 + 2 * (high * 256 + low) - length);
  expect(await readNamed(build(player))).toMatchObject({ kind: 'game', player });
});

test('a damaged MBF is named as one, whatever the file is called', () => {
  expect(() => read(Uint8Array.of(8, 8, 0, 1, 8, 0))).toThrow('off the 8x8 board');
});

describe.each([1, 2])('RMV %i', (version) => {
  const replay = { ...smallReplay, version, events: ['0 lc 4 1', '0 lr 4 1'] };

  test('has the flags placed before the start, and the time at which it was abandoned', () => {
    expect(read(buildRmv({ ...replay, flags: [[2, 4]], endMs: 7000 })).record).toMatchObject({
      moves: [
        { kind: 'flag', ...cell(2, 4) },
        { kind: 'reveal', ...cell(4, 1) },
      ],
      timeMs: 7000,
    });
  });

  test('counts no release above and left of the board', () => {
    const events = [...replay.events, '10 lc 1 1', '20 lr -4 -4'];
    expect(read(buildRmv({ ...replay, events })).record.moves).toHaveLength(1);
  });

  test('falls back on the nickname, and never on the token', async () => {
    expect(await playerOf(read(buildRmv({ ...replay, player: '' })))).toBe('Nick');
    expect(await playerOf(read(buildRmv({ ...replay, player: '', nickname: '' })))).toBeUndefined();
  });

  test('refuses an event of unknown kind', () => {
    expect(() => read(buildRmv(replay).with(-27, 8))).toThrow('of unknown kind 8');
  });
});

describe('MVF', () => {
  test('the key orders the bits', () => {
    expect(bitOrder(12_345, 5).slice(0, 5)).toEqual([5, 23, 33, 35, 6]);
    expect(bitOrder(12_345, 6).slice(0, 5)).toEqual([5, 23, 33, 35, 43]);
  });

  test('every key orders exactly the bits of a sample', () => {
    const keys = Array.from({ length: rounds(4096, 65_536) }, (_, key) => key);
    expect(keys.filter((key) => bitOrder(key, 6).length !== 48)).toEqual([]);
  });

  test('cheat mode and a modified program are refused', () => {
    expect(() => read(buildMvf({ ...smallReplay, version: 7, mode: 4 }))).toThrow('cheat mode');
    expect(() => read(buildMvf({ ...smallReplay, version: 8 }))).toThrow('Clone that is not read');
  });
});

describe.each([
  [125, 'Ada'],
  [113, 'Ada'],
  [13, undefined],
])('early MVF with a trailer of %i bytes', (trailer, player) => {
  const events = [
    '0 lc 5 1',
    '0 lr 5 1',
    '500 rc 4 1',
    '600 rr 4 1',
    '700 mc 5 1',
    '800 mr 5 1',
    '2500 lc 16 30',
    '2500 lr 16 30',
  ];
  const bytes = buildEarlyMvf({ ...expertReplay, events, trailer });

  test('gives each click, and the last release too', async () => {
    const moves = [
      { kind: 'reveal', ...cell(5, 1), timeMs: 0 },
      { kind: 'flag', ...cell(4, 1), timeMs: 500 },
      { kind: 'chord', ...cell(5, 1), timeMs: 800 },
      { kind: 'reveal', ...cell(16, 30), timeMs: 2500 },
    ];
    expect(await readNamed(bytes)).toEqual({
      kind: 'game',
      player,
      record: { layout: layoutFrom(expertReplay.rows), moves, timeMs: 2500 },
    });
  });

  test('is an error wherever its samples are cut', () => {
    for (let length = 225; length < bytes.length - trailer; length++) {
      expect(() => read(bytes.subarray(0, length)), `${length}`).toThrow('cut short');
    }
  });
});

test('a ranked MBF with a line end after it is not taken for an early MVF', () => {
  const bytes = Uint8Array.of(...buildMbf(expertReplay.rows), 13, 10);
  expect(() => readContents(bytes, 'board.mbf')).toThrow('is 202 bytes long, but this has 204');
});
