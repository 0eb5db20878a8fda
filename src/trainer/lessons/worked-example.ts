import { Game } from '../../game/game.js';
import { cellAt } from '../../game/geometry.js';
import { layoutDrawnAs } from '../../game/layout.js';
import type { Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { gameWithOpen, pose } from '../drills/pose.js';

export interface WorkedExample {
  /** To be shown, with the mines that easier techniques prove as flags. */
  readonly game: Game;
  readonly step: Step;
}

/** The prover supplies the step, so a lesson and a hint cannot disagree. It is quick enough for any thread. */
export function workedExample(technique: Technique): WorkedExample {
  const rows = exampleBoards[technique];
  const glyphs = [...rows.join('')];
  const layout = layoutDrawnAs(rows);
  const openCells = glyphs.flatMap((glyph, index) => (/\d/.test(glyph) ? [cellAt(layout, index)] : []));
  const drill = pose(technique, gameWithOpen(layout, openCells))?.('plain');
  if (!drill) throw new Error(`The example of ${technique} does not show it`);
  return { game: Game.from(drill.setup), step: drill.solution.steps[0] };
}

/**
 * Each technique in its plainest form, with little else on the board. A digit is open, `.` is covered and
 * safe, and `*` is a mine, which gets a flag if an easier technique proves it.
 */
// biome-ignore format: a row a line, so that they read as boards.
export const exampleBoards: Readonly<Record<Technique, readonly string[]>> = {
  'all-mines': [
    '.*.*.',
    '*..*.',
    '1112*',
    '00011',
    '00000',
  ],
  'all-found': [
    '....*',
    '**..*',
    '.*211',
    '11100',
    '00000',
  ],
  '1-1': [
    '.*..*',
    '*..*.',
    '11111',
    '00000',
  ],
  '1-2': [
    '..*...',
    '.*....',
    '**.*..',
    '.3212*',
    '*1001.',
  ],
  '1-2-1': [
    '...*..',
    '*.*...',
    '1212.*',
    '0001*.',
  ],
  '1-2-2-1': [
    '*..*',
    '.**.',
    '1221',
    '0000',
  ],
  hole: [
    '...*.*',
    '......',
    '..*1.*',
    '..2111',
    '.*1000',
  ],
  triangle: [
    '*..*..',
    '.*2.*.',
    '11111.',
    '0001..',
    '0001**',
  ],
  'three-numbers': [
    '......',
    '**....',
    '..**.*',
    '.2223.',
    '*1001*',
  ],
  chain: [
    '01**.*',
    '01.23.',
    '01111*',
    '01*22.',
    '01.*..',
  ],
  count: [
    '.1000',
    '*1000',
    '22100',
    '.*200',
    '.*200',
  ],
};
