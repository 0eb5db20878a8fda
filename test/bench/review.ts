import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readContents } from '../../src/formats/table.js';
import { levels } from '../../src/game/settings.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { Playback } from '../../src/tui/screens/review/playback.js';
import { binary, environment } from '../support/binary.js';
import {
  gameFile,
  gameWonByLogic,
  gameWonRowByRow,
  latticeGame,
  scatteredGame,
} from '../support/long-games.js';
import { hasSamples, sampleJson, samplePath } from '../support/samples.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { luckyGame } from './lucky-game.js';
import { elapsedMs, median, ratio, report, sum, times } from './measure.js';

const reviewMs = (record) => median(times(15, () => elapsedMs(() => reviewGame(record))));

export function benchReview() {
  const expert = times(30, (index) => luckyGame(levels.expert, `review ${index}`).record);
  const long = times(
    10,
    (index) => luckyGame({ height: 50, width: 96, mines: 990 }, `review ${index}`).record,
  );
  const mean = (records, measure) => sum(records.map(measure)) / records.length;
  const moves = (records) => mean(records, (record) => record.moves.length);
  mean([...expert, ...long], reviewMs);
  report(
    `Review of a game ${(moves(long) / moves(expert)).toFixed(1)}x as long / Expert`,
    ratio(mean(long, reviewMs), mean(expert, reviewMs), 'ms'),
    'about 10x',
  );

  if (hasSamples) {
    const names = Object.entries(sampleJson('expected.json')).filter(
      ([name, { mines }]) => name.startsWith('games/') && mines === 99,
    );
    const slowest = Math.max(
      ...names.map(([name]) => reviewMs(readContents(readFileSync(samplePath(name)), name)[0].record)),
    );
    report(`Slowest review of ${names.length} real Expert games`, `${slowest.toFixed(2)} ms`, 'under 100 ms');
  }

  const playback = new Playback(long[0], () => 0);
  playback.seek(Infinity);
  const slowestStep = Math.max(
    ...long[0].moves.map(() => elapsedMs(() => playback.seek(playback.movesPlayed - 1))),
  );
  report('Slowest step back in the long game', `${slowestStep.toFixed(2)} ms`, 'immediate');

  benchCostlyGames();
}

const huge = (mines) => ({ height: 1000, width: 1000, mines });
const COSTLY_GAMES = {
  '50x50 lattice': () => latticeGame(50),
  '3000 scattered guesses': () => scatteredGame(huge(150_000), 3000),
  '1000x1000 won by logic': () => gameWonByLogic(huge(206_000)),
  '1000x1000 won row by row': () => gameWonRowByRow(huge(300_000)),
};
/** Not `maxRSS`, which a child inherits from this process. */
const REPORT_USAGE = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  const status = require('node:fs').readFileSync('/proc/self/status', 'utf8');
  const peakKilobytes = Number(/VmHWM:\\s+(\\d+)/.exec(status)[1]);
  console.error(JSON.stringify({ cpuMicroseconds: user + system, peakKilobytes }));
});`;

function benchCostlyGames() {
  const reporter = scratchFile('report-usage.cjs', REPORT_USAGE);
  for (const [name, makeGame] of Object.entries(COSTLY_GAMES)) {
    const file = scratchFile('game.jsonl', gameFile(makeGame()));
    const text = analyze(reporter, file);
    const json = analyze(reporter, '--json', file);
    const { review } = JSON.parse(json.stdout);
    const estimated = review.filter(({ exact }) => !exact).length;
    report(`analyze: ${name}`, `${text.cost}; as JSON ${json.cost}`, '10 s, 400 MB');
    report('  Moves estimated', `${estimated} of ${review.length}`);
  }
}

function analyze(reporter, ...args) {
  const command = ['--require', reporter, binary, 'analyze', ...args];
  const options = { env: environment(scratchFolder()), encoding: 'utf8', maxBuffer: 1 << 28 };
  const { stdout, stderr } = spawnSync(process.execPath, command, options);
  const { cpuMicroseconds, peakKilobytes } = JSON.parse(stderr);
  return { stdout, cost: `${(cpuMicroseconds / 1e6).toFixed(1)} s, ${Math.round(peakKilobytes / 1024)} MB` };
}
