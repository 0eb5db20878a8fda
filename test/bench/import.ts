import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rankedLevels } from '../../src/formats/recording.js';
import { binary, environment } from '../support/binary.js';
import { buildAvf } from '../support/binary-files.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { luckyGame } from './lucky-game.js';
import { firstFrame, median, ratio, report, startInTurn, times } from './measure.js';
import { statisticsScreenMs, statsMs } from './storage.js';

const REPLAYS = Number(process.env.REPLAYS ?? 25_000);
const BOARDS_A_LEVEL = 40;
const EVENT_BYTES = 8;
/** With them a file has 24 KB on average, as in real archives. */
const MOVEMENTS_A_CLICK = 26;
const DAYS = 3650;
const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** The AVF of a won game, in which the pointer travels to each cell. */
function template(size, seed) {
  const { layout, moves } = luckyGame(size, seed);
  const rows = [...layout.mineAt]
    .map((mine) => '.*'[mine])
    .join('')
    .match(new RegExp(`.{${size.width}}`, 'g'));
  const events = moves.flatMap(({ row, col, timeMs }, index) => {
    const place = `${row + 1} ${col + 1}`;
    const travel = times(
      index > 0 ? MOVEMENTS_A_CLICK : 0,
      (step) => `${timeMs - 10 * (MOVEMENTS_A_CLICK - step)} mv ${place}`,
    );
    return [...travel, `${timeMs} lc ${place}`, `${timeMs} lr ${place}`];
  });
  return buildAvf({ rows, events, date: '01.01.2000' });
}

/** Each has a date and a last click of its own, so no two are the same game. */
function writeArchive(root) {
  const levels = Object.entries(rankedLevels);
  const templates = levels.map(([name, size]) =>
    times(BOARDS_A_LEVEL, (board) => template(size, `${name} ${board}`)),
  );
  for (const [name] of levels) mkdirSync(join(root, name));
  let total = 0;
  for (let index = 0; index < REPLAYS; index++) {
    const [level, nth] = [index % levels.length, Math.floor(index / levels.length)];
    const bytes = Buffer.from(templates[level][nth % BOARDS_A_LEVEL]);
    const date = new Date(2015, 0, 1 + (index * DAYS) / REPLAYS)
      .toLocaleDateString('en-GB')
      .replaceAll('/', '.');
    bytes.write(date, bytes.indexOf('01.01.2000'));
    delayLastEvent(bytes, Math.floor(nth / BOARDS_A_LEVEL));
    writeFileSync(join(root, levels[level][0], `${index}.avf`), bytes);
    total += bytes.length;
  }
  return total;
}

function delayLastEvent(bytes, hundredths) {
  const event = bytes.subarray(bytes.lastIndexOf('Skin:') - 2 * EVENT_BYTES);
  const time = (event[6] * 256 + event[2]) * 100 + event[4] + hundredths;
  [event[6], event[2], event[4]] = [time / 100 / 256, Math.floor(time / 100) % 256, time % 100];
}

function timeImport(root, home, expected) {
  const args = ['--require', scratchFile('usage.cjs', REPORT_USAGE), binary, 'import', '--json', root];
  const start = performance.now();
  const ran = spawnSync(process.execPath, args, { env: environment(home), encoding: 'utf8' });
  const wallMs = performance.now() - start;
  if (JSON.parse(ran.stdout)[expected] !== REPLAYS) throw new Error(`Not all ${expected}: ${ran.stdout}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(ran.stderr);
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return `${(wallMs / 1000).toFixed(1)} s (CPU ${cpuSeconds.toFixed(1)} s), ${Math.round(maxRSS / 1024)} MB`;
}

export async function benchImport() {
  const [root, home] = [scratchFolder(), scratchFolder()];
  const megabytes = Math.round(writeArchive(root) / 1e6);
  report(
    `Importing ${REPLAYS} replays, ${megabytes} MB`,
    timeImport(root, home, 'imported'),
    'under 90 s and 300 MB',
  );
  const openingMs = [];
  for (let round = 0; round < 5; round++) openingMs.push(await statisticsScreenMs(home));
  report('Statistics screen, the first time', `${Math.round(openingMs[0])} ms`, 'under 1000 ms');
  report('Statistics screen, median', `${Math.round(median(openingMs))} ms`, 'under 1000 ms');
  report('stats', `${Math.round(median(times(5, () => statsMs(home))))} ms`, 'under 1000 ms');
  report('Importing them again', timeImport(root, home, 'duplicates'), 'under 10 s');
  const [empty, full] = await startInTurn(firstFrame(scratchFolder()), firstFrame(home));
  report('First frame, those games / none', ratio(full, empty, 'ms'), 'at most 1.1x');
}
