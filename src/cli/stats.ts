import { localDate } from '../calendar/dates.js';
import { efficiencyOf, speedOf } from '../game/metrics.js';
import { settingsWith } from '../game/settings.js';
import { paceOfStored } from '../session/recent-pace.js';
import type { Pace } from '../solver/review/pace.js';
import { formsOn, todayAmong } from '../statistics/overview.js';
import { recordsAmong } from '../statistics/records.js';
import { groupsBySettings, type Shelf, shelvesOf } from '../statistics/shelves.js';
import { countGames, paceGameIds } from '../statistics/statistics.js';
import { dailyStatisticsOf } from '../statistics/streaks.js';
import type { Folders } from '../storage/folders.js';
import { loadHistory } from '../storage/history/history.js';
import { personOf } from '../storage/history/people.js';
import type { GameSummary } from '../storage/history/summary.js';
import { loadAnswers } from '../storage/training/answers.js';
import { type Strength, strengthsOf } from '../trainer/progress/strengths.js';
import { dailyLines } from '../wording/daily.js';
import { tallyLine } from '../wording/drills.js';
import { recentPaceLines } from '../wording/pace.js';
import { describeRebuild } from '../wording/progress.js';
import {
  ASCII_BARS,
  describeDaysPlay,
  FORM_HEADING,
  formLines,
  gameHeading,
  gameLine,
  NO_GAMES,
  shelfName,
  statisticsLines,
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
  const paceOf = (among: readonly GameSummary[]): Pace => paceOfStored(folders, paceGameIds(among));
  if (json) {
    const groups = groupsBySettings(games);
    await print(
      jsonLine({
        games,
        records: groups.filter(([{ imported }]) => !imported).flatMap(recordJson),
        importedRecords: groups.filter(([{ imported }]) => imported).flatMap(recordJson),
        daily: { streak, bestStreak },
        techniques: strengths.map(techniqueJson),
        pace: pace ? groups.map((group) => paceJson(group, paceOf(group))) : undefined,
      }),
    );
    return 0;
  }
  const shelves = shelvesOf(games);
  const overview = [
    `Today     ${describeDaysPlay(todayAmong(games, Date.now()))}`,
    FORM_HEADING,
    ...formsOn(shelves).flatMap(formLines),
  ];
  const sections = [
    ...(shelves.some(({ mine }) => mine) ? [section('Overview', overview)] : []),
    ...(days.length > 0 ? [section('Daily board', dailyLines(daily))] : []),
    ...shelves.map((shelf) => describe(shelf, pace ? paceOf(shelf.games) : undefined)),
  ];
  await print(`${sections.join('\n\n') || NO_GAMES}${describePractice(strengths)}\n`);
  return 0;
}

/** `games` have one set of settings. None of them may have set a record. */
function recordJson(games: readonly GameSummary[]): object[] {
  const { time, speed, efficiency, noFlags } = recordsAmong(games);
  if (!time) return [];
  const record = {
    ...settingsWith(time, time),
    ...(time.imported && { player: personOf(time.player) || null }),
    gameId: time.id,
    timeMs: time.timeMs,
    bbbv: time.bbbv,
    bestSpeed: speed ? { gameId: speed.id, bbbvPerSecond: speedOf(speed) } : null,
    bestEfficiency: efficiency ? { gameId: efficiency.id, efficiency: efficiencyOf(efficiency) } : null,
    bestNoFlags: noFlags ? { gameId: noFlags.id, timeMs: noFlags.timeMs } : null,
  };
  return [record];
}

function paceJson([first]: readonly GameSummary[], { games, ms }: Pace): object {
  const { imported, player, mine } = first;
  return { ...settingsWith(first, first), imported, player: personOf(player) || null, mine, games, ...ms };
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

function describe(shelf: Shelf, pace: Pace | undefined): string {
  const tally = countGames(shelf.games);
  const latest = tally.games.slice(-GAMES_LISTED).reverse();
  const earlier = tally.games.length - latest.length;
  const idColumn = latest.some(({ imported }) => imported) ? 'Imported id' : 'Id';
  const lines = [
    ...statisticsLines(tally, shelf.ruleSets, ASCII_BARS),
    ...(pace ? recentPaceLines(pace, shelf.mine) : []),
    gameHeading(idColumn),
    ...latest.map((game) => gameLine(game, idColumn, shelf.ruleSets.length > 1)),
    ...(earlier > 0 ? [`and ${earlier} earlier; --csv or --json lists them all`] : []),
  ];
  return section(shelfName(shelf), lines);
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
