import { localDate } from '../calendar/dates.js';

/** Cut, not rounded, as a stopwatch shows it. */
export function hundredths(timeMs: number): string {
  return (Math.floor(timeMs / 10) / 100).toFixed(2);
}

export function seconds(timeMs: number): string {
  return `${hundredths(timeMs)} s`;
}

export function twoDecimals(value: number | undefined): string {
  return value === undefined ? '-' : value.toFixed(2);
}

/** Cut, so that only a win reads 100%. */
export function clearedPercent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

/** For a ratio that may be above 1. */
export function wholePercent(ratio: number | undefined): string {
  return ratio === undefined ? '-' : `${Math.round(ratio * 100)}%`;
}

/** Shows 0% and 100% only for certainties. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -decimals;
  if (chance * 100 < step) return `under ${step.toFixed(decimals)}%`;
  if (chance * 100 > 100 - step) return `over ${(100 - step).toFixed(decimals)}%`;
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

/** "a 7%", but "an 8%", "an 11%" and "an over 99%", as they are spoken. */
export function aPercent(chance: number, decimals?: number): string {
  const figure = percent(chance, decimals);
  return `${/^(8|11|18|under|over)/.test(figure) ? 'an' : 'a'} ${figure}`;
}

/** The date and the minute, on the player's own clock. */
export function localTime(timestamp: string): string {
  const moment = new Date(timestamp);
  return `${localDate(moment)} ${moment.toTimeString().slice(0, 'HH:MM'.length)}`;
}
