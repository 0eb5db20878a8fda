import { closeSync, constants, openSync, readSync } from 'node:fs';
import { printable } from '../input/text.js';

const EXIT_CODES = { SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;
const HANG_UP_EXIT_CODE = 129;
/** A signal may be taken by another thread, which needs a moment to pass it on. */
const SIGNAL_DELAY_MS = 50;

let isSuspended = false;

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
  // `process.exit` resets the terminal, which aborts Node if that is closed and stops it if it is the shell's.
  const dieOf = (signal: string): void => {
    cleanUpOnce();
    // Windows cannot raise a signal, and has none but a hang-up to die of.
    if (process.platform === 'win32') process.exit(HANG_UP_EXIT_CODE);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  };
  const hangUp = (): void => dieOf('SIGHUP');
  process.on('exit', cleanUpOnce);
  process.on('SIGHUP', hangUp);
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    process.on(signal, () => (isSuspended ? dieOf(signal) : process.exit(code)));
  }
  return { hangUp };
}

/** Stops the process as Ctrl-Z does, and resolves once it is in the foreground again. */
export async function suspend(handler: () => void, target: 'self' | 'group'): Promise<void> {
  if (process.platform === 'win32') return;
  // Reading what is typed at the shell would stop it too.
  process.stdin.pause();
  process.off('SIGTSTP', handler);
  isSuspended = true;
  process.kill(target === 'group' ? 0 : process.pid, 'SIGTSTP');
  await letSignalsIn();
  if (process.stdin.isTTY) withoutExitHandlers(waitForForeground);
  isSuspended = false;
  process.on('SIGTSTP', handler);
  process.stdin.resume();
}

/** The shell's `kill` continues a stopped job only so that it can take its signal. */
function letSignalsIn(): Promise<void> {
  return new Promise((resolve) => setTimeout(() => setImmediate(resolve), SIGNAL_DELAY_MS));
}

/** After `bg`, a read stops the process until `fg`. On macOS it has to ask for at least one byte. */
function waitForForeground(): void {
  const typedAhead = readTerminalByte();
  if (typedAhead?.length) process.stdin.push(typedAhead);
}

/**
 * For when there is no event loop to wait in. It is empty if no byte has come yet, and nothing if the
 * terminal is gone or, as on Windows, cannot be read in this way.
 */
export function readTerminalByte(): Buffer | undefined {
  const byte = Buffer.alloc(1);
  let terminal: number | undefined;
  try {
    terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    return readSync(terminal, byte) > 0 ? byte : undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? Buffer.alloc(0) : undefined;
  } finally {
    if (terminal !== undefined) closeSync(terminal);
  }
}

/** No handler can run while the work waits for the terminal, so a signal has to end the process by itself. */
function withoutExitHandlers(work: () => void): void {
  const signals = ['SIGHUP', ...Object.keys(EXIT_CODES)] as NodeJS.Signals[];
  const handlers = signals.flatMap((signal) =>
    process.listeners(signal).map((handler) => ({ signal, handler })),
  );
  for (const { signal, handler } of handlers) process.off(signal, handler);
  work();
  for (const { signal, handler } of handlers) process.on(signal, handler);
}
