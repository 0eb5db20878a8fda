import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { techniques } from '../../solver/explain/techniques.js';
import type { Lesson } from '../lessons/course.js';
/** A small board with a few cells open, which logic clears. It is plain data, so it can cross a thread. */
export interface Puzzle {
  readonly technique: Technique;
  readonly layout: Layout;
  readonly openCells: readonly Cell[];
}

/** Single numbers need no puzzle: every game is full of them. */
export const puzzleTechniques: readonly Technique[] = techniques.slice(techniques.indexOf('1-1'));

export function hasPuzzles(lesson: Lesson): lesson is Technique {
  return puzzleTechniques.some((technique) => technique === lesson);
}
