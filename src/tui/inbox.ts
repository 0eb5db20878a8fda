import type { InputEvent } from './terminal/input-events.js';

/** A held key repeats every 33 ms on most systems, and every 90 ms on a Mac. */
const LONGEST_REPEAT_MS = 125;

/** Input in the order it came. It waits while a move is being made, because what a click means depends on the one before. */
export class Inbox {
  /** Once it is closed, no more input is acted on. */
  isClosed = false;
  private events: InputEvent[] = [];
  private unfinished = 0;

  constructor(private readonly dispatch: (event: InputEvent) => void) {}

  get isWaiting(): boolean {
    return this.unfinished > 0;
  }

  get isEmpty(): boolean {
    return this.events.length === 0;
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

  /** Drops the first `count` events, except those that `keep` accepts. */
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

  /**
   * Waits to see whether the key in hand goes on repeating, and drops it until it is let go. A terminal reports
   * no releases, so only what follows tells a held key's first repeat from a second press.
   */
  async isHeld(key: string): Promise<boolean> {
    // Lets the rest of the same read arrive.
    await undefined;
    const typedWithIt = this.repeatsOf(key).length;
    let seen: number;
    do {
      seen = this.repeatsOf(key).length;
      await inputAfter(LONGEST_REPEAT_MS);
    } while (this.repeatsOf(key).length > seen);
    if (seen <= typedWithIt) return false;
    const repeats = new Set(this.repeatsOf(key));
    this.discard((event) => !repeats.has(event));
    return true;
  }

  private repeatsOf(key: string): InputEvent[] {
    const keys = this.events.filter((event) => event.type === 'key');
    const firstOther = keys.findIndex((event) => event.key !== key);
    return firstOther < 0 ? keys : keys.slice(0, firstOther);
  }

  private drain(): void {
    while (!this.isClosed && !this.isWaiting && this.events.length > 0)
      this.dispatch(this.events.shift() as InputEvent);
  }
}

/** On a busy machine a timer fires before the input that came meanwhile is read, so it waits one turn more. */
function inputAfter(delayMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(() => setImmediate(resolve), delayMs));
}
