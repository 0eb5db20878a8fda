import { Game } from '../../game/game.js';
import { cellAt } from '../../game/geometry.js';
import { layoutOf } from '../../game/layout.js';
import type { Step } from '../../solver/explain/step.js';
import type { Technique } from '../../solver/explain/techniques.js';
import { gameWithOpen, pose } from '../drills/pose.js';
import { exampleBoards } from './examples.js';

export interface WorkedExample {
  /** To be shown, with the mines that easier techniques prove as flags. */
  readonly game: Game;
  readonly step: Step;
}

/** The prover supplies the step, so a lesson and a hint cannot disagree. It is quick enough for any thread. */
export function workedExample(technique: Technique): WorkedExample {
  const rows = exampleBoards[technique];
  const glyphs = [...rows.join('')];
  const mineAt = Uint8Array.from(glyphs, (glyph) => Number(glyph === '*'));
  const layout = layoutOf(rows.length, rows[0].length, mineAt);
  const openCells = glyphs.flatMap((glyph, index) => (/\d/.test(glyph) ? [cellAt(layout, index)] : []));
  const drill = pose(technique, gameWithOpen(layout, openCells))?.('plain');
  if (!drill) throw new Error(`The example of ${technique} does not show it`);
  return { game: Game.from(drill.setup), step: drill.solution.steps[0] };
}
