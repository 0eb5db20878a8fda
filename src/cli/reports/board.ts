import type { Board } from '../../formats/contents.js';
import type { Cell } from '../../game/geometry.js';
import { measureBoard } from '../../game/metrics.js';
import { type GradeFound, gradeOf } from '../../solver/grade/grade.js';
import { gradeSentence } from '../../wording/dealing.js';
import { plural } from '../../wording/grammar.js';
import { cellName } from '../../wording/names.js';
import type { Findings } from './findings.js';

export function examineBoard({ layout, start }: Board): Findings {
  const { bbbv, openings } = measureBoard(layout);
  const found = start && gradeOf(layout, start);
  return {
    size: layout,
    fields: () => ({ bbbv, openings, ...(found && gradeFields(found)) }),
    lines: () => [`3BV ${bbbv}, ${plural(openings, 'opening')}.`, ...(found ? gradeLines(found, start) : [])],
  };
}

function gradeFields({ grade, exact }: GradeFound): object {
  return { noGuess: grade !== undefined, grade: grade ?? null, exact };
}

function gradeLines({ grade, exact }: GradeFound, start: Cell): string[] {
  return [
    `From ${cellName(start)}, ${grade ? 'logic alone clears it' : 'it needs a guess'}.`,
    ...(grade ? [gradeSentence(grade)] : []),
    ...(exact ? [] : ['Part of it was too hard to count, so it may be easier than that.']),
  ];
}
