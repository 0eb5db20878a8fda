import { type Cell, distance } from '../../game/geometry.js';
import type { Knowledge } from '../deduce/knowledge.js';

export function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  let nearest: Cell | undefined;
  for (const safe of knowledge.allSafeCells()) {
    const cell = knowledge.board.cellOf(safe);
    if (!nearest || distance(cell, near) < distance(nearest, near)) nearest = cell;
  }
  return nearest;
}
