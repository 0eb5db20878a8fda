import { scratchFile } from './scratch.js';

let testName: string | undefined;
let starts = 0;

export function seedBinariesBy(name) {
  testName = name;
  starts = 0;
}

/**
 * Options for Node that make the binary deal the same boards in every run of a test, and others at each start
 * within it. `--seed` would make its games practice. A benchmark gets none.
 */
export function seedingOptions() {
  if (testName === undefined) return [];
  const seed = JSON.stringify(`${process.env.TEST_SEED ?? 1} ${testName} ${starts++}`);
  const source = `if (require('node:worker_threads').isMainThread) {
    let state = 0;
    for (const letter of ${seed}) state = Math.imul(state ^ letter.codePointAt(0), 0x01000193);
    Math.random = () => ((state = Math.imul(state, 0x2c9277b5) + 0xac564b05) >>> 0) / 2 ** 32;
  }`;
  return ['--require', scratchFile('seeded.cjs', source)];
}
