import { groupLabels, keyLabel } from './labels.js';
import type { ActionOf, KeyGroup, KeyTable } from './tables.js';

const NO_KEY = '(no key)';

/** One screen's keys: what each does, and what to call it. */
export class Keymap<Action extends string = string> {
  private readonly actions = new Map<string, Action>();

  private constructor(private readonly table: KeyTable) {
    for (const [action, keys] of table.flatMap((group) => Object.entries(group.keys))) {
      for (const key of keys) this.actions.set(key, action as Action);
    }
  }

  /** `bound` is the same table with the player's own keys. */
  static of<Table extends KeyTable>(table: Table, bound: KeyTable = table): Keymap<ActionOf<Table>> {
    return new Keymap(bound);
  }

  /** Makes a keymap of only these actions' groups, for another screen. A meaning replaces its group's usual help. */
  narrowedTo(meanings: Partial<Record<Action, string | undefined>>): Keymap<Action> {
    const groups = (Object.keys(meanings) as Action[]).map((action) => {
      const group = this.groupOf(action);
      return { ...group, help: meanings[action] ?? group.help };
    });
    return new Keymap(groups);
  }

  actionFor(key: string): Action | undefined {
    const bound = readingsOf(key).find((reading) => this.actions.has(reading));
    return bound === undefined ? undefined : this.actions.get(bound);
  }

  /** The screen may not have the action, or the player may have given its keys to others. */
  hasKeyFor(action: Action): boolean {
    return [...this.actions.values()].includes(action);
  }

  /** The action's main key, if it has any. One of four directions stands for them all, as in `Arrows`. */
  labelOf(action: Action): string {
    const group = this.groupOf(action);
    if (!this.hasKeyFor(action)) return '';
    return 'left' in group.keys ? groupLabels(group)[0] : keyLabel(group.keys[action][0]);
  }

  /** A sentence such as `Press p to go on.`, or none where the action has no key. */
  prompt(action: Action, purpose: string): string {
    return this.hasKeyFor(action) ? `Press ${this.labelOf(action)} ${purpose}.` : '';
  }

  /** Each group's keys, what they do, and under which topic. */
  get help(): (readonly [keys: string, meaning: string, topic?: string])[] {
    return this.table.map((group) => [groupLabels(group).join(', ') || NO_KEY, group.help, group.topic]);
  }

  private groupOf(action: Action): KeyGroup {
    const group = this.table.find(({ keys }) => action in keys);
    if (!group) throw new RangeError(`No key is listed for ${action}`);
    return group;
  }
}

const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';
/** What the same keys type in the Russian, Ukrainian, Greek and Hebrew layouts. A space stands for no letter. */
const LAYOUTS = [
  'йцукенгшщзфывапролдячсмить',
  'йцукенгшщзфівапролдячсмить',
  ' ςερτυθιοπασδφγηξκλζχψωβνμ',
  '  קראטוןםפשדגכעיחלךזסבהנמצ',
];

/** A character of a script whose keyboard layout is not known, so that it can stand for no Latin letter. */
export function isOfUnknownLayout(key: string): boolean {
  const isOtherScript = /[^\p{Script=Latin}\p{Script=Common}]/u.test(key);
  return isOtherScript && !LAYOUTS.some((letters) => letters.includes(key.toLowerCase()));
}

/**
 * What a player may have meant by a key, likeliest first: the key itself, the Latin letter in its place on
 * the keyboard, and those without Caps Lock.
 */
function readingsOf(key: string): string[] {
  if (key.length > 1) return [key];
  const lower = key.toLowerCase();
  const layout = LAYOUTS.find((letters) => letters.includes(lower));
  if (!layout) return [key, lower];
  const latin = QWERTY[layout.indexOf(lower)];
  return [key, lower, key === lower ? latin : latin.toUpperCase(), latin];
}
