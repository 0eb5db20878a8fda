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
