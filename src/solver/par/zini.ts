import type { Layout } from '../../game/layout.js';
import type { PaddedIndex } from '../deduce/padded-board.js';
import { type ParMove, Playout, type Watcher } from './playout.js';
import { BLANK, DIRECTIONS, LONE, MINED, Terrain } from './terrain.js';

/** A cell that is not a number starts with this premium, which is too low ever to be raised to 0. */
const NO_PREMIUM = -64;
/** A covered number starts two clicks behind: one to reveal it and one to chord it. */
const COVERED_PREMIUM = -2;

/** The clicks of a greedy player who knows the mines, as Minesweeper Arbiter counts them. */
export function ziniOf(layout: Layout): number {
  return playZini(new Terrain(layout)).clicks;
}

export function playZini(terrain: Terrain): { clicks: number; chords: PaddedIndex[] } {
  const premiums = new Premiums(terrain);
  const playout = new Playout(terrain, premiums);
  const chords: PaddedIndex[] = [];
  for (let covered = playout.firstCovered(); covered !== undefined; covered = playout.firstCovered()) {
    const best = premiums.best();
    playout.reveal(best ?? covered);
    if (best === undefined) continue;
    playout.chord(best);
    chords.push(best);
  }
  return { clicks: premiums.clicks, chords };
}

/** What chording each number would save, kept up to date as the board opens. */
class Premiums implements Watcher {
  clicks = 0;
  private readonly premium: Int8Array;
  /** A knockout tree whose leaves are the cells. A node holds 1 more than the best premium below it, or 0. */
  private readonly tree: Uint8Array;
  private readonly firstLeaf: number;

  constructor(private readonly terrain: Terrain) {
    const premium = startingPremiums(terrain);
    const firstLeaf = 2 ** Math.ceil(Math.log2(premium.length));
    const tree = new Uint8Array(2 * firstLeaf);
    for (let cell = 0; cell < premium.length; cell++) tree[firstLeaf + cell] = Math.max(premium[cell] + 1, 0);
    for (let node = firstLeaf - 1; node > 0; node--)
      tree[node] = Math.max(tree[2 * node], tree[2 * node + 1]);
    this.premium = premium;
    this.firstLeaf = firstLeaf;
    this.tree = tree;
  }

  /** The first in column order of those with the highest premium, unless that is below 0. */
  best(): PaddedIndex | undefined {
    const { tree, firstLeaf } = this;
    if (tree[1] === 0) return undefined;
    let node = 1;
    while (node < firstLeaf) node = tree[2 * node] === tree[node] ? 2 * node : 2 * node + 1;
    return (node - firstLeaf) as PaddedIndex;
  }

  clicked(kind: ParMove['kind'], cell: PaddedIndex): void {
    this.clicks++;
    if (kind === 'flag') this.addAround(cell, 1);
  }

  opened(cell: PaddedIndex): void {
    const { kind, openings, openingOf } = this.terrain;
    // A lone cell's own premium is unchanged: it saves its reveal, but no longer counts as a cell to clear.
    if (kind[cell] === LONE) this.addAround(cell, -1);
    else if (kind[cell] !== BLANK) this.add(cell, 1);
    else if (openings[openingOf[cell]][0] === cell) {
      for (const member of openings[openingOf[cell]]) this.add(member, -1);
    }
  }

  private addAround(cell: PaddedIndex, change: number): void {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.add(this.terrain.board.neighbour(cell, direction), change);
    }
  }

  private add(cell: PaddedIndex, change: number): void {
    const { tree, premium } = this;
    premium[cell] += change;
    let best = Math.max(premium[cell] + 1, 0);
    for (let node = this.firstLeaf + cell; node > 0 && tree[node] !== best; node >>= 1) {
      tree[node] = best;
      best = Math.max(best, tree[node ^ 1]);
    }
  }
}

function startingPremiums(terrain: Terrain): Int8Array {
  const { board, kind, openings } = terrain;
  const premium = new Int8Array(board.length);
  for (let cell = 0 as PaddedIndex; cell < board.length; cell++) {
    premium[cell] += terrain.isNumber(cell) ? COVERED_PREMIUM : NO_PREMIUM;
    if (kind[cell] !== MINED && kind[cell] !== LONE) continue;
    const worth = kind[cell] === LONE ? 1 : -1;
    premium[cell] += worth;
    for (let direction = 0; direction < DIRECTIONS; direction++)
      premium[board.neighbour(cell, direction)] += worth;
  }
  for (const opening of openings) for (const cell of opening) premium[cell]++;
  return premium;
}
