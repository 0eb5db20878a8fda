import type { Layout } from '../../game/layout.js';
import { type FewestClicks, fewestClicks } from './fewest.js';
import { ziniOf } from './zini.js';

/** A board's figures without the moves, which on a large board are slow to pass between threads. */
export interface Par {
  readonly zini: number;
  readonly fewest: Omit<FewestClicks, 'moves'>;
}

export function parOf(layout: Layout): Par {
  const { clicks, exact } = fewestClicks(layout);
  return { zini: ziniOf(layout), fewest: { clicks, exact } };
}
