import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { getNodeValue, type Node } from 'jsonc-parser';
import { type Rule, type Rules, type RuleValue, rulesFrom, ruleTable } from '../game/rules.js';
import { briefSize, MAX_SIDE } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { parseWholeNumber } from '../input/text.js';
import { EditedJson, type Path } from './edited-json.js';
import { describeFileError, ignore, isMissing, type Report } from './files.js';
import type { Memory } from './memory.js';
import { replacePlayersFile } from './replace-file.js';
import { FORMATS, refuseNewerFormat } from './schema.js';

export const themeNames = ['dark', 'light', 'classic', 'colorblind'] as const;
export type ThemeName = (typeof themeNames)[number];

export const tileKinds = ['auto', 'pictures', 'characters'] as const;
export type TileKind = (typeof tileKinds)[number];

/** What the player has chosen. Nothing here changes unless they change it. */
export interface Preferences {
  readonly rules?: Partial<Rules>;
  readonly theme?: ThemeName;
  readonly tiles?: TileKind;
  /** The columns of a tile: at least this many even if the board then `scrolls`, or else at most. */
  readonly tile?: { readonly width: number; readonly scrolls: boolean };
  readonly questionMarks?: boolean;
  readonly fadeNumbers?: boolean;
  /** Unless it is false, openings, losses and wins are animated. */
  readonly motion?: boolean;
  /** Unless it is false, giving up a game for a new one takes a second press. */
  readonly confirmNew?: boolean;
  /** A result gives every figure, and not only the time and the share cleared. */
  readonly fullFigures?: boolean;
  /** The left button flags, for terminals that keep the right one. */
  readonly clickToFlag?: boolean;
  /** The people whose replays are the player's own. An empty name stands for replays that name nobody. */
  readonly me?: readonly string[];
  /** Written by the player. Each binding is checked where it is used, so that a bad one costs nothing else. */
  readonly keys?: unknown;
}

const NOT_SAVED = 'Your choices are not saved until that is put right.';

export interface PreferencesAndMemory {
  preferences: Preferences;
  memory: Memory;
}

/**
 * Reads what is clear, and reports each line or field that is not. Releases up to 1.2 kept what they remembered
 * in this file too.
 */
export function loadPreferences(path: string, report: Report): PreferencesAndMemory {
  try {
    const json = read(path);
    if (json.fault) report(`${describeFileError(path, new InputError(json.fault))} ${NOT_SAVED}`);
    return {
      preferences: preferencesIn(new Fields(json, report)),
      memory: memoryIn(new Fields(json, ignore)),
    };
  } catch (error) {
    report(`${describeFileError(path, error)} ${NOT_SAVED}`);
    return { preferences: {}, memory: {} };
  }
}

/**
 * Changes those values in what is on disk now, which another copy or the player may have edited, and nothing
 * around them. It throws if the file cannot be changed safely.
 */
export function savePreferences(path: string, changes: Preferences): void {
  const old = read(path);
  if (old.fault) throw new InputError(old.fault);
  const versioned = old.at(['format']) ? old : old.with(['format'], FORMATS.preferences);
  const changed = fieldsOf(changes).reduce(
    (json, field) => withValue(json, field, valueAt(changes, field)),
    versioned,
  );
  if (changed.text === versioned.text) return;
  mkdirSync(dirname(path), { recursive: true });
  replacePlayersFile(path, changed.text);
}

/** Where the file keeps these choices. It has the rules under `settings`. */
function fieldsOf({ rules = {}, ...others }: Preferences): Path[] {
  const ruleFields = Object.keys(rules).map((name) => ['settings', name]);
  // A tile is read only once it has a width, so that comes last.
  const tileFields = [
    ['tile', 'scrolls'],
    ['tile', 'width'],
  ];
  return [...ruleFields, ...Object.keys(others).flatMap((name) => (name === 'tile' ? tileFields : [[name]]))];
}

function read(path: string): EditedJson {
  try {
    const json = new EditedJson(legacyHookDecode(readFileSync(path)));
    refuseNewerFormat('preferences', Number(json.at(['format'])?.value));
    return json;
  } catch (error) {
    if (isMissing(error)) return new EditedJson('');
    throw error;
  }
}

/** A field that already comes to this value stays as the player wrote it, even if that is a slip. */
function withValue(json: EditedJson, field: Path, value: unknown): EditedJson {
  if (json.at(field) && valueAt(preferencesIn(new Fields(json, ignore)), field) === value) return json;
  return value === undefined || value === null ? json.without(field) : json.with(field, value);
}

function valueAt(preferences: Preferences, field: Path): unknown {
  const file = { ...preferences, settings: preferences.rules };
  return field.reduce((value: unknown, name) => value && Reflect.get(value, name), file);
}

function preferencesIn(fields: Fields): Preferences {
  const keys = fields.node(['keys']);
  return {
    rules: fields.isObject(['settings'])
      ? rulesFrom((name) => fields.rule(['settings', name], ruleTable[name]))
      : undefined,
    theme: fields.choice(['theme'], themeNames),
    tiles: fields.choice(['tiles'], tileKinds),
    tile: tileIn(fields),
    questionMarks: fields.flag(['questionMarks']),
    fadeNumbers: fields.flag(['fadeNumbers']),
    motion: fields.flag(['motion']),
    confirmNew: fields.flag(['confirmNew']),
    fullFigures: fields.flag(['fullFigures']),
    clickToFlag: fields.flag(['clickToFlag']),
    me: fields.names(['me']),
    keys: keys && getNodeValue(keys),
  };
}

function memoryIn(fields: Fields): Memory {
  const height = fields.number(['settings', 'height'], 1, MAX_SIDE) ?? briefSize.height;
  const width = fields.number(['settings', 'width'], 1, MAX_SIDE) ?? briefSize.width;
  const mines = fields.number(['settings', 'mines'], 0, height * width - 1) ?? briefSize.mines;
  return {
    lastSize: { height, width, mines },
    tutorialOpened: fields.flag(['tutorialOpened']),
  };
}

function tileIn(fields: Fields): Preferences['tile'] {
  const width = fields.isObject(['tile']) ? fields.number(['tile', 'width'], 0, MAX_SIDE) : undefined;
  return width === undefined ? undefined : { width, scrolls: fields.flag(['tile', 'scrolls']) ?? false };
}

function flagIn(text: string): boolean | undefined {
  if (['true', 'yes', 'on', '1'].includes(text)) return true;
  return ['false', 'no', 'off', '0'].includes(text) ? false : undefined;
}

/** Reads each value in any case, with or without quotes. One that is not clear is reported, and counts as absent. */
class Fields {
  constructor(
    private readonly json: EditedJson,
    private readonly report: Report,
  ) {}

  node(field: Path): Node | undefined {
    const nodes = this.json.allAt(field);
    if (nodes.length > 1) this.refuse(field, nodes[0], 'it is given again further on');
    const node = nodes.at(-1);
    return node?.type === 'null' ? undefined : node;
  }

  isObject(field: Path): boolean {
    const node = this.node(field);
    if (node && node.type !== 'object') this.refuse(field, node, 'it must be an object');
    return node?.type === 'object';
  }

  choice<Name extends string>(field: Path, names: readonly Name[]): Name | undefined {
    return this.value(field, `one of ${names.join(', ')}`, (text) => names.find((name) => name === text));
  }

  flag(field: Path): boolean | undefined {
    return this.value(field, 'true or false', flagIn);
  }

  rule(field: Path, { values }: Rule): RuleValue | undefined {
    const isSwitch = typeof values[0].value === 'boolean';
    const expected = isSwitch ? 'true or false' : `one of ${values.map(({ word }) => word).join(', ')}`;
    return this.value(field, expected, (text) =>
      values.find(({ word, value }) => word === text || value === flagIn(text)),
    );
  }

  /** A list of names, or just one. */
  names(field: Path): string[] | undefined {
    const node = this.node(field);
    if (!node) return undefined;
    const names: unknown[] = [getNodeValue(node)].flat();
    if (names.every((name) => typeof name === 'string')) return names;
    this.refuse(field, node, 'it must be a list of names in quotes');
    return undefined;
  }

  number(field: Path, least: number, most: number): number | undefined {
    return this.value(field, `a whole number from ${least} to ${most}`, (text) => {
      const number = parseWholeNumber(text);
      return number >= least && number <= most ? number : undefined;
    });
  }

  private value<Value>(
    field: Path,
    expected: string,
    from: (text: string) => Value | undefined,
  ): Value | undefined {
    const node = this.node(field);
    const value = node && from(String(node.value).trim().toLowerCase());
    if (node && value === undefined) this.refuse(field, node, `it must be ${expected}`);
    return value;
  }

  private refuse(field: Path, { offset }: Node, reason: string): void {
    this.report(
      `Ignored ${field.join('.')} on line ${this.json.lineAt(offset)} of the preferences: ${reason}.`,
    );
  }
}
