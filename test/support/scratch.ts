import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const cleanUps = [];

export function onCleanUp(action) {
  cleanUps.push(action);
}

export async function cleanUp() {
  while (cleanUps.length > 0) await cleanUps.pop()();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-test-'));
  onCleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** `files` gives the contents of each path. */
export function folderWith(files) {
  const root = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  return root;
}
