import type { Cell } from './geometry.js';
import type { Layout } from './layout.js';
import type { PlayRules } from './rules.js';

/** `question` turns a flag into a question mark. */
export const cellActionKinds = ['reveal', 'chord', 'flag', 'question'] as const;

export interface CellAction extends Cell {
  readonly kind: (typeof cellActionKinds)[number];
  /** It came of the same key or click as the move before, and is undone with it. */
  readonly follows?: true;
  /** The mines lie so from this move on: it brings a no-guess deal, or a redraw that fits every open number. */
  readonly layout?: Layout;
}

/** `idle` is a right click that changed nothing. It still counts against efficiency. */
export type Click = CellAction | { readonly kind: 'idle' };

export type Action = Click | { readonly kind: 'undo' };

/** Timed on the game clock, which reads 0 until the first cell opens. */
export type Timed<T> = T & { readonly timeMs: number };

export type Move = Timed<Click>;

/** A mine that went off in a move that was taken back. The player knows where it is. */
export interface SeenMine extends Cell {
  /** It is known once this many moves of the line of play are made. */
  readonly afterMoves: number;
}

/** A game is its layout plus its timed moves. Where mines were redrawn it is the last layout, which fits every move. */
export interface GameRecord extends Partial<PlayRules> {
  readonly layout: Layout;
  readonly moves: readonly Move[];
  readonly seenMines?: readonly SeenMine[];
  /** The clock where the record ends, which in an unfinished game may be after the last move. */
  readonly timeMs: number;
}
