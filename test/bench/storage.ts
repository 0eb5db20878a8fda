import { mkdirSync, writeFileSync } from 'node:fs';
import { levels } from '../../src/game/settings.js';
import { foldersFor } from '../../src/storage/folders.js';
import { eventLine, headerLine, layoutLine } from '../../src/storage/games/game-file.js';
import { gamePath } from '../../src/storage/games/names.js';
import { run } from '../support/binary.js';
import { launch } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { luckyGame } from './lucky-game.js';
import { cpuMsOf, elapsedMs, firstFrame, median, ratio, report, startInTurn, times } from './measure.js';

/** A home folder with this many finished games, a third on each level. */
function homeWith(count) {
  const home = scratchFolder();
  const { finished } = foldersFor(home);
  const games = times(30, (index) => luckyGame(Object.values(levels)[index % 3], `stored ${index}`));
  const bodies = games.map(({ layout, moves }) => layoutLine(layout) + moves.map(eventLine).join(''));
  mkdirSync(finished);
  for (let index = 0; index < count; index++) {
    const header = headerLine({
      startedAt: new Date(index * 1e6).toISOString(),
      settings: games[index % 30].settings,
      origin: 'dealt',
      seed: '',
    });
    writeFileSync(gamePath(finished, `game-${index}`), header + bodies[index % 30]);
  }
  return home;
}

function statsMs(home, ...flags) {
  return elapsedMs(() => {
    const { status, stderr } = run(['stats', ...flags], { home });
    if (status !== 0 || stderr !== '') throw new Error(`stats failed: ${stderr}`);
  });
}

export async function openStatistics(home) {
  const player = await launch({ home });
  const [start, cpuBefore] = [performance.now(), cpuMsOf(player.process.pid)];
  player.press('t');
  await player.reads('Last 100 games');
  const cost = { wallMs: performance.now() - start, cpuMs: cpuMsOf(player.process.pid) - cpuBefore };
  await player.quit();
  return cost;
}

export async function benchStorage() {
  const [few, many] = [homeWith(5000), homeWith(50_000)];
  statsMs(few);
  report('Rebuilding the index of 50000 games', `${(statsMs(many) / 1000).toFixed(1)} s`);
  const [fewMs, manyMs] = [few, many].map((home) => median(times(5, () => statsMs(home))));
  report('stats with 50000 games', `${Math.round(manyMs)} ms`, 'under 1000 ms');
  report(
    'stats --json with 50000 games',
    `${Math.round(median(times(5, () => statsMs(many, '--json'))))} ms`,
    'under 1000 ms',
  );
  report('stats, 50000 games / 5000', ratio(manyMs, fewMs, 'ms'), 'at most 10x');
  const openingMs = [];
  for (let round = 0; round < 5; round++) openingMs.push((await openStatistics(many)).wallMs);
  report('Statistics screen with 50000 games', `${Math.round(median(openingMs))} ms`, 'under 1000 ms');
  const [empty, full] = await startInTurn(firstFrame(scratchFolder()), firstFrame(many));
  report('First frame, 50000 games / none', ratio(full, empty, 'ms'), 'at most 1.1x');
}
