import type { Random } from '../../game/random.js';

/** With this many tickets, the rounding of a weight to whole tickets is too small to show in the draws. */
const TICKETS = 2 ** 48;

/** Draws an index with a chance in proportion to its weight. An index of weight 0 is never drawn. */
export function drawByWeight(weights: readonly number[], random: Random): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let left = (total * random(TICKETS)) / TICKETS;
  for (const [index, weight] of weights.entries()) {
    if (left < weight) return index;
    left -= weight;
  }
  return weights.findLastIndex((weight) => weight > 0);
}

export function drawByLogWeight(logWeights: readonly number[], random: Random): number {
  const largest = Math.max(...logWeights);
  const weights = logWeights.map((log) => Math.exp(log - largest));
  return drawByWeight(weights, random);
}

/** Draws `count` of the items, so that every such choice is equally likely. */
export function drawSome<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const shuffled = items.slice();
  for (let place = 0; place < count; place++) {
    const drawn = place + random(shuffled.length - place);
    const displaced = shuffled[place];
    shuffled[place] = shuffled[drawn];
    shuffled[drawn] = displaced;
  }
  return shuffled.slice(0, count);
}
