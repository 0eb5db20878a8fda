import type { BoardSize } from '../game/settings.js';
import { sizeName } from './names.js';

export function noBoardFound(size: BoardSize): string {
  return `No board that needs no guess was found for ${sizeName(size)}.`;
}
