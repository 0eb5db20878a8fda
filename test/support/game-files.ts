import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Lines as docs/reference/files.md gives them, for the small board.
export const SETTINGS = { height: 4, width: 6, mines: 3, firstClick: 'any', noGuess: false };
export const LAYOUT = { do: 'layout', mines: 'AUAC' };
export const BEGUN = [
  LAYOUT,
  { t: 0, do: 'reveal', row: 4, col: 1 },
  { t: 2000, do: 'flag', row: 1, col: 1 },
];
export const LOST = [...BEGUN, { t: 3000, do: 'reveal', row: 2, col: 2 }];

export function fileText(lines, changes = {}) {
  const header = {
    format: 1,
    startedAt: '2026-03-14T09:15:02.307Z',
    settings: SETTINGS,
    origin: 'dealt',
    seed: '',
  };
  return [{ ...header, ...changes }, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function store(folder, id, text, modifiedSeconds = 1000) {
  const path = join(folder, `${id}.jsonl`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, text);
  utimesSync(path, modifiedSeconds, modifiedSeconds);
  return path;
}
