import { dealAtRandom } from '../../game/dealer.js';
import { Grid } from '../../game/grid.js';
import { type Random, seededRandom } from '../../game/random.js';
import { type BoardSize, defaultSettings } from '../../game/settings.js';
import type { Technique } from '../../solver/explain/techniques.js';
import type { Drill } from './drill.js';
import { momentFor } from './moments.js';
import { type Form, formOf, gameWithOpen, type Posed, pose } from './pose.js';
import { Rehearsal } from './rehearsal.js';

const SMALL: BoardSize = { height: 6, width: 7, mines: 7 };
const MEDIUM: BoardSize = { height: 7, width: 8, mines: 11 };
const LARGE: BoardSize = { height: 8, width: 9, mines: 18 };

/** As small as the pattern allows, so that it can be found. The rare ones need more mines to come up. */
const BOARDS: Readonly<Record<Technique, BoardSize>> = {
  'all-mines': SMALL,
  'all-found': SMALL,
  '1-1': MEDIUM,
  '1-2': MEDIUM,
  '1-2-1': MEDIUM,
  '1-2-2-1': MEDIUM,
  hole: MEDIUM,
  triangle: MEDIUM,
  'three-numbers': LARGE,
  chain: LARGE,
  count: MEDIUM,
};

/** With fewer, the board does not look like a game under way. */
const FEWEST_OPEN = 12;
const FEWEST_COVERED = 10;

/** After this many games the other form will do. A count, not a time, keeps a seed's drill the same everywhere. */
const GAMES_FOR_THE_FORM = 120;

/** The same for the same seed, within one release. Plain or reduced is a toss, unless `form` says. */
export function generateDrill(technique: Technique, seed: string, form?: Form): Drill {
  const random = seededRandom(`${technique} ${seed}`);
  const wanted = form ?? (random(2) === 0 ? 'plain' : 'reduced');
  const other = wanted === 'plain' ? 'reduced' : 'plain';
  const rehearsal = new Rehearsal(BOARDS[technique]);
  let secondBest: Drill | undefined;
  for (let games = 0; ; games++) {
    const posed = playOne(technique, rehearsal, random, secondBest ? [wanted] : [wanted, other]);
    secondBest ??= posed?.(other);
    const drill = posed?.(wanted) ?? (games >= GAMES_FOR_THE_FORM ? secondBest : undefined);
    if (drill) return drill;
  }
}

/** A random game has no favourite direction, so every orientation of a pattern comes up. */
function playOne(
  technique: Technique,
  rehearsal: Rehearsal,
  random: Random,
  forms: readonly Form[],
): Posed | undefined {
  const size = BOARDS[technique];
  const start = { row: random(size.height), col: random(size.width) };
  const grid = new Grid(size.height, size.width);
  dealAtRandom(grid, { ...defaultSettings, ...size }, start, random);
  rehearsal.begin(grid.layout, start);
  const moment = momentFor(technique, rehearsal, random);
  const mayFit = moment?.steps?.some((step) => forms.includes(formOf(step))) ?? true;
  if (!moment || !mayFit) return undefined;
  const game = gameWithOpen(grid.layout, moment.openCells);
  const { openCount } = game.grid;
  const isUnderWay = openCount >= FEWEST_OPEN && size.height * size.width - openCount >= FEWEST_COVERED;
  return isUnderWay && !game.isOver ? pose(technique, game) : undefined;
}
