// What the game remembers between runs without being asked to. None of it is a choice, so losing it costs little.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { ignore, reporting } from './files.js';
import { replaceFile } from './replace-file.js';
import { FORMATS, parseJson, refuseNewerFormat, sizeSchema } from './schema.js';

const memorySchema = v.object({
  /** Of the last board that was dealt. The size dialog starts with it. */
  lastSize: v.optional(sizeSchema),
  tutorialOpened: v.optional(v.boolean()),
});

export type Memory = Readonly<v.InferOutput<typeof memorySchema>>;

export function loadMemory(path: string): Memory {
  return reporting(path, ignore, () => read(path)) ?? {};
}

/** Changes what is on disk now, which another copy may have added to. A file from a newer version is left alone. */
export function saveMemory(path: string, changes: Memory): void {
  reporting(path, ignore, () => {
    const old = existsSync(path) ? read(path) : {};
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, `${JSON.stringify({ format: FORMATS.memory, ...old, ...changes })}\n`);
  });
}

function read(path: string): Memory {
  const stored = parseJson(readFileSync(path, 'utf8'));
  refuseNewerFormat('memory', Object(stored).format);
  return v.parse(v.fallback(memorySchema, {}), stored);
}
