import type { BoardSize, Grade } from '../game/settings.js';
import { sizeName } from './names.js';

const GRADE_MEANINGS: Readonly<Record<Grade, string>> = {
  easy: 'single numbers are enough',
  medium: 'it takes pairs of numbers',
  hard: 'it takes more than pairs once or twice',
  evil: 'it takes more than pairs three times or more',
};

export function noBoardFound(size: BoardSize): string {
  return `No board that needs no guess was found for ${sizeName(size)}.`;
}

export function gradeSentence(grade: Grade): string {
  return `Its grade is ${grade}: ${GRADE_MEANINGS[grade]}.`;
}
