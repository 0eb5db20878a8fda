import { levels } from '../../../src/game/settings.js';
import { report } from '../measure.js';
import { benchCost } from './cost.js';
import { duel } from './duel.js';

const GAMES = 10_000;

export async function benchGuessing() {
  await benchCost();
  for (const [size, target] of [
    [{ height: 8, width: 8, mines: 10 }, 'PSEQ 81.6%'],
    [levels.intermediate, 'PSEQ 78.1%'],
    [levels.expert, 'Hill 41.1%, aim 41.3%'],
  ]) {
    const terms = { strategies: ['hints'], size, start: 'corner', seed: 'bench', games: GAMES };
    const [{ wins }] = await duel(terms);
    report(
      `Wins in ${GAMES} games, ${size.height}x${size.width} with ${size.mines}, %`,
      `${wins.counted}`,
      target,
    );
  }
}
