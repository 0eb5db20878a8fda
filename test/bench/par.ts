import { execFileSync, spawnSync } from 'node:child_process';
import { levels } from '../../src/game/settings.js';
import { fewestClicks } from '../../src/solver/par/fewest.js';
import { ziniOf } from '../../src/solver/par/zini.js';
import { drawnLayout, patternedLayout, patterns, randomLayout } from '../support/par-boards.js';
import { cpuMs, ratio, report, sum, times } from './measure.js';

const BATCHES = 10;
const BOARDS_A_BATCH = 200;
/** About as many boards as a large import has. */
const ZINI_PASSES = 12;
const LARGER_SIZES = [
  { height: 24, width: 30, mines: 180 },
  { height: 1000, width: 16, mines: 3300 },
  { height: 100, width: 100, mines: 2000 },
  { height: 1000, width: 1000, mines: 200_000 },
];

const SOLVE_ALONE = `
  const { fewestClicks } = await import('${new URL('../../src/solver/par/fewest.ts', import.meta.url)}');
  const { mineAt, ...size } = JSON.parse(fs.readFileSync(0, 'utf8'));
  const start = process.cpuUsage();
  const { clicks, exact } = fewestClicks({ ...size, mineAt: Buffer.from(mineAt, 'base64') });
  const { user, system } = process.cpuUsage(start);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ clicks, exact, ms: (user + system) / 1000, megabytes }));`;

/** In a new process, so that the peak memory is this board's and the time includes compiling. */
function solveAlone(layout) {
  const input = JSON.stringify({ ...layout, mineAt: Buffer.from(layout.mineAt).toString('base64') });
  const args = ['--import', 'tsx', '--input-type=module', '--eval', SOLVE_ALONE];
  const { clicks, exact, ms, megabytes } = JSON.parse(execFileSync(process.execPath, args, { input }));
  return {
    clicks,
    cost: `${Math.round(ms)} ms CPU, ${Math.round(megabytes)} MB, ${exact ? 'exact' : 'a bound'}`,
  };
}

/** CPU milliseconds for a batch of Expert boards, or 0 if the program is not installed. */
function tathamBatchMs(batch) {
  const args = ['--generate', `${BOARDS_A_BATCH}`, '--time-generation', `30x16n99#${batch}`];
  const { stdout } = spawnSync('sgt-mines', args, { env: { PATH: `${process.env.PATH}:/usr/games` } });
  return 1000 * sum(`${stdout}`.match(/[\d.]+$/gm)?.map(Number) ?? []);
}

export function benchPar() {
  const hardest = benchRandomExpert();
  const target = 'under 2 s and 200 MB';
  report('The slowest of them, alone', solveAlone(hardest).cost, target);
  for (const [step, period] of [
    [3, 9],
    [2, 4],
  ]) {
    const lattice = drawnLayout(levels.expert, (row, col) => (col + step * row) % period === 0);
    report(`Expert, a mine where (col + ${step} row) % ${period} is 0`, solveAlone(lattice).cost, target);
  }
  for (const [name, isMine] of Object.entries(patterns)) {
    report(`Expert, ${name}`, solveAlone(patternedLayout(levels.expert, isMine)).cost, target);
  }
  for (const size of LARGER_SIZES) {
    const layout = randomLayout(size, 'bench');
    const { clicks, cost } = solveAlone(layout);
    let zini = 0;
    const ziniMs = cpuMs(() => {
      zini = ziniOf(layout);
    });
    const name = `${size.height}x${size.width} with ${size.mines}`;
    report(`Fewest clicks, ${name}`, `${clicks}: ${cost}`);
    report(`ZiNi, ${name}`, `${zini}: ${ziniMs.toFixed(1)} ms CPU`);
  }
}

/** Takes turns with Tatham's generator. Returns the slowest board. */
function benchRandomExpert() {
  const runs = [];
  let tathamMs = 0;
  for (let batch = 0; batch < BATCHES; batch++) {
    tathamMs += tathamBatchMs(batch);
    for (const layout of times(BOARDS_A_BATCH, (board) => randomLayout(levels.expert, `${batch} ${board}`))) {
      const run = { layout };
      run.ms = cpuMs(() => Object.assign(run, fewestClicks(layout)));
      runs.push(run);
    }
  }
  const mean = (field) => sum(runs.map((run) => run[field])) / runs.length;
  const ziniMs = cpuMs(() => {
    for (let pass = 0; pass < ZINI_PASSES; pass++) for (const run of runs) run.zini = ziniOf(run.layout);
  });
  const slowest = runs.reduce((worst, run) => (run.ms > worst.ms ? run : worst));

  report(
    'ZiNi of an Expert board',
    `${(ziniMs / ZINI_PASSES / runs.length).toFixed(3)} ms CPU`,
    'under 0.3 ms',
  );
  report(
    "Fewest clicks on Expert / Tatham's Expert board",
    tathamMs ? ratio(mean('ms'), tathamMs / runs.length, 'ms CPU') : `${mean('ms').toFixed(2)} ms CPU`,
    'at most 30x, aim 3x',
  );
  report('Mean ZiNi, and mean fewest clicks', `${mean('zini').toFixed(1)}, ${mean('clicks').toFixed(1)}`);
  report('Boards proved exact', `${runs.filter((run) => run.exact).length} of ${runs.length}`, 'all');
  report('The slowest of them', `${Math.round(slowest.ms)} ms CPU`, 'under 2 s');
  return slowest.layout;
}
