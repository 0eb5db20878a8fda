import { capitalised } from '../../wording/grammar.js';
import type { KeyGroup } from './tables.js';

const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  ['escape', 'Esc'],
  ['pageup', 'PgUp'],
  ['pagedown', 'PgDn'],
]);
const ARROW_SETS: ReadonlyMap<string, string> = new Map([
  ['left down up right', 'Arrows'],
  ['S-left S-down S-up S-right', 'Shift+arrows'],
]);

/** A key as it is written for a player. */
export function keyLabel(key: string): string {
  if (key.startsWith('S-')) return `Shift+${keyLabel(key.slice(2))}`;
  if (key.startsWith('C-')) return `Ctrl-${key.slice(2).toUpperCase()}`;
  return key.length === 1 ? key : (SHORT_NAMES.get(key) ?? capitalised(key));
}

/** A label for the first keys of a group's actions, one for their second keys, and so on. */
export function groupLabels({ keys }: KeyGroup): string[] {
  const lists = Object.values(keys);
  const longest = Math.max(...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, nth) => setLabel(lists.flatMap((list) => list.at(nth) ?? [])));
}

function setLabel(keys: readonly string[]): string {
  const labels = keys.map(keyLabel);
  if (keys.length <= 2) return labels.join('/');
  return ARROW_SETS.get(keys.join(' ')) ?? labels.join(keys.every((key) => key.length === 1) ? '' : ' ');
}
