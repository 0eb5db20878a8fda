import { efficiencyOf, type GameResult, speedOf, totalClicks } from '../game/metrics.js';
import type { Settings } from '../game/settings.js';
import { type Measure, measures } from '../statistics/records.js';
import { leastBbbvForRecord, type Standing } from '../statistics/statistics.js';
import { seconds, twoDecimals, wholePercent } from './figures.js';
import { listed } from './grammar.js';

export type Figure = readonly [name: string, value: string];

/** For a front end to lay out. */
export function resultTable(result: GameResult): Figure[] {
  const clicks = totalClicks(result.clicks);
  return [
    ['Time', seconds(result.timeMs)],
    ['3BV', `${result.outcome === 'won' ? '' : `${result.cleared}/`}${result.bbbv}`],
    ['3BV/s', twoDecimals(speedOf(result))],
    ['Clicks', String(clicks)],
    ['Efficiency', wholePercent(efficiencyOf({ ...result, clicks }))],
  ];
}

/** The same, each with its name. */
export function resultFigures(result: GameResult): string[] {
  return [...resultTable(result).map((figure) => figure.join(' ')), ...(result.noFlags ? ['NF'] : [])];
}

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  time: 'time',
  speed: '3BV/s',
  efficiency: 'efficiency',
  noFlags: 'time without flags',
};

export const PRACTICE_RESULT = 'Practice, so no record.';

/** For a ranked win that is stored under `id`. */
export function describeStanding(standing: Standing, id: string, settings: Settings, bbbv: number): string {
  const least = leastBbbvForRecord(settings);
  if (bbbv < least) return `No record: this level needs a 3BV of at least ${least}.`;
  const { best } = standing;
  const records = measures.filter((measure) => best[measure].at(0)?.id === id);
  if (records.length > 0)
    return `New record: best ${listed(records.map((record) => MEASURE_NAMES[record]))}!`;
  return best.time.length > 0 ? `No record. Your best is ${seconds(best.time[0].timeMs)}.` : 'No record.';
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
