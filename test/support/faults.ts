import { execFileSync } from 'node:child_process';
import { scratchFile } from './scratch.js';

/** It needs `prlimit`. */
export const setLimit = (player, limit) => execFileSync('prlimit', ['--pid', `${player.process.pid}`, limit]);
/** No file can then grow past `room` bytes, so a write may stop halfway. */
export const breakWrites = (player, room = 0) => setLimit(player, `--fsize=${room}:`);
export const mendWrites = (player) => setLimit(player, '--fsize=unlimited:');

/**
 * An environment in which the binary gets a signal just before its `step`th change to the disk, counted from 1.
 * Writing a whole file is two steps, as it is for the system: the file is opened, and then filled. The game's clock
 * is left out, since how often that is written depends on the machine.
 */
export function signalAtStep(step, signal = 'SIGKILL') {
  const source = `if (require('node:worker_threads').isMainThread) {
    const fs = require('node:fs');
    let steps = 0;
    let isWithinStep = false;
    for (const name of ['writeFileSync', 'writeSync', 'renameSync', 'rmSync', 'truncateSync', 'utimesSync']) {
      const real = fs[name];
      fs[name] = (file, ...rest) => {
        if (isWithinStep || [1, 2].includes(file) || String(file).endsWith('.clock')) return real(file, ...rest);
        isWithinStep = true;
        try {
          if (++steps === ${step}) process.kill(process.pid, '${signal}');
          if (name === 'writeFileSync' && ++steps === ${step}) {
            if ('${signal}' === 'SIGKILL') real(file, '', rest[1]);
            process.kill(process.pid, '${signal}');
          }
          return real(file, ...rest);
        } finally {
          isWithinStep = false;
        }
      };
    }
  }`;
  return { NODE_OPTIONS: `--require "${scratchFile('signal.cjs', source)}"` };
}

/** The entries of a table of faults, with another one first in each round. */
export function inTurn(faults, round) {
  const entries = Object.entries(faults);
  return entries.map((_, nth) => entries[(round + nth) % entries.length]);
}
