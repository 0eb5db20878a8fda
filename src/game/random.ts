import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a whole number from 0 to `count - 1`, each equally likely. */
export type Random = (count: number) => number;

const LANE_MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];
const WARM_UP_DRAWS = 20;

/** The text fills all 128 bits of state: a 32-bit seed could reach only a sliver of the possible boards. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(LANE_MULTIPLIERS.map((multiplier) => hash(seed, multiplier)));
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();
  return (count) => uniformInt(generator, 0, count - 1);
}

function hash(text: string, multiplier: number): number {
  let state = multiplier | 0;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), multiplier);
    state ^= state >>> 15;
  }
  return state;
}

export function freshSeed(): string {
  return Array.from({ length: 3 }, () => Math.random().toString(36).slice(2)).join('');
}
