import { type Knowledge, OPEN } from './knowledge.js';
import type { PaddedIndex } from './padded-board.js';

/** Exactly `need` of `cells` are mines, says the number at `source`. */
export interface Constraint<Index = PaddedIndex> {
  readonly source: Index;
  readonly need: number;
  readonly cells: readonly Index[];
}

/** Constraints linked through shared cells, in order of distance from the first. */
export type Part<Index = PaddedIndex> = readonly Constraint<Index>[];

/** Splits the undecided numbers into parts that have no cell in common. */
export function frontierParts(knowledge: Knowledge): Part[] {
  knowledge.numbers = knowledge.numbers.filter((cell) => knowledge.unknownAround[cell] !== 0);
  const seen = new Set<PaddedIndex>();
  const parts: Part[] = [];
  for (const number of knowledge.numbers) {
    if (!seen.has(number)) parts.push(gather(knowledge, [number], seen));
  }
  return parts;
}

/** The part that holds an unknown cell, cut off after `most` constraints. It is empty if no number touches the cell. */
export function partAround(knowledge: Knowledge, cell: PaddedIndex, most: number): Part {
  const numbers = knowledge.board.around(cell).filter((neighbour) => knowledge.state[neighbour] === OPEN);
  return gather(knowledge, numbers, new Set([cell]), most);
}

function gather(knowledge: Knowledge, queue: PaddedIndex[], seen: Set<PaddedIndex>, most = Infinity): Part {
  const { state, board } = knowledge;
  const part: Constraint[] = [];
  for (const number of queue) seen.add(number);
  while (part.length < queue.length && part.length < most) {
    const source = queue[part.length];
    const cells = knowledge.unknownNeighbours(source);
    part.push({ source, need: knowledge.need[source], cells });
    for (const cell of cells) {
      if (seen.has(cell)) continue;
      seen.add(cell);
      for (let direction = 0; direction < 8; direction++) {
        const neighbour = board.neighbour(cell, direction);
        if (state[neighbour] !== OPEN || seen.has(neighbour)) continue;
        seen.add(neighbour);
        queue.push(neighbour);
      }
    }
  }
  return part;
}
