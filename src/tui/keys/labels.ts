import { capitalised } from '../../wording/grammar.js';
import type { KeyGroup } from './tables.js';

const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  ['escape', 'Esc'],
  ['insert', 'Ins'],
  ['pageup', 'PgUp'],
  ['pagedown', 'PgDn'],
]);
const ARROW_SETS: ReadonlyMap<string, string> = new Map([
  ['left down up right', 'Arrows'],
  ['S-left S-down S-up S-right', 'Shift+arrows'],
  ['4 2 8 6', '2468'],
  ['7 9 1 3', '1379'],
]);
const NAMED_KEYS =
  'up down left right S-up S-down S-left S-right home end pageup pagedown tab S-tab enter space escape backspace delete insert begin';
const FUNCTION_KEYS = 12;
/** Ctrl with H, I, J or M arrives as Backspace, Tab or Enter, and Alt with B or F as Option+Left or Right. */
const CONTROL_LETTERS = 'abcdefgklnopqrstuvwxyz';
const ALT_LETTERS = 'acdeghijklmnopqrstuvwxyz';

/** A key as it is written for a player. */
export function keyLabel(key: string): string {
  if (key.startsWith('S-')) return `Shift+${keyLabel(key.slice(2))}`;
  if (key.startsWith('C-')) return `Ctrl-${key.slice(2).toUpperCase()}`;
  if (key.startsWith('M-')) return `Alt+${keyLabel(key.slice(2))}`;
  return key.length === 1 ? key : (SHORT_NAMES.get(key) ?? capitalised(key));
}

/** The key that a player means by a label, in any case. Nothing if the game cannot tell such a key. */
export function keyNamed(label: string): string | undefined {
  if (label.length === 1) return label === ' ' ? 'space' : label.match(/\P{C}/u)?.[0];
  const wanted = label.toLowerCase().replace('ctrl+', 'ctrl-');
  const keys = [
    ...NAMED_KEYS.split(' '),
    ...Array.from({ length: FUNCTION_KEYS }, (_, nth) => `f${nth + 1}`),
    ...Array.from(CONTROL_LETTERS, (letter) => `C-${letter}`),
    ...Array.from(ALT_LETTERS, (letter) => `M-${letter}`),
  ];
  return keys.find((key) => key === wanted || keyLabel(key).toLowerCase() === wanted);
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
