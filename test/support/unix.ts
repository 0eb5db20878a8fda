import { spawnSync } from 'node:child_process';

/** Whether there are Unix signals and devices, and bash to drive them. */
export const hasUnixShell = process.platform !== 'win32' && spawnSync('bash', ['-c', ':']).status === 0;
