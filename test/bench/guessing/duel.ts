import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Mean } from './mean.js';

const GAMES_AT_A_TIME = 250;

/**
 * Plays each strategy on the same layouts, on every core. For each it returns its wins, and the first
 * strategy's lead over it. Each comes as counted, and less the luck of the guesses, which has the same
 * mean and a narrower interval.
 */
export async function duel({ games, ...terms }, onProgress = () => {}) {
  const figure = () => ({ counted: new Mean(), lessLuck: new Mean() });
  const scores = terms.strategies.map((name) => ({ name, wins: figure(), lead: figure() }));
  let dealt = 0;

  const work = async () => {
    const worker = fork(new URL('./worker.ts', import.meta.url), [JSON.stringify(terms)], {
      execArgv: ['--import', 'tsx'],
    });
    worker.on('message', (results) => {
      for (const game of results) record(scores, game);
      if (results.length > 0) onProgress(scores);
      const count = Math.min(GAMES_AT_A_TIME, games - dealt);
      if (count > 0) worker.send({ from: dealt, count });
      else worker.disconnect();
      dealt += count;
    });
    const [status] = await once(worker, 'exit');
    if (status !== 0) throw new Error('A worker failed');
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return scores;
}

function record(scores, game) {
  const add = ({ counted, lessLuck }, won, luck) => {
    counted.add(won);
    lessLuck.add(won - luck);
  };
  const [first] = game;
  for (const [index, { won, luck }] of game.entries()) {
    add(scores[index].wins, won, luck);
    add(scores[index].lead, first.won - won, first.luck - luck);
  }
}
