import { indexOf } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import { seededRandom } from '../../game/random.js';
import { Knowledge } from '../deduce/knowledge.js';
import { judgeStake } from '../review/judge.js';
import { isGuess, isNeededGuess } from '../review/judgement.js';
import { GAME_ALLOWANCE, RationedSolver } from '../review/rationed-solver.js';
import { drawLayout } from './redraw.js';
import type { RedrawRequest } from './request.js';

/**
 * A layout on which the move ends as the rule says. Returns nothing if the present one will do, or none is
 * found.
 */
export function redrawFor({ isStrict, position, layout, stake, seed }: RedrawRequest): Layout | undefined {
  const knowledge = Knowledge.of(position);
  const judgement = judgeStake(new RationedSolver(knowledge, GAME_ALLOWANCE), stake, false);
  const survives = isNeededGuess(judgement);
  const loses = isStrict && !survives && isGuess(judgement);
  if (!survives && !loses) return undefined;

  // A layout is drawn even if the present one will do, so that no pause tells whether the guess was right.
  const wish = { targets: stake.targets, survives, isCountable: judgement.exact };
  const drawn = drawLayout(knowledge, layout, wish, seededRandom(seed));
  const hitsAMine = stake.targets.some((cell) => layout.mineAt[indexOf(layout, cell)]);
  return hitsAMine === loses ? undefined : drawn;
}
