import { showProgress } from './output.js';

const INTERVAL_MS = 100;

/** Says on a terminal what is being worked on, and how far it has got. Without a subject, quick work says nothing. */
export class ProgressLine {
  private shownAt = performance.now();
  private isShown = false;
  private hasEnded = false;

  constructor(private readonly subject?: string) {
    if (subject) this.write(subject);
  }

  show(text: string): void {
    if (!this.hasEnded && performance.now() - this.shownAt >= INTERVAL_MS) this.write(text);
  }

  readonly showMove = (movesDone: number, moveCount: number): void => {
    // First, so that a long file name cannot push it off the line.
    this.show(`Move ${movesDone} of ${moveCount}. ${this.subject}`);
  };

  /** Makes way for other output, until the next `show`. */
  clear(): void {
    if (this.isShown) showProgress('');
    this.isShown = false;
  }

  end(): void {
    this.clear();
    this.hasEnded = true;
  }

  private write(text: string): void {
    showProgress(text);
    this.shownAt = performance.now();
    this.isShown = true;
  }
}

const SAMPLE_MS = 1000;
const SAMPLES_KEPT = 10;
const SECONDS_UP_TO = 90;

/** Goes by the last few seconds, since a job that was stopped flies through the part that it had done. */
export class TimeLeft {
  private done = 0;
  private samples = [{ atMs: performance.now(), done: 0 }];
  private text = '';

  /** In any unit of work. */
  constructor(private readonly total: number) {}

  advance(work: number, atMs = performance.now()): void {
    this.done += work;
    const [oldest] = this.samples;
    if (atMs - this.samples[this.samples.length - 1].atMs < SAMPLE_MS || this.done === oldest.done) return;
    const seconds = (((this.total - this.done) / (this.done - oldest.done)) * (atMs - oldest.atMs)) / 1000;
    const left = seconds < SECONDS_UP_TO ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
    this.text = `, about ${left} left`;
    this.samples = [...this.samples, { atMs, done: this.done }].slice(-SAMPLES_KEPT);
  }

  /** To follow a count. It is empty until there is something to go by. */
  describe(): string {
    return this.text;
  }
}
