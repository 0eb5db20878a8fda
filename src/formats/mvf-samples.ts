import type { RecordedEvent } from './recording.js';

/** The state of the mouse at one moment. Minesweeper Clone stores these in place of events. */
export interface Sample {
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
}

export const NO_BUTTONS = { left: false, right: false, middle: false } as const;

const BUTTONS = [
  { button: 'left', press: 'lc', release: 'lr' },
  { button: 'right', press: 'rc', release: 'rr' },
  { button: 'middle', press: 'mc', release: 'mr' },
] as const;

/** Within one sample, presses come before releases. */
export function* eventsOfSamples(samples: Iterable<Sample>): Generator<RecordedEvent, void> {
  let before: Sample = { timeMs: 0, x: 0, y: 0, ...NO_BUTTONS };
  for (const sample of samples) {
    const { timeMs, x, y } = sample;
    if (x !== before.x || y !== before.y) yield { name: 'mv', timeMs, x, y };
    for (const { button, press } of BUTTONS) {
      if (sample[button] && !before[button]) yield { name: press, timeMs, x, y };
    }
    for (const { button, release } of BUTTONS) {
      if (!sample[button] && before[button]) yield { name: release, timeMs, x, y };
    }
    before = sample;
  }
}
