import { type Technique, techniques } from '../../solver/explain/techniques.js';
import type { Drill } from '../drills/drill.js';
import type { Lesson } from '../lessons/course.js';
import type { MistakeQuery } from '../mistakes/stream.js';

/** What the `train` command is given. */
export interface TrainOptions {
  readonly technique?: Technique;
  readonly lesson?: Lesson;
  readonly puzzles?: boolean;
  readonly paths: readonly string[];
  readonly seed?: string;
  readonly count?: number;
}

export type SetRequest = Pick<TrainOptions, 'seed' | 'count'> &
  (
    | { readonly kind: 'lesson'; readonly lesson: Lesson }
    /** With no technique, they aim at what is due and weakest, or with a seed at each in turn. */
    | { readonly kind: 'puzzles'; readonly technique?: Technique }
    | { readonly kind: 'mixed' }
    | { readonly kind: 'due' }
    | ({ readonly kind: 'mistakes' } & Omit<MistakeQuery, 'folders'>)
    /** The moment that lost a game. */
    | { readonly kind: 'retry'; readonly drill: Drill }
  );

const LENGTHS: Readonly<Record<SetRequest['kind'], number>> = {
  lesson: 5,
  puzzles: 4,
  mixed: techniques.length,
  due: 8,
  mistakes: 10,
  retry: 1,
};

/** What is due depends on the player, so a seed asks for a mixed set, which is the same for everyone. */
export function requestFor({
  technique,
  lesson = technique,
  puzzles,
  paths,
  seed,
  count,
}: TrainOptions): SetRequest {
  if (puzzles) return { kind: 'puzzles', technique, seed, count };
  if (paths.length > 0) return { kind: 'mistakes', paths, technique, count };
  if (lesson) return { kind: 'lesson', lesson, seed, count };
  return { kind: seed === undefined ? 'due' : 'mixed', seed, count };
}

/** Files that the player names are gone through to the end. */
export function mostDrillsFor(request: SetRequest): number {
  const namesFiles = request.kind === 'mistakes' && request.paths.length > 0;
  return request.count ?? (namesFiles ? Infinity : LENGTHS[request.kind]);
}
