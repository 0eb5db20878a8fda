import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { Placements } from '../../src/tui/terminal/placements.js';
import { Tokenizer } from '../../src/tui/terminal/tokenizer.js';
import { GraphicsModel } from '../support/graphics-model.js';

const random = seededRandom('pixels');
const pictureOf = (name, side) => ({
  name,
  characters: { width: 2, height: 1 },
  draw: () => ({
    width: side,
    height: side,
    pixels: Uint8Array.from({ length: 4 * side * side }, () => random(256)),
  }),
});

test('the terminal holds a bounded number of images, and a large one arrives in chunks', () => {
  const placements = new Placements();
  const model = new GraphicsModel();
  for (let frame = 0; frame < 500; frame++) {
    const picture = pictureOf(`picture ${frame % 300}`, frame === 0 ? 64 : 2);
    model.take(placements.frameOf([{ x: frame % 7, y: 0, picture }]), expect.unreachable);
    expect([model.images.size <= 128, model.placements.size]).toEqual([true, 1]);
  }
  expect(model.faults).toEqual([]);
});

test('replies are no keys, wherever they are split', () => {
  const bytes = Buffer.from('\x1bP>|kitty(0.26.5)\x1b\\\x1b_Gi=31;ENOENT:no\x1b\\\x1b[6;20;9tq');
  for (let split = 0; split < bytes.length; split++) {
    const tokenizer = new Tokenizer();
    expect([...tokenizer.push(bytes.subarray(0, split)), ...tokenizer.push(bytes.subarray(split))]).toEqual([
      { type: 'reply', to: 'name', name: 'kitty(0.26.5)' },
      { type: 'reply', to: 'graphics', isOk: false },
      { type: 'reply', to: 'character-size', height: 20, width: 9 },
      { type: 'key', key: 'q' },
    ]);
  }
});
