import { listed } from '../../wording/grammar.js';
import { Keymap } from './keymap.js';
import { keyLabel, keyNamed } from './labels.js';
import {
  type ActionOf,
  boardKeys,
  dialogKeys,
  type KeyTable,
  reviewKeys,
  statisticsKeys,
  terminalKeys,
  trainerKeys,
} from './tables.js';

/** Each table is listed under the name that the preferences file gives its screen. */
export const rebindableTables = {
  board: boardKeys,
  dialog: dialogKeys,
  review: reviewKeys,
  statistics: statisticsKeys,
  trainer: trainerKeys,
} as const;

type ScreenName = keyof typeof rebindableTables;
export type Keymaps = { readonly [Name in ScreenName]: Keymap<ActionOf<(typeof rebindableTables)[Name]>> };

/** Each screen's keys, given the `keys` of the preferences file. `report` is told of whatever is ignored. */
export function keymapsFrom(wishes: unknown, report: (problem: string) => void): Keymaps {
  const ignore = (path: string, reason: string): void =>
    report(`Ignored ${path} in the preferences: ${reason}.`);
  const asObject = (value: unknown, path: string): Record<string, unknown> => {
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, wish]) => [name.toLowerCase(), wish]));
    }
    if (value !== undefined) ignore(path, 'it must be an object');
    return {};
  };

  const byScreen = asObject(wishes, 'keys');
  const screens = Object.keys(rebindableTables);
  for (const name of Object.keys(byScreen)) {
    if (!screens.includes(name)) ignore(`keys.${name}`, `the screens are ${listed(screens)}`);
  }
  const keymapOf = <Table extends KeyTable>(name: ScreenName, table: Table): Keymap<ActionOf<Table>> => {
    const path = `keys.${name}`;
    const isReserved = (key: string): boolean => name === 'dialog' && /^\d$/.test(key);
    const refuse = (action: string, reason: string): void => ignore(`${path}.${action}`, reason);
    return Keymap.of(table, rebound(table, asObject(byScreen[name], path), isReserved, refuse));
  };
  return {
    board: keymapOf('board', boardKeys),
    dialog: keymapOf('dialog', dialogKeys),
    review: keymapOf('review', reviewKeys),
    statistics: keymapOf('statistics', statisticsKeys),
    trainer: keymapOf('trainer', trainerKeys),
  };
}

type Bindings = Map<string, readonly string[]>;
type Refuse = (action: string, reason: string) => void;

const TERMINAL_KEYS: readonly string[] = terminalKeys.flatMap(({ keys }) => Object.values(keys).flat());
/** Without a key for these, a screen could not be used or left. */
const ESSENTIAL = ['open', 'flag', 'start', 'back', 'help', 'quit'];

/**
 * The table with the player's own keys in place of the usual ones. A key is taken from the action that
 * had it, so that a key added in a later release never undoes a binding. `refuse` is told of each binding that is ignored.
 */
export function rebound(
  table: KeyTable,
  wishes: object,
  isReserved: (key: string) => boolean,
  refuse: Refuse,
): KeyTable {
  const usual: Bindings = new Map(table.flatMap(({ keys }) => Object.entries(keys)));
  const own: Bindings = new Map();
  for (const [action, wish] of Object.entries(wishes)) {
    const keys = usual.has(action) ? readKeys(wish, isReserved) : 'there is no such action';
    if (typeof keys === 'string') refuse(action, keys);
    else own.set(action, keys);
  }
  // Dropping one binding brings its usual keys back, which may clash with another.
  for (let clash = findClash(usual, own); clash; clash = findClash(usual, own)) {
    own.delete(clash.action);
    refuse(clash.action, clash.reason);
  }

  const taken = [...own.values()].flat();
  return table.map(({ keys, ...words }) => {
    const entries = Object.entries(keys).map(([action, usualKeys]) => [
      action,
      own.get(action) ?? usualKeys.filter((key) => !taken.includes(key)),
    ]);
    return { keys: Object.fromEntries(entries), ...words };
  });
}

/** Returns the keys, or why they will not do. */
function readKeys(wish: unknown, isReserved: (key: string) => boolean): string[] | string {
  const keys: string[] = [];
  for (const name of Array.isArray(wish) ? wish : [wish]) {
    const key = typeof name === 'string' ? keyNamed(name) : undefined;
    if (key === undefined) return `${JSON.stringify(name)} is not a key`;
    if (TERMINAL_KEYS.includes(key) || isReserved(key)) return `${keyLabel(key)} cannot be rebound`;
    keys.push(key);
  }
  return keys.length > 0 ? keys : 'it needs a key';
}

function findClash(usual: Bindings, own: Bindings): { action: string; reason: string } | undefined {
  const owners = new Map<string, string>();
  for (const [action, keys] of own) {
    for (const key of keys) {
      const owner = owners.get(key) ?? action;
      if (owner !== action) return { action, reason: `${keyLabel(key)} is already bound to ${owner}` };
      owners.set(key, action);
    }
  }
  for (const [robbed, keys] of usual) {
    const action = owners.get(keys[0]);
    if (action && ESSENTIAL.includes(robbed) && !own.has(robbed) && keys.every((key) => owners.has(key))) {
      return { action, reason: `it would leave ${robbed} no key` };
    }
  }
  return undefined;
}
