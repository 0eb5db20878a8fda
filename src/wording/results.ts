import type { Game } from '../game/game.js';
import {
  efficiencyOf,
  estimatedTimeOf,
  type GameResult,
  percentCleared,
  speedOf,
  totalClicks,
} from '../game/metrics.js';
import type { BoardSize } from '../game/settings.js';
import type { Par } from '../solver/par/par.js';
import { leastBbbvForRecord, type Measure, recordsSetBy, type Standing } from '../statistics/records.js';
import type { GameSummary } from '../storage/history/summary.js';
import { hundredths, seconds, twoDecimals, wholePercent } from './figures.js';
import { listed, ordinal } from './grammar.js';

export type Figure = readonly [name: string, value: string];

/** Rows of one figure, or of two that belong side by side. */
export type FigureTable = readonly (readonly Figure[])[];

/** All that a newcomer is shown. */
export function shortResult(game: Game): FigureTable {
  return [[['Time', seconds(game.timeMs)]], [['Cleared', `${percentCleared(game)}%`]]];
}

export function fullResult(result: GameResult): FigureTable {
  const { outcome, timeMs, bbbv, cleared, noFlags } = result;
  const clicks = totalClicks(result.clicks);
  const useful = totalClicks(result.usefulClicks);
  const estimateMs = outcome === 'lost' ? estimatedTimeOf(result) : undefined;
  const rows: (readonly Figure[] | false)[] = [
    [['Time', seconds(timeMs)]],
    estimateMs !== undefined && [['Estimated', seconds(estimateMs)]],
    ...workFigures({ timeMs, cleared, clicks }, outcome === 'won' ? `${bbbv}` : `${cleared}/${bbbv}`),
    [
      ['Useful', String(useful)],
      ['Wasted', String(clicks - useful)],
    ],
    noFlags && [['Flags', 'none (NF)']],
  ];
  return rows.filter((row) => row !== false);
}

/** For the end of a game, or any moment of it. `bbbv` is as it should read. */
export function workFigures(
  work: { timeMs: number; cleared: number; clicks: number },
  bbbv: string,
): FigureTable {
  return [
    [
      ['3BV', bbbv],
      ['3BV/s', twoDecimals(speedOf(work))],
    ],
    [['Clicks', String(work.clicks)]],
    [['Efficiency', wholePercent(efficiencyOf(work))]],
  ];
}

/** With no par yet, they keep its place. */
export function parFigures(par: Par | undefined): Figure[] {
  return [
    ['ZiNi', par ? String(par.zini) : '-'],
    ['Fewest', par ? fewestFigure(par.fewest) : '-'],
  ];
}

export function fewestFigure({ clicks, exact }: Par['fewest']): string {
  return exact ? String(clicks) : `at most ${clicks}`;
}

export function inOneLine(table: FigureTable): string {
  return table
    .flat()
    .map((figure) => figure.join(' '))
    .join(', ');
}

const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  time: 'time',
  speed: '3BV/s',
  efficiency: 'efficiency',
  noFlags: 'time without flags',
};

export const PRACTICE_RESULT = 'Practice, so no record.';

/** For a ranked win. */
export function describeStanding(
  { win }: Standing,
  size: BoardSize,
  { bbbv }: Pick<GameResult, 'bbbv'>,
): string {
  const least = leastBbbvForRecord(size);
  if (bbbv === 1) return 'No record: one click clears this board.';
  if (bbbv < least) return `No record: this level needs a 3BV of at least ${least}.`;
  if (!win) return 'No record.';
  const { game, before, bestBeforeAtItsBbbv: atItsBbbv } = win;
  if (!before.time) return 'New record: your first win with these settings!';

  const beaten = recordsSetBy(win).map((measure) => ({
    name: MEASURE_NAMES[measure],
    margin: before[measure] && MARGINS[measure](game, before[measure]),
  }));
  const isBestTime = win.place === 1;
  if (!isBestTime && atItsBbbv && game.timeMs < atItsBbbv.timeMs)
    beaten.unshift({ name: `time for a 3BV of ${bbbv}`, margin: timeGained(game, atItsBbbv) });

  const place = `${ordinal(win.place)} of your ${win.wins} wins.`;
  const [first, ...others] = beaten;
  if (!first) return `No record: ${place} Your best is ${seconds(before.time.timeMs)}.`;
  const record = `New record: best ${first.name}${first.margin ? `, by ${first.margin}` : ''}!`;
  const also = others.length > 0 ? ` Also best ${listed(others.map(({ name }) => name))}.` : '';
  return `${record}${also}${isBestTime ? '' : ` ${place}`}`;
}

const MARGINS: Readonly<Record<Measure, (game: GameSummary, former: GameSummary) => string>> = {
  time: timeGained,
  noFlags: timeGained,
  speed: (game, former) => gained(speedOf(game), speedOf(former), 2),
  efficiency: (game, former) =>
    `${gained(100 * (efficiencyOf(game) ?? 0), 100 * (efficiencyOf(former) ?? 0), 0)}%`,
};

function timeGained(game: GameSummary, former: GameSummary): string {
  return `${gained(Number(hundredths(former.timeMs)), Number(hundredths(game.timeMs)), 2)} s`;
}

/** The difference between the two figures as they are shown, so that the player's own subtraction agrees. */
function gained(higher = 0, lower = 0, decimals = 0): string {
  const margin = Number(higher.toFixed(decimals)) - Number(lower.toFixed(decimals));
  return margin > 0 ? margin.toFixed(decimals) : `under ${(10 ** -decimals).toFixed(decimals)}`;
}

/** For a loss by a player who has yet to win. The last of the percentages cleared is this game's. */
export function describeClearing(percents: readonly number[]): string | undefined {
  if (percents.length < 2) return undefined;
  const latest = percents[percents.length - 1];
  const best = percents.slice(0, -1).reduce((most, percent) => Math.max(most, percent));
  return latest > best
    ? `Your best yet: ${latest}% cleared, up from ${best}%.`
    : `Your best so far is ${best}% cleared.`;
}

export function labelsOf(game: {
  readonly ranked: boolean;
  readonly paused: boolean;
  readonly resumed: boolean;
}): string[] {
  return [
    ...(game.ranked ? [] : ['practice']),
    ...(game.paused ? ['paused'] : []),
    ...(game.resumed ? ['resumed'] : []),
  ];
}
