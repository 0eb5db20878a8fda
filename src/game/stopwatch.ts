export class Stopwatch {
  private bankedMs = 0;
  private runningSince: number | undefined;

  /** `now` must be monotonic, in milliseconds. */
  constructor(private readonly now: () => number) {}

  get running(): boolean {
    return this.runningSince !== undefined;
  }

  read(): number {
    const sinceStart = this.runningSince === undefined ? 0 : this.now() - this.runningSince;
    return Math.round(this.bankedMs + sinceStart);
  }

  set(timeMs: number, running: boolean): void {
    this.bankedMs = timeMs;
    this.runningSince = running ? this.now() : undefined;
  }
}
