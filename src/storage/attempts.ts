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

/** A failed write is reported once, and made good by the next that works. */
export class AttemptWriter {
  private readonly unsaved: Attempt[] = [];
  private hasReported = false;

  constructor(
    private readonly folders: Folders,
    private readonly report: Report,
  ) {}

  readonly save = (attempt: Attempt): void => {
    const { unsaved, folders } = this;
    unsaved.push(attempt);
    try {
      for (; unsaved.length > 0; unsaved.shift()) logIn(folders).append(unsaved[0]);
    } catch (error) {
      const problem = describeFileError(folders.attemptsFile, error);
      if (!this.hasReported) this.report(`Your practice is not being saved. ${problem}`);
      this.hasReported = true;
    }
  };
}

function logIn({ attemptsFile }: Folders): LineLog<Attempt> {
  return new LineLog<Attempt>(attemptsFile, 'attempts', attemptSchema);
}
