import { spawnSync } from 'node:child_process';
import { centreOf } from '../../src/game/geometry.js';
import { measureBoard } from '../../src/game/metrics.js';
import { seededRandom } from '../../src/game/random.js';
import { levels } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { dealNoGuess } from '../../src/solver/deal/no-guess.js';
import { latticePosition, positionFrom } from '../support/boards.js';
import { hasSamples, oddsSamples } from '../support/samples.js';
import { cpuMs, elapsedMs, median, ratio, report, sum, times } from './measure.js';

const SIZES = [
  // Twice, because the first run pays for compiling the solver.
  [9, 9, 10, 2000, ', cold'],
  [9, 9, 10, 2000],
  [16, 16, 40, 1000],
  [16, 30, 99, 500],
  [16, 30, 130, 500],
  [16, 30, 170, 100],
  [9, 9, 35, 500],
  [50, 50, 500, 100],
  [100, 100, 2000, 30],
];

/** Mean CPU milliseconds a board, or nothing if the program is not installed. */
function tathamMs({ height, width, mines }, boards) {
  const args = ['--generate', String(boards), '--time-generation', `${width}x${height}n${mines}#s`];
  const { status, stdout } = spawnSync('sgt-mines', args, {
    encoding: 'utf8',
    env: { PATH: `${process.env.PATH}:/usr/games` },
  });
  if (status !== 0) return undefined;
  return (
    (1000 *
      sum(
        stdout
          .trim()
          .split('\n')
          .map((line) => Number(line.split(' ').at(-1))),
      )) /
    boards
  );
}

export function benchSolver() {
  const random = seededRandom('bench');
  const deal = (size) => dealNoGuess({ size, first: centreOf(size), random }) ?? fail(size);
  if (tathamMs(levels.beginner, 1) === undefined)
    console.log("  To compare with Tatham's generator: sudo apt-get install sgt-puzzles");

  for (const [height, width, mines, boards, note = ''] of SIZES) {
    const size = { height, width, mines };
    const ours = cpuMs(() => times(boards, () => deal(size))) / boards;
    const theirs = tathamMs(size, boards);
    report(
      `No-guess ${height}x${width} with ${mines}${note} / Tatham`,
      theirs ? ratio(ours, theirs, 'ms CPU') : `${ours.toFixed(3)} ms CPU`,
      'at most 1x, aim 0.5x',
    );
  }
  const huge = elapsedMs(() => deal({ height: 1000, width: 1000, mines: 150_000 }));
  report('No-guess 1000x1000 with 150000', `${Math.round(huge)} ms`, 'under 30 s');
  const bbbv = sum(times(5000, () => measureBoard(deal(levels.expert)).bbbv)) / 5000;
  report('Mean 3BV of 5000 no-guess Expert boards', bbbv.toFixed(1), 'about 171');

  benchOdds(tathamMs(levels.expert, 500));
  const { position } = latticePosition(61);
  report(
    'Estimate for a 61x61 lattice',
    `${Math.round(elapsedMs(() => computeOdds(position)))} ms`,
    'within seconds',
  );
}

function benchOdds(tathamExpertMs) {
  if (!hasSamples) return console.log('  ../shared/samples is absent: the odds are not timed.');
  const positions = oddsSamples()
    .filter(({ mines }) => mines === 99)
    .map(({ rows, mines }) => positionFrom(rows, mines));
  times(30, () => positions.map(computeOdds));
  const ours = median(
    positions.map((position) => elapsedMs(() => times(20, () => computeOdds(position))) / 20),
  );
  report(
    "Median Expert odds / Tatham's Expert board",
    tathamExpertMs ? ratio(ours, tathamExpertMs, 'ms') : `${ours.toFixed(3)} ms`,
    'under 0.044x',
  );
}

function fail(size) {
  throw new Error(`No board was dealt for ${JSON.stringify(size)}`);
}
