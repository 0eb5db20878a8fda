import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playerOf } from '../../src/formats/contents.js';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readContents } from '../../src/formats/table.js';
import { Game } from '../../src/game/game.js';
import { resultOf } from '../../src/game/metrics.js';
import { runJson } from '../support/binary.js';
import { resultOnceExported } from '../support/exported-result.js';
import { hasSamples, sampleJson, samplePath } from '../support/samples.js';

const ROUNDED_TIMES = /clone097_exp|msx_int/;
const expected = hasSamples
  ? ['expected.json', 'replays-rmv-mvf/expected.json'].flatMap((name) => Object.entries(sampleJson(name)))
  : [];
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
      const contents = readContents(bytes, name);
      // Vitest's own comparison takes seconds over so many moves.
      for (const alias of ['no-extension', 'wrong.MBF', 'wrong.avf'])
        assert.deepStrictEqual(readContents(bytes, alias), contents, name);
    }
  });

  test('each game reads back the same from RAWVF', () => {
    for (const [name] of expected.filter(([path]) => !/^(boards|positions)/.test(path))) {
      const [{ record }] = readContents(readFileSync(samplePath(name)), name);
      const again = readContents(Buffer.from(writeRawvf(record)), name)[0].record;
      expect(endOf(again), name).toEqual([resultOnceExported(record), Game.replay(record).position]);
      // Question marks are not exported.
      if (!record.moves.some(({ kind }) => kind === 'question')) expect(again, name).toEqual(record);
    }
  });

  const contentOf = (name) => readContents(readFileSync(samplePath(name)), name)[0];

  test.each([
    ['rmv1_exp_gb18030.rmv', '测试者'],
    ['clone2007_exp.mvf', 'Jouéur Anonyme'],
  ])('%s was played by %s', async (name, player) => {
    expect(await playerOf(contentOf(`replays-rmv-mvf/${name}`))).toBe(player);
  });

  test.each(['clone097_exp', 'clone2007_exp'])('%s has the moves that the public converter finds', (name) => {
    expect(contentOf(`replays-rmv-mvf/${name}.mvf`).record).toEqual(
      contentOf(`games/conv_${name}.rawvf`).record,
    );
  });

  test.each([
    'games/stats_exp_flag.avf',
    'games/v3_exp.evf',
    'games/v4_exp.evf',
    'replays-rmv-mvf/rmv1_exp_gb18030.rmv',
    'replays-rmv-mvf/clone097_exp.mvf',
  ])('%s cut in its events says so', (name) => {
    const bytes = readFileSync(samplePath(name));
    expect(() => readContents(bytes.subarray(0, 5003), name)).toThrow('cut short: it ends in its events');
  });
});
