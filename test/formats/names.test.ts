import { describe, expect, test } from 'vitest';
import { playerOf } from '../../src/formats/contents.js';
import { readContents } from '../../src/formats/table.js';
import {
  buildAvf,
  buildEarlyMvf,
  buildEvf3,
  buildMvf,
  buildRmv,
  expertReplay,
  smallReplay,
} from '../support/binary-files.js';

const nameIn = (bytes) => playerOf(readContents(bytes, 'file')[0]);
const buildRawvf = ({ player }) =>
  Buffer.concat([
    Buffer.from('Player: '),
    player,
    Buffer.from('\r\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n'),
  ]);

describe.each([
  ['AVF', buildAvf],
  ['EVF 3', buildEvf3],
  ['RMV 1', (replay) => buildRmv({ ...replay, version: 1 })],
  ['MVF', (replay) => buildMvf({ ...replay, version: 7 })],
  ['early MVF', ({ player }) => buildEarlyMvf({ ...expertReplay, player })],
  ['RAWVF', buildRawvf],
])('a name in %s', (_, build) => {
  test.each([
    ['UTF-8', '测试者', 'e6b58be8af95e88085'],
    ['GB18030', '测试者', 'b2e2cad4d5df'],
    ['Windows-1252', 'Jouéur', '4a6f75e97572'],
    ['Windows-1252 beyond Latin-1', 'Šime', '8a696d65'],
  ])('is decoded from %s', async (_, name, hex) => {
    const bytes = build({ ...smallReplay, player: Buffer.from(hex, 'hex') });
    expect(await nameIn(bytes)).toBe(name);
  });

  test('is nothing if it is blank', async () => {
    expect(await nameIn(build({ ...smallReplay, player: Buffer.from('  '), nickname: '' }))).toBeUndefined();
  });

  test('costs the file nothing if it is in no encoding', async () => {
    expect(await nameIn(build({ ...smallReplay, player: Buffer.from('41018190ff', 'hex') }))).toMatch(/^A/);
  });
});

test('a name in a RAWVF that was saved as UTF-16 is decoded with the rest', async () => {
  const text = buildRawvf({ player: Buffer.from('Jörg 测试者') }).toString();
  expect(await nameIn(Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe('Jörg 测试者');
});
