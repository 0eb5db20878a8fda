import { renameSync } from 'node:fs';
import { scratchFile } from './scratch.js';

/** An environment in which the binary's calendar starts at `moment`, in a time zone. */
export function clockAt(moment, zone = 'UTC') {
  return withClock(
    `const shift = ${Date.parse(moment)} - RealDate.now(); const now = () => RealDate.now() + shift;`,
    zone,
  );
}

/** For a test that meets today's daily board or a drill's due date, but needs no day in particular. */
export const midday = () => clockAt('2028-03-01T12:00Z');

/** A calendar that stands still at `moment`, in UTC, until `set` moves it. */
export function stoppedClock(moment) {
  const file = scratchFile('moment', moment);
  const read = `require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8')`;
  return {
    env: withClock(`const now = () => RealDate.parse(${read});`, 'UTC'),
    set: (later) => renameSync(scratchFile('moment', later), file),
  };
}

function withClock(definitionOfNow, zone) {
  const preload = scratchFile(
    'clock.cjs',
    `const RealDate = Date;
    ${definitionOfNow}
    globalThis.Date = class extends RealDate {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [now()])); }
      static now() { return now(); }
    };`,
  );
  return { TZ: zone, NODE_OPTIONS: `--require "${preload}"` };
}

/** An environment in which the binary's stopwatch moves only when it is told to. */
export function steadyClock() {
  let timeMs = 0;
  const file = scratchFile('time', '0');
  const source = `process.uptime = () => require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8') / 1000;`;
  return {
    env: { NODE_OPTIONS: `--require "${scratchFile('stopwatch.cjs', source)}"` },
    advance(delayMs) {
      timeMs += delayMs;
      renameSync(scratchFile('time', String(timeMs)), file);
    },
  };
}

/** For a test of a guess among the first moves, which a real clock could make part of a burst of clicks. */
export const unhurried = () => steadyClock().env;
