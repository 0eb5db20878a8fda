import type { BoardSize } from '../../game/settings.js';

/** What there is to say of one board, position or game: as JSON fields, and as lines of text. */
export interface Findings {
  readonly size: BoardSize;
  fields(): object;
  lines(): string[];
}
