import type { InputEvent } from './terminal/input-events.js';

/** Input in the order it came. It waits while a move is being made, because what a click means depends on the one before. */
export class Inbox {
  private events: InputEvent[] = [];
  private unfinished = 0;
  private isClosed = false;

  constructor(private readonly dispatch: (event: InputEvent) => void) {}

  get isWaiting(): boolean {
    return this.unfinished > 0;
  }

  add(event: InputEvent): void {
    this.events.push(event);
    this.drain();
  }

  async waitFor(work: Promise<unknown>): Promise<void> {
    this.unfinished++;
    await work;
    this.unfinished--;
    this.drain();
  }

  /** Drops the first `count` events, but for those to keep. */
  discard(keep: (event: InputEvent) => boolean, count: number = this.events.length): void {
    this.events = this.events.filter((event, index) => index >= count || keep(event));
  }

  /** Lets the first urgent event past the wait, and discards what came before it. */
  interrupt(isUrgent: (event: InputEvent) => boolean, keep: (event: InputEvent) => boolean): void {
    const index = this.events.findIndex(isUrgent);
    if (index < 0) return;
    const [event] = this.events.splice(index, 1);
    this.discard(keep, index);
    this.dispatch(event);
  }

  /** Nothing more is acted on. */
  close(): void {
    this.isClosed = true;
  }

  private drain(): void {
    while (!this.isClosed && !this.isWaiting && this.events.length > 0)
      this.dispatch(this.events.shift() as InputEvent);
  }
}
