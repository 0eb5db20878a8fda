import { expect, test } from 'vitest';
import { levels } from '../../src/game/settings.js';
import { duel } from '../bench/guessing/duel.js';
import { playerFor } from '../bench/guessing/games.js';
import { Mean } from '../bench/guessing/mean.js';
import { strategyNamed, strategyProblem } from '../bench/guessing/strategies.js';
import { followHints } from '../support/hint-follower.js';
import { isSoak, rounds } from '../support/soak.js';

const DENSE = { height: 8, width: 8, mines: 14 };
const seeds = (count) => Array.from({ length: count }, (_, index) => `duel ${index}`);

test('the benchmark wins just the games that following the hints wins', async () => {
  const play = playerFor(await strategyNamed('hints'), DENSE, 'corner');
  const wins = seeds(rounds(12, 60)).filter((seed) => followHints(DENSE, seed).status === 'won');
  expect(wins.length).toBeGreaterThan(rounds(2, 15));
  expect(seeds(rounds(12, 60)).filter((seed) => play(seed).won)).toEqual(wins);
});

test('luck averages zero, and taking it out narrows the interval', async () => {
  const play = playerFor(await strategyNamed('safest'), DENSE, 'corner');
  const [wins, luck, lessLuck] = [new Mean(), new Mean(), new Mean()];
  for (const game of seeds(rounds(300, 3000)).map(play)) {
    wins.add(game.won);
    luck.add(game.luck);
    lessLuck.add(game.won - game.luck);
  }
  expect(Math.abs(luck.value)).toBeLessThan(1.5 * luck.margin);
  expect(lessLuck.margin).toBeLessThan(0.7 * wins.margin);
});

test.runIf(isSoak)(
  'a duel plays each seed once, and a strategy has no lead over itself',
  async () => {
    const size = levels.beginner;
    const terms = { strategies: ['safest', 'safest'], size, start: 'corner', seed: 'duel', games: 600 };
    const [{ wins }, { lead }] = await duel(terms);
    const play = playerFor(await strategyNamed('safest'), size, 'corner');
    expect(wins.counted.count).toBe(600);
    expect(wins.counted.value).toBe(seeds(600).filter((seed) => play(seed).won).length / 600);
    expect(`${lead.counted}`).toBe('0.00 +/- 0.00');
  },
  60_000,
);

test('an unknown strategy is refused by name', () => {
  expect(strategyProblem('boldest')).toMatch(/no strategy "boldest".*hints, safest/);
});
