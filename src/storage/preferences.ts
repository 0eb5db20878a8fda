import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { describeFileError, isMissing } from './files.js';
import { replaceFile } from './replace-file.js';
import { count, FORMATS, parseStored, settingsSchema } from './schema.js';

export const themeNames = ['dark', 'light', 'classic', 'colorblind'] as const;
export type ThemeName = (typeof themeNames)[number];

const entries = {
  settings: v.optional(settingsSchema),
  theme: v.optional(v.picklist(themeNames)),
  /** The columns of a tile: at least this many even if the board then `scrolls`, or else at most. */
  tile: v.optional(v.object({ width: count, scrolls: v.boolean() })),
  questionMarks: v.optional(v.boolean()),
  /** Until then the size dialog mentions the tutorial. */
  hasWon: v.optional(v.boolean()),
  /** Written by the player. Each binding is checked on its own, so that a bad one costs nothing else. */
  keys: v.optional(v.unknown()),
};
/** Loose, so that what a later release or the player has added survives a save. */
const preferencesSchema = v.looseObject({ format: v.optional(v.literal(FORMATS.preferences)), ...entries });

export type Preferences = v.InferOutput<v.ObjectSchema<typeof entries, undefined>>;

export function loadPreferences(path: string, report: (problem: string) => void): Preferences {
  try {
    return read(path);
  } catch (error) {
    report(`${describeFileError(path, error)} Settings are not remembered until it is removed.`);
    return {};
  }
}

/** Merges with what is on disk now, which another copy may have changed. A file that cannot be read is left alone. */
export function savePreferences(path: string, changes: Preferences): void {
  let current: Preferences;
  try {
    current = read(path);
  } catch {
    return;
  }
  const changed = { ...current, ...changes };
  if (JSON.stringify(changed) === JSON.stringify(current)) return;
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, `${JSON.stringify({ format: FORMATS.preferences, ...changed }, null, 2)}\n`);
}

function read(path: string): Preferences {
  try {
    return parseStored(
      'preferences',
      preferencesSchema,
      new TextDecoder().decode(readFileSync(path)),
      'The file',
    );
  } catch (error) {
    if (isMissing(error)) return {};
    throw error;
  }
}
