import type { Size } from '../game/geometry.js';
import { layoutOf } from '../game/layout.js';
import { levels } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { type Board, checkLayout, checkSides } from './contents.js';

const CELLS_PER_DIGIT = 5;
const LEVELS: ReadonlyMap<string, Size> = new Map([
  ['1', levels.beginner],
  ['2', levels.intermediate],
  ['3', levels.expert],
]);

/** Reads a link of LlamaSweeper or of PTTACG's calculator, or just its `b=...&m=...`. */
export function readBoardLink(link: string): Board {
  const { height, width } = sizeOf(parameter(link, 'b') ?? '');
  checkSides(height, width);
  const digits = parameter(link, 'm');
  if (!digits) {
    throw new InputError(
      'The link has no mines: its "&m=" part is missing. In a shell, put it in quotes, or it is cut at the &.',
    );
  }
  checkDigits(digits, Math.ceil((height * width) / CELLS_PER_DIGIT));
  const mineAt = new Uint8Array(height * width);
  for (let index = 0; index < mineAt.length; index++) {
    const digit = Number.parseInt(digits[Math.floor(index / CELLS_PER_DIGIT)], 32);
    mineAt[index] = (digit >> (CELLS_PER_DIGIT - 1 - (index % CELLS_PER_DIGIT))) & 1;
  }
  return { layout: checkLayout(layoutOf(height, width, mineAt)) };
}

/** LlamaSweeper's query comes after the `#`, where a URL parser does not look. Web pages spell & as `&amp;`. */
function parameter(link: string, name: string): string | undefined {
  return new RegExp(`(?:^|[?&;])${name}=(\\w*)`, 'i').exec(link)?.[1];
}

function sizeOf(code: string): Size {
  const level = LEVELS.get(code);
  if (level) return level;
  if (!/^\d{2,8}$/.test(code)) {
    throw new InputError('The link gives no size: "b=" takes 1, 2, 3, or a width and height such as 1616.');
  }
  const middle = Math.floor(code.length / 2);
  return { width: Number(code.slice(0, middle)), height: Number(code.slice(middle)) };
}

function checkDigits(digits: string, expected: number): void {
  const stray = /[^\da-v]/i.exec(digits);
  if (stray) throw new InputError(`The link is damaged: "m=" takes 0-9 and a-v, not "${stray[0]}".`);
  if (digits.length === expected) return;
  throw new InputError(
    `A link of this size has ${expected} digits after "m=", but this has ${digits.length}. Copy it whole, on one line.`,
  );
}
