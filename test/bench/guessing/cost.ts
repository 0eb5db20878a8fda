import { levels } from '../../../src/game/settings.js';
import { computeOdds } from '../../../src/solver/count/odds.js';
import { findHint } from '../../../src/solver/explain/hint.js';
import { followHints } from '../../support/hint-follower.js';
import { cpuMs, median, ratio, report, times } from '../measure.js';
import { importAt } from './strategies.js';

const RELEASE = '06466b7';
const ROUNDS = 30;
const GAMES_A_ROUND = 100;

/** Plays the same Expert games by today's hints and by the first release's, in turn. */
export async function benchCost() {
  const release = await importAt(RELEASE, 'src/solver/odds.ts', 'src/solver/hint.ts');
  const [now, then] = [{ computeOdds, findHint }, release].map(timed);
  for (let round = 0; round < ROUNDS; round++) {
    const seeds = times(GAMES_A_ROUND, (index) => `cost ${round} ${index}`);
    for (const player of [now, then]) player.play(seeds);
  }
  const games = ROUNDS * GAMES_A_ROUND;
  report(
    `CPU for a hinted Expert game / ${RELEASE}`,
    ratio(now.totalMs / games, then.totalMs / games, 'ms'),
    'at most 4x',
  );
  const slowest = now.guessMs.reduce((most, ms) => Math.max(most, ms));
  report(
    `CPU for a guess, ${now.guessMs.length} in ${games} games`,
    `median ${median(now.guessMs).toFixed(2)} ms, worst ${slowest.toFixed(0)} ms`,
    'under 250 ms',
  );
}

function timed(solver) {
  const player = { totalMs: 0, guessMs: [] };
  const timedHint = (position, near) => {
    const start = process.cpuUsage();
    const hint = solver.findHint(position, near);
    const { user, system } = process.cpuUsage(start);
    player.guessMs.push((user + system) / 1000);
    return hint;
  };
  player.play = (seeds) => {
    player.totalMs += cpuMs(() => {
      for (const seed of seeds) followHints(levels.expert, seed, { ...solver, findHint: timedHint });
    });
  };
  return player;
}
