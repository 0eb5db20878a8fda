import { readFileSync } from 'node:fs';
import { layoutOf } from '../../src/game/layout.js';
import { seededRandom } from '../../src/game/random.js';
import { samplePath } from './samples.js';

export function clickSamples() {
  const lines = readFileSync(samplePath('positions/clicks.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function drawnLayout({ height, width }, isMine) {
  const mineAt = Uint8Array.from({ length: height * width }, (_, index) =>
    isMine(Math.floor(index / width), index % width) ? 1 : 0,
  );
  return layoutOf(height, width, mineAt);
}

/** Mines in a pattern, with random ones added or taken away until there are as many as the size has. */
export function patternedLayout(size, isMine, seed = 'pattern') {
  const random = seededRandom(seed);
  const { mineAt, mines } = drawnLayout(size, isMine);
  const wanted = mines < size.mines ? 1 : 0;
  for (let changes = Math.abs(size.mines - mines); changes > 0; ) {
    const index = random(mineAt.length);
    if (mineAt[index] !== wanted) changes--;
    mineAt[index] = wanted;
  }
  return layoutOf(size.height, size.width, mineAt);
}

export const randomLayout = (size, seed) => patternedLayout(size, () => false, seed);

/** Evenly spread mines leave no openings and very many plans of equal cost, which is the hardest case. */
export const patterns = {
  'knight moves': (row, col) => (2 * row + col) % 5 === 0,
  'every second row and third column': (row, col) => row % 2 === 1 && col % 3 === 1,
  'every third row and second column': (row, col) => row % 3 === 1 && col % 2 === 1,
  'every third row and column': (row, col) => row % 3 === 1 && col % 3 === 1,
  'every second row and column': (row, col) => row % 2 === 1 && col % 2 === 1,
  diagonals: (row, col) => (row + col) % 5 === 0,
  dominoes: (row, col) => row % 3 === 1 && col % 3 !== 0,
  stripes: (row) => row % 4 === 2,
  chequers: (row, col) => (row + col) % 2 === 1 && col < 12,
};
