import { dealAtRandom } from '../../game/dealer.js';
import type { Cell } from '../../game/geometry.js';
import { Grid } from '../../game/grid.js';
import { type Random, seededRandom } from '../../game/random.js';
import { type BoardSize, defaultSettings } from '../../game/settings.js';
import { pairAndWallSteps, threeNumberSteps } from '../../solver/explain/rules/patterns.js';
import type { Step } from '../../solver/explain/step.js';
import { difficultyOf, type Technique } from '../../solver/explain/techniques.js';
import type { Drill } from './drill.js';
import { type Form, formOf, gameWithOpen, type Posed, pose } from './pose.js';
import { Rehearsal } from './rehearsal.js';

const SMALL: BoardSize = { height: 6, width: 7, mines: 7 };
const MEDIUM: BoardSize = { height: 7, width: 8, mines: 11 };
const LARGE: BoardSize = { height: 8, width: 9, mines: 18 };

/** Each board is as small as its pattern allows, so that a player can find it. Rare patterns need more mines. */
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

/** With fewer open or covered cells, the board does not look like a game under way. */
const FEWEST_OPEN = 12;
const FEWEST_COVERED = 10;

/** After this many games the other form will do. A count, not a time, keeps a seed's drill the same everywhere. */
const GAMES_FOR_THE_FORM = 120;

/** A seed gives the same drill within one release. The form is picked at random unless it is given. */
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

/** With more undecided cells than this, the mine total is no help to a person. */
const MOST_CELLS_TO_COUNT = 14;

/** A point in a game at which a technique seems to be the easiest left. The prover has the last word. */
interface Moment {
  readonly openCells: readonly Cell[];
  /** The technique's steps, where they are cheap to find. */
  readonly steps?: readonly Step[];
}

/** Plays on to the technique's first moment, always by the easiest technique. */
function momentFor(technique: Technique, rehearsal: Rehearsal, random: Random): Moment | undefined {
  if (difficultyOf(technique) <= difficultyOf('all-found')) return earlyMoment(rehearsal, random);
  if (difficultyOf(technique) <= difficultyOf('triangle')) return pairMoment(technique, rehearsal);
  return hardMoment(technique, rehearsal);
}

function earlyMoment(rehearsal: Rehearsal, random: Random): Moment {
  rehearsal.advanceBySingles();
  const { openCells } = rehearsal;
  return { openCells: openCells.slice(0, 1 + random(Math.ceil(openCells.length / 2))) };
}

function pairMoment(technique: Technique, rehearsal: Rehearsal): Moment | undefined {
  while (true) {
    rehearsal.advanceBySingles();
    const found = pairAndWallSteps(rehearsal.clues());
    const easiest = found.toSorted((a, b) => difficultyOf(a.technique) - difficultyOf(b.technique)).at(0);
    if (easiest?.technique === technique) {
      return { openCells: rehearsal.openCells, steps: found.filter((step) => step.technique === technique) };
    }
    if (easiest) rehearsal.take(easiest);
    else if (!rehearsal.guess()) return undefined;
  }
}

function hardMoment(technique: Technique, rehearsal: Rehearsal): Moment | undefined {
  while (true) {
    rehearsal.advanceSimply();
    if (rehearsal.undecidedCount === 0) return undefined;
    const steps = threeNumberSteps(rehearsal.clues());
    if (steps.length > 0) {
      if (technique === 'three-numbers') return { openCells: rehearsal.openCells, steps };
      rehearsal.take(steps[0]);
    } else if (technique !== 'three-numbers' && rehearsal.useAllNumbers()) {
      if (technique === 'chain') return { openCells: rehearsal.openCells };
    } else if (
      technique === 'count' &&
      rehearsal.undecidedCount <= MOST_CELLS_TO_COUNT &&
      rehearsal.useTotal()
    ) {
      return { openCells: rehearsal.openCells };
    } else if (!rehearsal.guess()) {
      return undefined;
    }
  }
}
