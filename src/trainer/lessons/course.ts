import { type Technique, techniques } from '../../solver/explain/techniques.js';

/** Two lessons teach no technique: no step is named after them, and they have no place in the schedule. */
export type Lesson = Technique | 'subtracting' | 'guessing';

const FIRST_PATTERN: Technique = '1-1';

/** The lessons are listed in the order in which they are taught. */
export const lessons: readonly Lesson[] = [...techniques.flatMap(lessonsIntroducing), 'guessing'];

/** Half the drills of any pattern need flags to be subtracted, so that is taught before the first. */
export function lessonsIntroducing(technique: Technique): Lesson[] {
  return technique === FIRST_PATTERN ? ['subtracting', technique] : [technique];
}

export function isTechnique(lesson: Lesson): lesson is Technique {
  return lesson !== 'subtracting' && lesson !== 'guessing';
}
