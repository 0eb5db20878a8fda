import * as v from 'valibot';
import type { Folders } from '../folders.js';
import { count, FORMATS } from '../schema.js';
import type { Store } from '../store.js';
import { LineLog, type LogContents } from './line-log.js';

const answerSchema = v.object({
  format: v.literal(FORMATS.attempts),
  at: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  technique: v.string(),
  /** `shown`: the player asked for the solution before answering. */
  outcome: v.picklist(['right', 'wrong', 'shown']),
  timeMs: count,
  /** The key of the player's own mistake that the drill was made from. */
  mistake: v.optional(v.string()),
  /** The answer was right, but not about the cell that the player had misread. */
  elsewhere: v.optional(v.literal(true)),
  hinted: v.optional(v.literal(true)),
});

/** The first answer to a drill. */
export type DrillAnswer = Omit<v.InferOutput<typeof answerSchema>, 'format'>;

export function loadAnswers(folders: Folders): LogContents<DrillAnswer> {
  return logIn(folders).read();
}

export function saveAnswer(store: Store, answer: DrillAnswer): void {
  const { folders } = store;
  store.save({ kind: 'drill', path: folders.attemptsFile, run: () => logIn(folders).append(answer) });
}

function logIn({ attemptsFile }: Folders): LineLog<DrillAnswer> {
  return new LineLog<DrillAnswer>(attemptsFile, 'attempts', answerSchema);
}
