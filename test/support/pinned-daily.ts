import { readFileSync } from 'node:fs';
import { unpackMines } from '../../src/game/layout.js';

/** A leap year of daily boards, as players have them. The file must never change. */
export const pinnedDays = readFileSync(new URL('../solver/daily-boards-2028.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '))
  .map(([date, hex, grade]) => ({ date, grade, layout: unpackMines(16, 16, Buffer.from(hex, 'hex')) }));

export const pinnedOn = (date) => pinnedDays.find((day) => day.date === date);
