import { Game } from '../../game/game.js';
import { type Cell, cellAt } from '../../game/geometry.js';
import { layoutDrawnAs } from '../../game/layout.js';
import type { Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { gameWithOpen, pose } from '../drills/pose.js';

export interface WorkedExample {
  /** The game has flags on the mines that easier techniques prove. */
  readonly game: Game;
  readonly step: Step;
}

/** The prover supplies the step, so a lesson and a hint cannot disagree. It is quick enough for any thread. */
export function workedExample(technique: Technique): WorkedExample {
  const drill = pose(technique, gameDrawnAs(exampleBoards[technique]))?.('plain');
  if (!drill) throw new Error(`The example of ${technique} does not show it`);
  return { game: Game.from(drill.setup), step: drill.solution.steps[0] };
}

/** A digit is open, `.` is covered and safe, `*` is a mine, and `F` is a mine with a flag. */
export function gameDrawnAs(rows: readonly string[]): Game {
  const layout = layoutDrawnAs(rows.map((row) => row.replaceAll('F', '*')));
  const cellsShowing = (wanted: RegExp): Cell[] =>
    [...rows.join('')].flatMap((glyph, index) => (wanted.test(glyph) ? [cellAt(layout, index)] : []));
  const game = gameWithOpen(layout, cellsShowing(/\d/));
  for (const cell of cellsShowing(/F/)) game.play({ kind: 'flag', ...cell, timeMs: 0 });
  return game;
}

/** Each technique in its plainest form, with little else on the board. Mines that easier ones prove get flags. */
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
