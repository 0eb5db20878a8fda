import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const START_TIME_FIELD = 19;
const PS_TIMEOUT_MS = 2000;
/** State, `[[days-]hours:]minutes:seconds` since the start, and the command. */
const PS_LINE = /^\s*(\S+)\s+(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)\s+(.*)/;

export function processExists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** `startTime` is exact, in ticks since boot. Nothing where there is no /proc. */
export function statusFromProc(pid: number): { isZombie: boolean; startTime: number } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { isZombie: fields[0] === 'Z', startTime: Number(fields[START_TIME_FIELD]) };
  } catch {
    return undefined;
  }
}

/** `ageMs` is in whole seconds. Nothing where there is no `ps`. */
export function statusFromPs(
  pid: number,
): { isStopped: boolean; ageMs: number; command: string } | undefined {
  if (process.platform === 'win32') return undefined;
  // Loaded here, since it would slow every start.
  const { spawnSync }: typeof import('node:child_process') = createRequire(process.execPath)(
    'node:child_process',
  );
  const columns = ['state=', 'etime=', 'args='].flatMap((column) => ['-o', column]);
  const { stdout } = spawnSync('ps', [...columns, '-p', String(pid)], {
    encoding: 'utf8',
    timeout: PS_TIMEOUT_MS,
  });
  const match = PS_LINE.exec(stdout ?? '');
  if (!match) return undefined;
  const [days, hours, minutes, seconds] = match.slice(2, 6).map((part) => Number(part ?? 0));
  const ageMs = (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
  return { isStopped: match[1].startsWith('T'), ageMs, command: match[6] };
}
