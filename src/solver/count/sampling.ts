import type { Random } from '../../game/random.js';

/** Fine enough that no run of draws could tell a share from its rounding. */
const TICKETS = 2 ** 48;

/** An index, each as likely as its weight. One that weighs nothing is never drawn. */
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

/** Every choice of that many is equally likely. */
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
