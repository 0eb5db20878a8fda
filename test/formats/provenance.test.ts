import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { creditsOf } from '../../src/formats/contents.js';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { startAtLocalTime, startInText } from '../../src/formats/start-time.js';
import { readContents } from '../../src/formats/table.js';
import { buildAvf, smallReplay } from '../support/binary-files.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { onCleanUp } from '../support/scratch.js';

function inZone(zone) {
  vi.stubEnv('TZ', zone);
  onCleanUp(() => vi.unstubAllEnvs());
}
const creditsIn = (bytes) => creditsOf(readContents(bytes, 'file')[0]);

test.each([
  ['17.4.2018.19:45:57:5503', '2018-04-17T17:45:57.000Z'],
  ['3.1.2025.7:00:08:081', '2025-01-03T06:00:08.000Z'],
  ['2021-05-23T17:55:44', '2021-05-23T15:55:44.000Z'],
  ['2013-12-22 15:12:19', '2013-12-22T14:12:19.000Z'],
  ['2021-05-23T17:55:44-04:00', '2021-05-23T21:55:44.000Z'],
  ...['+02:00', '+0200', ' +0200', '+02', '.5+02:00', ' UTC+2'].map((zone) => [
    `2020-01-01 12:00:00${zone}`,
    '2020-01-01T10:00:00.000Z',
  ]),
  ...['Z', ' UTC', ' gmt', '.250Z'].map((zone) => [`2020-06-01 12:00:00${zone}`, '2020-06-01T12:00:00.000Z']),
  ['2020-06-01 12:00:00-0330', '2020-06-01T15:30:00.000Z'],
  ['2010-07-?? 19:58:48', '2010-07-01T17:58:48.000Z'],
  ['1334961836', '2012-04-20T22:43:56.000Z'],
  ...['', '0', 'soon', '17.4.19:45:57:5503', '30.2.2018.19:45:57', '1.2.2018.25:00:00', '9'.repeat(30)].map(
    (text) => [text],
  ),
])('in Berlin, "%s" is %s', (text, startedAt) => {
  inZone('Europe/Berlin');
  expect(startInText(text)).toBe(startedAt);
});

test('bytes that are no date give none', () => {
  expect(startAtLocalTime([0xabab, 0xab, 0xab, 0xab, 0xab, 0xab])).toBeUndefined();
});

test.runIf(hasSamples).each([
  ['games/stats_beg_flag.avf', '2021-04-21T09:28:12.000Z', 'Minesweeper Arbiter 0.52.3'],
  ['games/custom_8x11.avf', '2025-09-03T08:00:08.000Z', 'Minesweeper Arbiter 0.52.3'],
  [
    'games/conv_vienna_int.rawvf',
    '2012-04-20T22:43:56.000Z',
    'Vienna Minesweeper Home Edition - Release 2.2',
  ],
  ['games/msx_int.rawvf', undefined, 'Minesweeper X 1.15'],
  ['games/v3_beg.evf', '2024-08-10T18:06:28.971Z', '元3.1.9'],
  ['games/v4_exp.evf', new Date(0x64f6c2089b9ea / 1000).toISOString(), '元3.2.2'],
  [
    'replays-rmv-mvf/rmv1_exp_gb18030.rmv',
    new Date(1738209872_000).toISOString(),
    'Vienna Minesweeper - Home Edition - Release 3.0.2H',
  ],
  ['replays-rmv-mvf/clone096_exp.mvf', undefined, 'Minesweeper Clone'],
  ['replays-rmv-mvf/clone097_exp.mvf', '2013-05-22T06:12:19.000Z', 'Minesweeper Clone 0.97'],
  ['replays-rmv-mvf/clone2007_exp.mvf', '2010-07-03T10:58:48.000Z', 'Minesweeper Clone 2007'],
])('in Tokyo, %s began at %s, in %s', async (name, startedAt, program) => {
  inZone('Asia/Tokyo');
  expect(await creditsIn(readFileSync(samplePath(name)))).toMatchObject({ startedAt, program });
});

test('exported RAWVF keeps the player and the date, and a name cannot add a line to it', async () => {
  const [{ record }] = readContents(buildAvf(smallReplay), 'file');
  const startedAt = '2020-02-01T12:00:00.000Z';
  const text = writeRawvf(record, { player: 'Zoë\nMode: cheat', startedAt });
  expect(await creditsIn(Buffer.from(text))).toMatchObject({ player: 'Zoë Mode: cheat', startedAt });
});

test.each([
  ['RealTime: 1.00\rAda', 'Ada'],
  ['RealTime: 1.00', undefined],
  ['Skin: 1\r', undefined],
])('an AVF whose trailer has %j before the program is by %s', async (lines, player) => {
  const text = Buffer.from(buildAvf(smallReplay)).toString('latin1');
  const bytes = Buffer.from(text.replace(/Skin: 1\r\w+/, `\r${lines}`), 'latin1');
  expect((await creditsIn(bytes)).player).toBe(player);
});

test('an export lets no escape code of a name through', () => {
  const { record } = readContents(buildAvf(smallReplay), 'file')[0];
  expect(writeRawvf(record, { player: 'A\x1b]0;x\x07\x9bda' })).toContain('Player: A?]0;x??da\n');
});
