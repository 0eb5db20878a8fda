import { readFileSync } from 'node:fs';
import type { GameEntry } from './folders.js';

/** Names this process. Where /proc gives its start time, a reused process id is not mistaken for it. */
export function thisOwner(): string {
  return `${process.pid}-${statusOf(process.pid)?.startTime ?? 0}`;
}

export function isHeld({ owner }: GameEntry): boolean {
  return owner !== undefined && isRunning(owner);
}

export function isRunning(owner: string): boolean {
  const [pid, startTime] = owner.split('-').map(Number);
  const status = statusOf(pid);
  if (status && startTime > 0) return !status.isZombie && status.startTime === startTime;
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const START_TIME_FIELD = 19;

function statusOf(pid: number): { isZombie: boolean; startTime: number } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { isZombie: fields[0] === 'Z', startTime: Number(fields[START_TIME_FIELD]) };
  } catch {
    return undefined;
  }
}
