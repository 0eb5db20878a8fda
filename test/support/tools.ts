import { spawnSync } from 'node:child_process';

/** Whether a program runs here. If not, it says which tests that skips. */
export function hasTool(name, args, tests) {
  const isThere = spawnSync(name, args).status === 0;
  if (!isThere) console.warn(`${name} is not available: the tests of ${tests} are skipped.`);
  return isThere;
}
