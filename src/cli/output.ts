import { once } from 'node:events';
import { ExplainedError, InputError } from '../input/input-error.js';
import { printable } from '../input/text.js';
import { describeFileError } from '../storage/files.js';

/** The command line itself is wrong, which has its own exit code. */
export class UsageError extends InputError {}

/** Waits for a slow reader, and gives a closed pipe the turn it needs to be noticed. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

export function warn(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** A reader that has had enough, as `head` has, is no failure. */
export function endQuietlyOnClosedPipe(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (process.stdout.isTTY) return;
    warn(describeFileError('Standard output', error));
    process.exit(1);
  });
}

/** Reports an error as one sentence, and returns the exit code for it. */
export function reportFailure(error: unknown): number {
  if (error instanceof ExplainedError) warn(error.message);
  else warn(`The game stopped on an internal error: ${error instanceof Error ? error.message : error}`);
  return error instanceof UsageError ? 2 : 1;
}

/** The message is printed last of all, once any full screen has been given back. */
export function exitWithFailure(error: unknown): never {
  process.once('exit', () => {
    process.exitCode = reportFailure(error);
  });
  process.exit();
}

/** Open input and idle workers would keep the process alive, and exiting at once could cut a pipe's output short. */
export function exitOnceWritten(code: number): void {
  process.exitCode = code;
  process.stdout.write('', () => process.exit());
}

/** A line on standard error that is overwritten in place. It shows on a terminal only. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  const width = Math.max(1, (process.stderr.columns || 80) - 1);
  process.stderr.write(`\r${printable(text).slice(0, width).padEnd(width)}\r`);
}

/** The lines may hold text from outside. */
export async function printLines(lines: readonly string[]): Promise<void> {
  await print(lines.map((line) => `${printable(line)}\n`).join(''));
}
