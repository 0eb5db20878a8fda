// Who holds a game: its file's name has the id of a process, when that machine booted, and when the process began.
import { uptime } from 'node:os';
import type { GameEntry } from './names.js';

/** The time of the boot is worked out from the clock, which drifts and is corrected. */
const BOOT_SLACK_SECONDS = 120;

let owner: string | undefined;

export function thisOwner(): string {
  owner ??= `${process.pid}-${bootSeconds()}-${Math.floor(performance.timeOrigin)}`;
  return owner;
}

/** Whether the process in the file's name still runs. An id from another boot or machine says nothing here. */
export function isHeld(entry: GameEntry): boolean {
  if (entry.owner === undefined) return false;
  const [pid, bootedAt] = entry.owner.split('-').map(Number);
  if (pid === process.pid) return entry.owner === thisOwner();
  return Math.abs(bootedAt - bootSeconds()) <= BOOT_SLACK_SECONDS && processExists(pid);
}

function bootSeconds(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

function processExists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
