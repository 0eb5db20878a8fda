import type { InputEvent, KeyEvent } from './input-events.js';

/** This is longer than the gaps within a paste, and shorter than those between three typed keys. */
const BURST_GAP_MS = 20;
const SHORTEST_BURST = 3;
const TEXT_OF_KEY: Readonly<Record<string, string | undefined>> = { space: ' ', enter: '\n', tab: '\t' };

/**
 * With the mouse off, a right click in a Windows console pastes the clipboard as if it were typed. This holds
 * text back for a moment, and passes a burst of it on as a paste.
 */
export function catchingBarePastes(onEvent: (event: InputEvent) => void): (event: InputEvent) => void {
  let held: KeyEvent[] = [];
  let timer: NodeJS.Timeout | undefined;

  const release = (): void => {
    const keys = held;
    held = [];
    if (keys.length < SHORTEST_BURST || isOneKey(keys)) for (const key of keys) onEvent(key);
    else onEvent({ type: 'paste', text: keys.map(textOf).join('') });
  };

  return (event) => {
    if (event.type !== 'key' || textOf(event) === undefined) {
      release();
      onEvent(event);
      return;
    }
    held.push(event);
    // A held key can repeat faster than the gap, and must not be held back until it is let go.
    if (held.length > 1 && isOneKey(held)) return;
    clearTimeout(timer);
    timer = setTimeout(release, BURST_GAP_MS);
  };
}

function textOf({ key }: KeyEvent): string | undefined {
  return key.length === 1 ? key : TEXT_OF_KEY[key];
}

function isOneKey(keys: readonly KeyEvent[]): boolean {
  return keys.every(({ key }) => key === keys[0].key);
}
