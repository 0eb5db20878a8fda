import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rankedLevels } from '../../src/formats/recording.js';
import { binary, environment } from '../support/binary.js';
import { buildAvf } from '../support/binary-files.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { luckyGame } from './lucky-game.js';
import { firstFrame, ratio, report, startInTurn, times } from './measure.js';
import { openStatistics } from './storage.js';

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

/** The whole process. `check` says whether it printed what it should. */
function timeCommand(args, home, check) {
  const hooked = ['--require', scratchFile('usage.cjs', REPORT_USAGE), binary, ...args];
  const start = performance.now();
  const ran = spawnSync(process.execPath, hooked, { env: environment(home), encoding: 'utf8' });
  const wallMs = performance.now() - start;
  if (!check(ran.stdout)) throw new Error(`${args[0]} printed: ${ran.stdout}${ran.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(ran.stderr);
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  return `${describeCost({ wallMs, cpuMs })}, ${Math.round(maxRSS / 1024)} MB`;
}

function describeCost({ wallMs, cpuMs }) {
  return `${(wallMs / 1000).toFixed(2)} s (CPU ${(cpuMs / 1000).toFixed(2)} s)`;
}

export async function benchImport() {
  const [root, home] = [scratchFolder(), scratchFolder()];
  const megabytes = Math.round(writeArchive(root) / 1e6);
  const timeImport = (count) =>
    timeCommand(['import', '--json', root], home, (printed) => JSON.parse(printed)[count] === REPLAYS);
  report(`Importing ${REPLAYS} replays, ${megabytes} MB`, timeImport('imported'), 'under 90 s and 300 MB');
  report('Statistics screen, the first time', describeCost(await openStatistics(home)), 'under 1 s');
  report(
    'stats',
    timeCommand(['stats'], home, (printed) => printed.includes('Imported')),
    'under 1 s',
  );
  report('Importing them again', timeImport('duplicates'), 'under 10 s');
  const [empty, full] = await startInTurn(firstFrame(scratchFolder()), firstFrame(home));
  report('First frame, those games / none', ratio(full, empty, 'ms'), 'at most 1.1x');
}
