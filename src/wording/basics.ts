import type { Cell } from '../game/geometry.js';
import type { CellView } from '../game/grid.js';
import { type BoardSize, levelOf, type Settings } from '../game/settings.js';

/** Replaces control and direction-changing characters, so that text from outside stays text on a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}

export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(items: readonly string[]): string {
  if (items.length <= 1) return items.join('');
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function cellName({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

export function shortCellName({ row, col }: Cell): string {
  return `(${row + 1},${col + 1})`;
}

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

/** Shows 0% and 100% only for certainties. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -decimals;
  if (chance * 100 < step) return `under ${step.toFixed(decimals)}%`;
  if (chance * 100 > 100 - step) return `over ${(100 - step).toFixed(decimals)}%`;
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

export function sizeName({ height, width, mines }: BoardSize): string {
  return `${height}x${width}, ${plural(mines, 'mine')}`;
}

export function boardName(size: BoardSize): string {
  const level = levelOf(size);
  return level ? capitalised(level) : sizeName(size);
}

export function settingsName(settings: Settings): string {
  if (settings.noGuess) return `${boardName(settings)}, no-guess`;
  if (settings.firstClick === 'opening') return boardName(settings);
  return `${boardName(settings)}, first click ${settings.firstClick}`;
}

export const ASCII_CELLS: Readonly<Record<Exclude<CellView, number>, string>> = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};

export function asciiCell(view: CellView): string {
  if (typeof view !== 'number') return ASCII_CELLS[view];
  return view === 0 ? ' ' : String(view);
}

/** Breaks text at spaces into lines of at most `width`, cutting words that are longer. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width && width > 0) {
    const space = rest.lastIndexOf(' ', width);
    const end = space > 0 ? space : width;
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return rest === '' ? lines : [...lines, rest];
}
