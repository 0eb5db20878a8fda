/** Players' names for the ways to settle a cell, easiest first. */
export const techniques = [
  'all-mines',
  'all-found',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'hole',
  'triangle',
  'three-numbers',
  'chain',
  'count',
] as const;

export type Technique = (typeof techniques)[number];

export function difficultyOf(technique: Technique): number {
  return techniques.indexOf(technique);
}
