import { isDeepStrictEqual } from 'node:util';
import { isAmong } from '../../game/geometry.js';
import type { Drill } from '../drills/drill.js';

/** Two drills from games repeat each other if they are about one point, or if each one's solution answers both. */
export function isRepeat(a: Drill, b: Drill): boolean {
  if (a.mistake?.key === b.mistake?.key) return true;
  return solves(a, b) && solves(b, a) && haveOneLayout(a, b);
}

function solves({ solution }: Drill, { safeCells, mineCells }: Drill): boolean {
  return isAmong(solution, solution.kind === 'safe' ? safeCells : mineCells);
}

function haveOneLayout(a: Drill, b: Drill): boolean {
  return isDeepStrictEqual(a.setup.layout, b.setup.layout);
}
