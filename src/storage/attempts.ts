import * as v from 'valibot';
import { describeFileError } from './file-errors.js';
import type { Report } from './find-games.js';
import type { Folders } from './folders.js';
import { LineLog, type LogContents } from './line-log.js';
import { count, FORMATS } from './schema.js';

const attemptSchema = v.object({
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
export type Attempt = Omit<v.InferOutput<typeof attemptSchema>, 'format'>;

export function loadAttempts(folders: Folders): LogContents<Attempt> {
  return logIn(folders).read();
}

/** What cannot be written is kept, and made good by the next write that works. */
export class AttemptWriter {
  private readonly unsaved: Attempt[] = [];

  constructor(private readonly folders: Folders) {}

  /** A way to save for one set of drills, which is told once if that fails. */
  saver(report: Report): (attempt: Attempt) => void {
    let hasReported = false;
    return (attempt) => {
      this.unsaved.push(attempt);
      const problem = this.catchUp();
      if (!problem || hasReported) return;
      report(`Your practice is not being saved. ${problem}`);
      hasReported = true;
    };
  }

  /** Returns the problem, if there is one. */
  catchUp(): string | undefined {
    const { unsaved, folders } = this;
    try {
      for (; unsaved.length > 0; unsaved.shift()) logIn(folders).append(unsaved[0]);
      return undefined;
    } catch (error) {
      return describeFileError(folders.attemptsFile, error);
    }
  }
}

function logIn({ attemptsFile }: Folders): LineLog<Attempt> {
  return new LineLog<Attempt>(attemptsFile, 'attempts', attemptSchema);
}
