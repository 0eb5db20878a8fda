import { localDate } from '../calendar/dates.js';
import { efficiencyOf, speedOf } from '../game/metrics.js';
import { paceOfStored } from '../session/recent-pace.js';
import type { Pace } from '../solver/review/pace.js';
import { recentGameIds, type SettingStatistics, statisticsOf } from '../statistics/statistics.js';
import { dailyStatisticsOf } from '../statistics/streaks.js';
import type { Folders } from '../storage/folders.js';
import { loadHistory } from '../storage/history/history.js';
import { loadAnswers } from '../storage/training/answers.js';
import { type Strength, strengthsOf } from '../trainer/progress/strengths.js';
import { dailyLines } from '../wording/daily.js';
import { tallyLine } from '../wording/drills.js';
import { recentPaceLines } from '../wording/pace.js';
import { describeRebuild } from '../wording/progress.js';
import {
  ASCII_BARS,
  gameHeading,
  gameLine,
  NO_GAMES,
  statisticsLines,
  statisticsName,
} from '../wording/statistics.js';
import { jsonLine } from './json.js';
import { print, warn } from './output.js';
import { ProgressLine } from './progress-line.js';

const GAMES_LISTED = 10;

interface StatsOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly pace?: boolean;
}

export async function stats({ json, csv, pace }: StatsOptions, folders: Folders): Promise<number> {
  const progress = new ProgressLine();
  const { games, days, problems } = loadHistory(folders, (done, total) =>
    progress.show(describeRebuild(done, total)),
  );
  progress.end();
  const answers = loadAnswers(folders);
  for (const problem of problems.concat(answers.problem ?? [])) warn(`Skipped ${problem}`);
  if (csv) {
    const { gamesAsCsv } = await import('./csv.js');
    await print(gamesAsCsv(games));
    return 0;
  }
  const daily = dailyStatisticsOf(days, localDate());
  const { streak, bestStreak } = daily;
  const strengths = strengthsOf(answers.entries, Date.now()).techniques;
  const statistics = statisticsOf(games);
  const paces = pace ? statistics.map((each) => paceOfStored(folders, recentGameIds(each))) : undefined;
  if (json) {
    const techniques = strengths.map(techniqueJson);
    await print(
      jsonLine({
        games,
        records: statistics.filter(({ imported }) => !imported).flatMap(recordOf),
        importedRecords: statistics.filter(({ imported }) => imported).flatMap(recordOf),
        daily: { streak, bestStreak },
        techniques,
        pace: paces?.map((found, index) => paceJson(statistics[index], found)),
      }),
    );
    return 0;
  }
  const dailySection = days.length > 0 ? [section('Daily board', dailyLines(daily))] : [];
  const sections = [...dailySection, ...statistics.map((each, index) => describe(each, paces?.[index]))];
  await print(`${sections.join('\n\n') || NO_GAMES}${describePractice(strengths)}\n`);
  return 0;
}

function recordOf({ settings, best, imported, person }: SettingStatistics): object[] {
  const [[speed], [efficiency], [noFlags]] = [best.speed, best.efficiency, best.noFlags];
  return best.time.slice(0, 1).map(({ id, timeMs, bbbv }) => ({
    ...settings,
    ...(imported && { player: person || null }),
    gameId: id,
    timeMs,
    bbbv,
    bestSpeed: speed ? { gameId: speed.id, bbbvPerSecond: speedOf(speed) } : null,
    bestEfficiency: efficiency ? { gameId: efficiency.id, efficiency: efficiencyOf(efficiency) } : null,
    bestNoFlags: noFlags ? { gameId: noFlags.id, timeMs: noFlags.timeMs } : null,
  }));
}

function paceJson({ settings, imported, person, mine }: SettingStatistics, { games, ms }: Pace): object {
  return { ...settings, imported, player: person || null, mine, games, ...ms };
}

function techniqueJson({ technique, attempts, correct, due }: Strength): object {
  return { technique, attempts, correct, due: due ?? null };
}

function describePractice(strengths: readonly Strength[]): string {
  const lines = strengths
    .filter(({ attempts }) => attempts > 0)
    .map((strength) => `\n  ${tallyLine(strength)}${strength.due ? `, due ${strength.due}` : ''}`);
  return lines.length > 0 ? `\n\nTechniques${lines.join('')}` : '';
}

function describe(statistics: SettingStatistics, pace: Pace | undefined): string {
  const latest = statistics.games.slice(-GAMES_LISTED).reverse();
  const earlier = statistics.games.length - latest.length;
  const idColumn = statistics.imported ? 'Imported id' : 'Id';
  const lines = [
    ...statisticsLines(statistics, ASCII_BARS),
    ...(pace ? recentPaceLines(pace, statistics.mine) : []),
    gameHeading(idColumn),
    ...latest.map((game) => gameLine(game, idColumn)),
    ...(earlier > 0 ? [`and ${earlier} earlier; --csv or --json lists them all`] : []),
  ];
  return section(statisticsName(statistics), lines);
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
