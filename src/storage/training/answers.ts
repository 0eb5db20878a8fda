import { join, parse } from 'node:path';
import * as v from 'valibot';
import { ignore, namesIn, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { count, FORMATS } from '../schema.js';
import type { Store } from '../store.js';
import { LineLog, type LogContents } from './line-log.js';

const answerSchema = v.object({
  format: v.picklist([1, FORMATS.answers]),
  at: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  /** The two lessons that teach no technique are noted under their own names, when they are passed. */
  technique: v.string(),
  /** `shown`: the player asked for the solution before answering. */
  outcome: v.picklist(['right', 'wrong', 'shown']),
  timeMs: count,
  /** The key of the player's own mistake that the drill was made from. */
  mistake: v.optional(v.string()),
  /** No longer written. The answer was right, but not about the cell that the player had misread. */
  elsewhere: v.optional(v.literal(true)),
  hinted: v.optional(v.literal(true)),
  /** It stands for a whole puzzle, which is right if it had no slip. */
  puzzle: v.optional(v.literal(true)),
});

/** The first answer to a drill. */
export type DrillAnswer = Omit<v.InferOutput<typeof answerSchema>, 'format'>;

/** Oldest first, with whatever more there is in the copies that a sync tool has left beside the file. */
export function loadAnswers({ answersFile }: Folders): LogContents<DrillAnswer> {
  const logs = [answersFile, ...copiesOf(answersFile)].map(readAnswers);
  // Two imports at once both add what was missing, so one answer may be in a file twice.
  const distinct = new Map(
    logs.flatMap(({ entries }) => entries).map((answer) => [JSON.stringify(answer), answer]),
  );
  return {
    entries: [...distinct.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    problem: logs.find(({ problem }) => problem)?.problem,
  };
}

export function readAnswers(path: string | Buffer): LogContents<DrillAnswer> {
  return logAt(path).read();
}

/** Another machine's. Returns how many of them were new. */
export function addAnswers(folders: Folders, answers: readonly DrillAnswer[]): number {
  const known = new Set(loadAnswers(folders).entries.map((answer) => JSON.stringify(answer)));
  const missing = answers.filter((answer) => !known.has(JSON.stringify(answer)));
  for (const answer of missing) logAt(folders.answersFile).append(answer);
  return missing.length;
}

export function saveAnswer(store: Store, answer: DrillAnswer): void {
  const path = store.folders.answersFile;
  store.save({ kind: 'drill', path, run: () => logAt(path).append(answer) });
}

function logAt(path: string | Buffer): LineLog<DrillAnswer> {
  return new LineLog<DrillAnswer>(path, 'answers', answerSchema);
}

/** A sync tool adds words of its own to the name of a copy. */
export function isAnswersFile(name: string): boolean {
  return /attempts.*\.jsonl$/.test(name);
}

function copiesOf(path: string): string[] {
  const { dir, base } = parse(path);
  const names = reporting(dir, ignore, () => namesIn(dir)) ?? [];
  const copies = names.filter((other) => other !== base && isAnswersFile(other));
  return copies.map((copy) => join(dir, copy));
}
