import { printable } from '../wording/printable.js';

const EXIT_CODES = { SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;
const HANG_UP_EXIT_CODE = 129;

/**
 * Runs `cleanUp` once, however the process ends short of SIGKILL, and prints any warning that it returns.
 * Returns a way to end the process as a lost terminal does.
 */
export function cleanUpAtExit(cleanUp: () => string | undefined): { hangUp: () => void } {
  let isClean = false;
  const cleanUpOnce = (): void => {
    if (isClean) return;
    isClean = true;
    const warning = cleanUp();
    if (warning) process.stderr.write(`${printable(warning)}\n`);
  };
  // On a closed terminal `process.exit` aborts Node, so the signal is raised again instead.
  const hangUp = (): void => {
    cleanUpOnce();
    // Windows cannot raise it.
    if (process.platform === 'win32') process.exit(HANG_UP_EXIT_CODE);
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  };
  process.on('exit', cleanUpOnce);
  process.on('SIGHUP', hangUp);
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => process.exit(code));
  return { hangUp };
}

/** Stops the process as Ctrl-Z does, and returns once it is continued. */
export function suspend(handler: () => void, target: 'self' | 'group'): void {
  if (process.platform === 'win32') return;
  process.off('SIGTSTP', handler);
  process.kill(target === 'group' ? 0 : process.pid, 'SIGTSTP');
  process.on('SIGTSTP', handler);
}
