import type { BoardSize } from '../../game/settings.js';

/** What there is to say of one board, position or game: as JSON fields, and as lines of text. */
export interface Findings {
  readonly size: BoardSize;
  fields(): object;
  lines(): string[];
}

/** Several about the same thing, as one. */
export function together(parts: readonly Findings[]): Findings {
  return {
    size: parts[0].size,
    fields: () => Object.assign({}, ...parts.map((part) => part.fields())),
    lines: () => parts.flatMap((part) => part.lines()),
  };
}
