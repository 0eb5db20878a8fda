import { GRADE_MEANINGS, type Grade } from '../game/rules.js';
import type { Settings } from '../game/settings.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import type { GradeFound } from '../solver/grade/grade.js';
import { sizeName } from './names.js';

/** For a deal that failed, or would. With no `nearest`, an ordinary board is all there is to offer. */
export function describeShortfall(settings: Settings, { nearest }: Shortfall): string {
  if (!nearest) return `No board that needs no guess was found for ${sizeName(settings)}.`;
  const other =
    nearest === 'no-guess'
      ? 'Another board that needs no guess was found'
      : `The nearest grade it can have is ${nearest}`;
  return `No ${settings.grade} board was found for ${sizeName(settings)}. ${other}.`;
}

export function offeredBoard({ nearest }: Shortfall): string {
  const kind = nearest ?? 'ordinary';
  return `${/^[eo]/.test(kind) ? 'an' : 'a'} ${kind} board`;
}

export function gradeSentence(grade: Grade): string {
  return `Its grade is ${grade}: ${GRADE_MEANINGS[grade]}.`;
}

/** Of a given board, from its start. */
export function describeGradeFound({ grade, exact }: GradeFound): string {
  if (grade) return `From there logic alone clears it. ${gradeSentence(grade)}`;
  return `From there it ${exact ? 'needs' : 'may need'} a guess.`;
}
