import { localDate } from '../calendar/dates.js';
import { efficiencyOf, speedOf } from '../game/metrics.js';
import type { Rules } from '../game/rules.js';
import { settingsWith } from '../game/settings.js';
import { printable } from '../input/text.js';
import { GAMES_IN_RATE, type SettingsForm, type Today, WINS_IN_MEAN } from '../statistics/overview.js';
import { type Records, recordsAmong } from '../statistics/records.js';
import { gamesUnder, rulesKnownOf, type Shelf } from '../statistics/shelves.js';
import type { GameCounts } from '../statistics/statistics.js';
import type { GameSummary } from '../storage/history/summary.js';
import { localTime, percent, seconds, twoDecimals, wholePercent } from './figures.js';
import { plural } from './grammar.js';
import { boardName, byWhom, settingsName } from './names.js';
import { labelsOf } from './results.js';
import { namesOfRules } from './rules.js';

export const NO_GAMES =
  'No games yet. Those that you play at a terminal will be listed here, as will the replays that you bring with minesweeper-tui import.';
export const ASCII_BARS = '12345678';
const RECENT_GAMES = 24;

/** With `rules`, or where the shelf has only one set, it names them. */
export function shelfName(
  { size, mine, person, ruleSets }: Shelf,
  rules: Rules | undefined = onlyOne(ruleSets),
): string {
  return [
    boardName(size),
    ...namesOfRules(rules ?? {}),
    ...(mine ? [] : [`imported, ${byWhom(person)}`]),
  ].join(', ');
}

function onlyOne(ruleSets: readonly Rules[]): Rules | undefined {
  return ruleSets.length === 1 ? ruleSets[0] : undefined;
}

export function rulesName(rules: Rules): string {
  return namesOfRules(rules).join(', ') || 'usual rules';
}

/** Each of `ruleSets` has its own records. `bars` has a character for each height of the chart, lowest first. */
export function statisticsLines(tally: GameCounts, ruleSets: readonly Rules[], bars: string): string[] {
  const { games, counted, imports } = tally;
  const recent = counted.filter(({ dated }) => dated).slice(-RECENT_GAMES);
  return [
    ...(imports.length < games.length ? playedLines(tally) : []),
    ...(imports.length > 0 ? [importedLine(imports)] : []),
    ...recordLines(counted, ruleSets),
    ...(recent.length > 1
      ? [`Recent    ${chart(recent, bars)}   (higher is faster, x lost, - abandoned)`]
      : []),
  ];
}

function importedLine(imports: readonly GameSummary[]): string {
  const dates = imports.filter(({ dated }) => dated).map(({ startedAt }) => startedAt);
  const [first, last] = [dates.at(0), dates.at(-1)].map((start) => start && localDate(new Date(start)));
  const parts = [
    plural(imports.length, 'game'),
    `${imports.filter(({ outcome }) => outcome === 'won').length} won`,
    first && (first === last ? `on ${first}` : `from ${first} to ${last}`),
    dates.length < imports.length && `${imports.length - dates.length} undated`,
  ];
  return `Imported  ${parts.filter(Boolean).join(', ')}`;
}

function playedLines({
  ranked,
  practice,
  unfinished,
  restarts,
  wins,
  streak,
  longestStreak,
}: GameCounts): string[] {
  const winRate = ranked.length > 0 ? percent(wins / ranked.length) : '-';
  const uncounted = restarts > 0 ? `; ${plural(restarts, 'early restart')} not counted` : '';
  return [
    `Played    ${ranked.length} ranked, ${practice} practice${unfinished > 0 ? `, and ${unfinished} unfinished` : ''}${uncounted}`,
    `Won       ${wins}, win rate ${winRate}`,
    `Streak    ${streak} now, ${longestStreak} at best`,
  ];
}

function recordLines(games: readonly GameSummary[], ruleSets: readonly Rules[]): string[] {
  if (ruleSets.length === 1) return [`Best      ${describeRecords(recordsAmong(games))}`];
  return ruleSets.flatMap((rules) => {
    const { time } = recordsAmong(gamesUnder(rules, games));
    return time ? `Best      ${seconds(time.timeMs)} with ${rulesName(rules)}` : [];
  });
}

export function describeRecords({ time, speed, efficiency, noFlags }: Records): string {
  if (!time) return '-';
  return [
    seconds(time.timeMs),
    `3BV/s ${twoDecimals(speed && speedOf(speed))}`,
    `efficiency ${wholePercent(efficiency && efficiencyOf(efficiency))}`,
    ...(noFlags ? [`without flags ${seconds(noFlags.timeMs)}`] : []),
  ].join(', ');
}

export function describeDaysPlay({ games, wins, practice, best }: Today): string {
  if (games + practice === 0) return 'no games yet';
  const parts = [
    games > 0 && `${plural(games, 'game')}, ${wins} won`,
    best && `best ${seconds(best.timeMs)} on ${settingsName(settingsWith(best, rulesKnownOf(best)))}`,
    practice > 0 && plural(practice, 'practice game'),
  ];
  return parts.filter(Boolean).join('; ');
}

const FORM_NAME_WIDTH = 34;

export const FORM_HEADING = formColumns([
  '',
  'Best',
  `Last ${WINS_IN_MEAN} wins`,
  `Last ${GAMES_IN_RATE} games`,
]);

/** A long name takes a line of its own. */
export function formLines({ settings, bestMs, meanMs, games, wins }: SettingsForm): string[] {
  const name = settingsName(settings);
  const figures = [bestMs, meanMs].map((timeMs) => (timeMs === undefined ? '-' : seconds(timeMs)));
  const rate = games > 0 ? `${wins} of ${games} won` : '-';
  if (name.length <= FORM_NAME_WIDTH) return [formColumns([name, ...figures, rate])];
  return [name, formColumns(['', ...figures, rate])];
}

function formColumns([name, best, mean, rate]: readonly string[]): string {
  return `${name.padEnd(FORM_NAME_WIDTH)}${best.padStart(10)}${mean.padStart(13)}${rate.padStart(16)}`;
}

function chart(games: readonly GameSummary[], bars: string): string {
  const times = games.filter(({ outcome }) => outcome === 'won').map(({ timeMs }) => timeMs);
  const slowest = Math.max(...times);
  const spread = slowest - Math.min(...times);
  const marks = games.map(({ outcome, timeMs }) => {
    if (outcome !== 'won') return outcome === 'lost' ? 'x' : '-';
    const height = spread > 0 ? (slowest - timeMs) / spread : 1;
    return bars[Math.round(height * (bars.length - 1))];
  });
  return marks.join('');
}

/** The list of games opens with the start time on screen, and with the id where one is needed for commands. */
export type FirstColumn = 'Started' | 'Id' | 'Imported id';
const FIRST_COLUMN_WIDTHS: Readonly<Record<FirstColumn, number>> = { Started: 17, Id: 23, 'Imported id': 29 };

export function gameHeading(first: FirstColumn): string {
  return (
    (first === 'Started' ? first : 'Id').padEnd(FIRST_COLUMN_WIDTHS[first]) +
    figureColumns(['Result', 'Time', '3BV', '3BV/s', 'Eff.'])
  );
}

/** A game that was not won has the 3BV that was cleared, which its speed goes by. */
export function gameLine(game: GameSummary, first: FirstColumn, withRules = false): string {
  const start = game.dated ? localTime(game.startedAt) : 'undated';
  const name = first === 'Started' ? start : printable(game.id);
  // The 3BV of a game in play would tell its player something of the covered cells.
  const isInPlay = game.outcome === 'unfinished';
  const figures = figureColumns([
    game.outcome === 'lost' ? `lost ${game.percentCleared}%` : game.outcome,
    seconds(game.timeMs),
    ...(isInPlay
      ? ['-', '-', '-']
      : [
          game.outcome === 'won' ? `${game.bbbv}` : `${game.cleared}/${game.bbbv}`,
          twoDecimals(speedOf(game)),
          wholePercent(efficiencyOf(game)),
        ]),
  ]);
  const daily = game.daily ? ['daily'] : [];
  const standing = game.imported
    ? [game.practice ? 'practice' : '', game.mine ? 'imported' : '']
    : labelsOf(game);
  const rules = withRules && !game.daily ? namesOfRules(rulesKnownOf(game)) : [];
  const labels = [...(game.noFlags ? ['NF'] : []), ...daily, ...standing, ...rules]
    .filter(Boolean)
    .join(', ');
  return `${name.padEnd(FIRST_COLUMN_WIDTHS[first])}${figures}  ${labels}`.trimEnd();
}

function figureColumns([outcome, time, bbbv, speed, efficiency]: readonly string[]): string {
  return ` ${outcome.padEnd(10)}${time.padStart(10)} ${bbbv.padStart(7)} ${speed.padStart(6)} ${efficiency.padStart(4)}`;
}
