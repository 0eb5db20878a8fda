import { scratchFile } from './scratch.js';

/** An environment in which the binary's calendar starts at `moment`, in a time zone. */
export function clockAt(moment, zone = 'UTC') {
  const preload = scratchFile(
    'clock.cjs',
    `const RealDate = Date;
    const shift = ${Date.parse(moment)} - RealDate.now();
    globalThis.Date = class extends RealDate {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [RealDate.now() + shift])); }
      static now() { return RealDate.now() + shift; }
    };`,
  );
  return { TZ: zone, NODE_OPTIONS: `--require "${preload}"` };
}
