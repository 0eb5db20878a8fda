import type { Game } from '../game/game.js';
import {
  efficiencyOf,
  estimatedTimeOf,
  type GameResult,
  percentCleared,
  speedOf,
  totalClicks,
} from '../game/metrics.js';
import type { Settings } from '../game/settings.js';
import type { Par } from '../solver/par/par.js';
import { type Measure, measures } from '../statistics/records.js';
import { leastBbbvForRecord, type Standing } from '../statistics/statistics.js';
import { seconds, twoDecimals, wholePercent } from './figures.js';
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

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  time: 'time',
  speed: '3BV/s',
  efficiency: 'efficiency',
  noFlags: 'time without flags',
};

export const PRACTICE_RESULT = 'Practice, so no record.';

/** For a ranked win that is stored under `id`. */
export function describeStanding(
  { best, timesMs }: Standing,
  id: string,
  settings: Settings,
  { bbbv, timeMs }: Pick<GameResult, 'bbbv' | 'timeMs'>,
): string {
  const least = leastBbbvForRecord(settings);
  if (bbbv === 1) return 'No record: one click clears this board.';
  if (bbbv < least) return `No record: this level needs a 3BV of at least ${least}.`;
  if (timesMs.length === 0) return 'No record.';
  const records = measures.filter((measure) => best[measure].at(0)?.id === id);
  if (records.length > 0 && timesMs.length === 1) return 'New record: your first win with these settings!';

  // A tie goes to the earlier game, and this one is counted too.
  const place = `${ordinal(timesMs.filter((other) => other <= timeMs).length)} of your ${timesMs.length} wins.`;
  if (records.length === 0) return `No record: ${place} Your best is ${seconds(best.time[0].timeMs)}.`;
  return `New record: best ${listed(records.map((record) => MEASURE_NAMES[record]))}! ${place}`;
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
