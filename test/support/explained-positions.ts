import { cellAt } from '../../src/game/geometry.js';
import { levels } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { explainCell, findHint } from '../../src/solver/explain/hint.js';
import { cellsSettledBy } from '../../src/solver/explain/step.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { workedExample } from '../../src/trainer/lessons/worked-example.js';
import { hintedPositions, withProvableMinesFlagged } from './hinted-games.js';

const GAMES = [
  [levels.expert, 2],
  [{ height: 9, width: 9, mines: 22 }, 25],
  [{ height: 5, width: 6, mines: 9 }, 60],
];

/**
 * An example of each technique, and the hints of whole seeded games. Wherever single numbers run out, also
 * the hint with the mines flagged, with a wrong flag, and the "why?" of some provable cells.
 */
export function* explainedPositions(shareOfGames) {
  for (const technique of techniques) {
    const { game, step } = workedExample(technique);
    const { position } = game;
    yield { position, answer: explainCell(position, cellsSettledBy(step)[0]) };
  }
  for (const [size, games] of GAMES) {
    for (let game = 0; game < Math.floor(games * shareOfGames); game++) {
      for (const { position, near, hint } of hintedPositions(size, `proofs ${game}`)) {
        yield { position, answer: hint };
        const isPlain = hint.kind === 'safe' && hint.steps.every(({ numbers }) => numbers.length === 1);
        if (!isPlain) yield* variations(position, near);
      }
    }
  }
}

function* variations(position, near) {
  const flagged = withProvableMinesFlagged(position);
  yield { position: flagged, answer: findHint(flagged, near) };

  const { chances } = computeOdds(position);
  const safe = [...chances.keys()].filter((index) => chances[index] === 0);
  const misflagged = { ...position, flags: safe.slice(-1) };
  yield { position: misflagged, answer: findHint(misflagged, near) };
  const doubtful = chances.findIndex((chance) => chance > 0 && chance < 1);
  for (const index of [...safe.slice(0, 3), ...flagged.flags.slice(-3), doubtful]) {
    if (index >= 0) yield { position, answer: explainCell(position, cellAt(position, index)) };
  }
}
