import type { Recorder } from './recorder.js';

const SUBJECTS = { hint: 'A hint', odds: 'Showing the odds', undo: 'An undo', review: 'A review' } as const;
export type Help = keyof typeof SUBJECTS;

/** Help in a ranked game has to be asked for twice running, so that one slip does not cost a record. */
export class PracticeGuard {
  private warnedOf: Help | undefined;

  constructor(private readonly recorder: Recorder) {}

  /** Returns a warning to show in place of the help, or nothing if it may go ahead. */
  ask(help: Help): string | undefined {
    const { kind, wasHelped } = this.recorder;
    if (kind.help === 'when-asked-twice' && !wasHelped && this.warnedOf !== help) {
      this.warnedOf = help;
      return `${SUBJECTS[help]} makes this game practice: no record.`;
    }
    this.warnedOf = undefined;
    // An undo is stored as the move that it is.
    if (help !== 'undo') this.recorder.note(help === 'odds' ? 'odds' : 'hint');
    return undefined;
  }

  /** Call it for every request. Returns true if that withdraws a warning. */
  noteRequest(request: string | undefined): boolean {
    if (this.warnedOf === undefined || this.warnedOf === request) return false;
    this.warnedOf = undefined;
    return true;
  }
}
