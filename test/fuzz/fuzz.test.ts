import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { rounds } from '../support/soak.js';

const TIME_CAP_MS = rounds(50_000, 100_000) + 20 * Number(process.env.FUZZ_RUNS ?? 0);

test(
  'every parser gives a result or a clear error for damaged input, within 256 MB and a time cap',
  () => {
    const script = fileURLToPath(new URL('fuzz-parsers.ts', import.meta.url));
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--max-old-space-size=256', '--import', 'tsx', script],
      {
        encoding: 'utf8',
        timeout: TIME_CAP_MS,
      },
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    for (const format of [
      'other forms of text board',
      'game IDs',
      'links',
      'MBF',
      'RAWVF',
      'AVF',
      'EVF 3',
      'EVF 4',
      'RMV',
      'MVF',
      'early MVF',
      'stored races',
      'imported replays',
      "another machine's games",
      "another machine's daily results and answers",
      'start times',
    ]) {
      expect(stdout).toMatch(new RegExp(`^${format}: [1-9]\\d* read, [1-9]\\d* refused$`, 'm'));
    }
  },
  TIME_CAP_MS + 10_000,
);
