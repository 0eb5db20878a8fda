import { listed } from '../../wording/grammar.js';
import { Keymap } from './keymap.js';
import { rebound } from './rebinding.js';
import {
  type ActionOf,
  boardKeys,
  dialogKeys,
  type KeyTable,
  reviewKeys,
  statisticsKeys,
  trainerKeys,
} from './tables.js';

/** By the names that the preferences file gives the screens. */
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
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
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
