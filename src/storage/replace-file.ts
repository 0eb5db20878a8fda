// write-file-atomic would not do: it takes a short write, as on a full disk, for a whole one.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

type Data = string | Uint8Array;

/** A folder that takes no new file, or a file that is mounted on its own. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];

/** Readers see the old file or the new one, never a mixture. A link is followed, and permissions are kept. */
export function replaceFile(path: string, data: Data, { flush = false } = {}): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = targetOf(path);
  const draft = join(dirname(target), `.minesweeper-tui-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(draft, data, { flag: 'wx', mode: old?.mode, flush });
    if (old) copyPermissions(old, draft);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** For a file that is the player's and not ours: it keeps its owner and other names, and may be read-only. */
export function replacePlayersFile(path: string, data: Data): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) accessSync(path, constants.W_OK);
  try {
    if (old && isShared(old)) overwrite(path, data);
    else replaceFile(path, data, { flush: true });
  } catch (error) {
    if (!old || !CANNOT_REPLACE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    overwrite(path, data);
  }
}

function isShared({ nlink, uid }: Stats): boolean {
  return nlink > 1 || uid !== (process.getuid?.() ?? uid);
}

/** Where a link leads, even if nothing is there yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function copyPermissions({ uid, gid, mode }: Stats, draft: string): void {
  try {
    chmodSync(draft, mode);
    chownSync(draft, uid, gid);
  } catch {
    // Only root may give a file away, and some disks keep no permissions.
  }
}

/** The old bytes keep their room on the disk until the end, so that they can be put back. */
function overwrite(path: string, data: Data): void {
  const old = readFileSync(path);
  try {
    writeFileSync(path, data, { flag: 'r+' });
  } catch (error) {
    truncateSync(path, old.length);
    writeFileSync(path, old, { flag: 'r+' });
    throw error;
  }
  truncateSync(path, Buffer.byteLength(data));
}
