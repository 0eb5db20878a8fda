import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../shared/samples/', import.meta.url));

export const hasSamples = existsSync(folder);
export const samplePath = (name) => folder + name;
export const sampleJson = (name) => JSON.parse(readFileSync(samplePath(name), 'utf8'));

export function oddsSamples() {
  const lines = readFileSync(samplePath('positions/odds.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
