import { describe, expect, test } from 'vitest';
import { readContents } from '../../src/formats/recognise.js';
import {
  buildAvf,
  buildEarlyMvf,
  buildEvf3,
  buildMvf,
  buildRmv,
  expertReplay,
  smallReplay,
} from '../support/binary-files.js';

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
  ])('is decoded from %s', (_, name, hex) => {
    const bytes = build({ ...smallReplay, player: Buffer.from(hex, 'hex') });
    expect(readContents(bytes, 'file')[0].player).toBe(name);
  });
});
