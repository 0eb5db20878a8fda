import { cellAt, centreOf } from '../../src/game/geometry.js';
import { levels } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { explainCell, findHint } from '../../src/solver/explain/hint.js';
import { hardestOf } from '../../src/solver/explain/step.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { dealtGame, latticePosition, play } from '../support/boards.js';
import { hintedPositions } from '../support/hinted-games.js';
import { elapsedMs, median, report } from './measure.js';

const GAMES = 200;

export function benchProofs() {
  const samples = { hint: [], hard: [], why: [] };
  const counts = new Map([...techniques, 'every arrangement', 'no steps'].map((name) => [name, 0]));
  for (let game = 0; game < GAMES; game++) {
    for (const { position, near, hint } of hintedPositions(levels.expert, `bench ${game}`)) {
      if (hint.kind !== 'safe') continue;
      const kind = kindOf(hint);
      counts.set(kind, counts.get(kind) + 1);
      const ms = elapsedMs(() => findHint(position, near));
      samples.hint.push(ms);
      if (kind === 'all-found') continue;
      samples.hard.push(ms);
      const lastSafe = cellAt(position, computeOdds(position).chances.lastIndexOf(0));
      samples.why.push(elapsedMs(() => explainCell(position, lastSafe)));
    }
  }
  reportTimes(`Hint with its proof, ${GAMES} Expert games`, samples.hint);
  reportTimes('Those that take more than single numbers', samples.hard);
  reportTimes('Proof of a given cell in those positions', samples.why);
  for (const [kind, count] of counts) report(`Hints by hardest step: ${kind}`, String(count));

  const huge = play(dealtGame({ height: 1000, width: 1000, mines: 150_000 }), 'reveal 500 500').position;
  for (const [name, position] of [
    ['1000x1000', huge],
    ['a 61x61 lattice', latticePosition(61).position],
  ]) {
    report(
      `Hint on ${name}`,
      `${Math.round(elapsedMs(() => findHint(position, centreOf(position))))} ms`,
      'within seconds',
    );
  }
}

function kindOf({ steps }) {
  if (steps.length === 0) return 'no steps';
  if (steps.some(({ refutation }) => refutation === 'every-arrangement')) return 'every arrangement';
  return hardestOf(steps).technique;
}

function reportTimes(name, samples) {
  const worst = samples.reduce((most, ms) => Math.max(most, ms));
  report(
    name,
    `median ${median(samples).toFixed(2)} ms, worst ${worst.toFixed(0)} ms`,
    'under 2 ms, and 100 ms',
  );
}
