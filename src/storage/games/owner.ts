import { statSync } from 'node:fs';
import { ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { clockPath } from './companions.js';
import type { GameEntry } from './names.js';
import { processExists, statusFromProc, statusFromPs } from './process-status.js';

/** How often a holder that /proc does not vouch for rewrites its game's clock. */
export const HEARTBEAT_MS = 5000;
const LONGEST_SILENCE_MS = 4 * HEARTBEAT_MS;
const PS_SLACK_MS = 2000;

let owner: string | undefined;

/** Names this process by its id and its start time, which is 0 where there is no /proc. */
export function thisOwner(): string {
  owner ??= `${process.pid}-${statusFromProc(process.pid)?.startTime ?? 0}`;
  return owner;
}

export function needsHeartbeat(): boolean {
  return thisOwner().endsWith('-0');
}

/** Whether the process in the file's name still runs, and is not another that was given its id. */
export function isHeld(folders: Folders, entry: GameEntry): boolean {
  if (entry.owner === undefined) return false;
  const [pid, startTime] = entry.owner.split('-').map(Number);
  const status = statusFromProc(pid);
  if (status && startTime > 0) return !status.isZombie && status.startTime === startTime;
  if (!processExists(pid)) return false;
  const lastWriteMs = Math.max(modifiedMs(entry.path), modifiedMs(clockPath(folders, entry.id)));
  return mayBeHolder(pid, Date.now() - lastWriteMs);
}

/** A holder is this program, is older than its last write, and keeps writing unless Ctrl-Z stopped it. */
function mayBeHolder(pid: number, silenceMs: number): boolean {
  if (pid === process.pid) return process.uptime() * 1000 > silenceMs;
  const status = statusFromPs(pid);
  if (status && (status.ageMs + PS_SLACK_MS < silenceMs || !/node|minesweeper/i.test(status.command)))
    return false;
  return status?.isStopped === true || silenceMs < LONGEST_SILENCE_MS;
}

function modifiedMs(path: string): number {
  return reporting(path, ignore, () => statSync(path).mtimeMs) ?? 0;
}
