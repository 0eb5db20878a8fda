import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRawvf, writeRawvf } from '../../src/formats/rawvf.js';
import { readContents } from '../../src/formats/recognise.js';
import { playRecording } from '../../src/formats/recording.js';
import { Game } from '../../src/game/game.js';
import { resultOf } from '../../src/game/metrics.js';
import { runJson } from '../support/binary.js';
import { hasSamples, sampleJson, samplePath } from '../support/samples.js';

const ROUNDED_TIMES = /conv_clone097_exp|msx_int/;
const expected = hasSamples ? Object.entries(sampleJson('expected.json')) : [];
const withoutNulls = (object) => JSON.parse(JSON.stringify(object, (_, value) => value ?? undefined));
const endOf = (record) => [resultOf(Game.replay(record)), Game.replay(record).position];

describe.skipIf(!hasSamples)('files saved by other programs', () => {
  test('analyze gives every expected answer', () => {
    const reports = runJson(['analyze', '--json', ...expected.map(([name]) => samplePath(name))]);
    expect(reports).toHaveLength(expected.length);
    for (const [index, [name, { note, timeMs, ...answers }]] of expected.entries()) {
      expect(reports[index], `${name}: ${note}`).toMatchObject(withoutNulls(answers));
      if (timeMs !== undefined)
        expect(Math.abs(reports[index].timeMs - timeMs), name).toBeLessThanOrEqual(
          ROUNDED_TIMES.test(name) ? 10 : 0,
        );
    }
  });

  test('each is recognised by its content, whatever its name', () => {
    for (const [name] of expected) {
      const bytes = readFileSync(samplePath(name));
      for (const alias of ['no-extension', 'wrong.MBF', 'wrong.avf'])
        expect(readContents(bytes, alias), name).toEqual(readContents(bytes, name));
    }
  });

  test('each game reads back the same from RAWVF', () => {
    for (const [name] of expected.filter(([path]) => path.startsWith('games/'))) {
      const [{ record }] = readContents(readFileSync(samplePath(name)), name);
      const again = playRecording(readRawvf(Buffer.from(writeRawvf(record))));
      expect(endOf(again), name).toEqual(endOf(record));
      // Question marks are not exported.
      if (!record.moves.some(({ kind }) => kind === 'question')) expect(again, name).toEqual(record);
    }
  });

  test.each(['games/stats_exp_flag.avf', 'games/v3_exp.evf', 'games/v4_exp.evf'])(
    '%s cut in its events says so',
    (name) => {
      const bytes = readFileSync(samplePath(name));
      expect(() => readContents(bytes.subarray(0, 5003), name)).toThrow('cut short: it ends in its events');
    },
  );
});
