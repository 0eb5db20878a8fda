import type { Readable } from 'node:stream';
import type { Button } from '../../game/mouse.js';
import type { ButtonEvent, Token, UnnamedRelease } from './input-events.js';
import type { Tokenizer } from './tokenizer.js';

export function readInput(
  input: Readable,
  tokenizer: Tokenizer,
  multiplexed: boolean,
  onEvent: (event: Exclude<Token, UnnamedRelease>) => void,
): void {
  const buttons = new ButtonTracker(multiplexed);
  let timer: NodeJS.Timeout | undefined;
  let lastLook: NodeJS.Immediate | undefined;

  // Timers run before input is read, so after a busy spell the rest of a sequence may be waiting already.
  const timeOut = (): void => {
    lastLook = setImmediate(() => deliver(tokenizer.timeOut()));
  };

  const deliver = (tokens: readonly Token[]): void => {
    clearTimeout(timer);
    clearImmediate(lastLook);
    const { patienceMs } = tokenizer;
    if (patienceMs !== undefined) timer = setTimeout(timeOut, patienceMs);
    const events = tokens.flatMap((token) => buttons.complete(token, Date.now()));
    // Replies go first, since a key in the same read may end the process, which would then wait for them.
    for (const event of events) if (event.type === 'reply') onEvent(event);
    for (const event of events) if (event.type !== 'reply') onEvent(event);
  };
  input.on('data', (bytes: Buffer) => deliver(tokenizer.push(bytes)));
}

/** A dropped press comes within 300 ms of the click before it; its release may take a little longer. */
const DROPPED_PRESS_WINDOW_MS = 1500;

/** Follows which buttons are down, to fill in what terminals leave out of their reports. */
export class ButtonTracker {
  private held: Button[] = [];
  private lastPress: { button: Button; timeMs: number } | undefined;
  /** What the left button stands for, while it is down. */
  private leftActsAs: Button | undefined;

  /** tmux 3.3 drops the press of one button that closely follows a click of another, and passes only its release. */
  constructor(private readonly pressesGoMissing: boolean) {}

  complete(token: Token, timeMs: number): Exclude<Token, UnnamedRelease>[] {
    if (token.type === 'unnamed-release') {
      const button = this.held.pop();
      if (button === this.leftActsAs) this.leftActsAs = undefined;
      return button ? [{ ...token, type: 'release', button, shift: false }] : [];
    }
    if (!('button' in token)) return [token];
    const event = this.withControlClick(token);
    return event.type === 'drag' ? [event] : this.withMissingPress(event, timeMs);
  }

  /** Ctrl-click is a Mac's right click. The press decides, since Ctrl may come up before the button does. */
  private withControlClick({ control, ...event }: ButtonEvent): ButtonEvent {
    if (event.button !== 'left') return event;
    const reported = control ? 'right' : 'left';
    if (event.type === 'press') this.leftActsAs = reported;
    const button = this.leftActsAs ?? reported;
    if (event.type === 'release') this.leftActsAs = undefined;
    return { ...event, button };
  }

  private withMissingPress(token: ButtonEvent, timeMs: number): ButtonEvent[] {
    const { button } = token;
    const wasHeld = this.held.includes(button);
    this.held = this.held.filter((other) => other !== button);
    if (token.type === 'press') {
      this.held.push(button);
      this.lastPress = { button, timeMs };
      return [token];
    }
    if (wasHeld) return [token];
    // xfce4-terminal keeps the middle button's press for pasting, and reports only its release.
    if (button === 'middle') return [{ ...token, type: 'press' }, token];
    const { lastPress } = this;
    if (!this.pressesGoMissing || !lastPress || lastPress.button === button) return [];
    if (timeMs - lastPress.timeMs > DROPPED_PRESS_WINDOW_MS) return [];
    this.lastPress = { button, timeMs };
    return [{ ...token, type: 'press' }, token];
  }
}
