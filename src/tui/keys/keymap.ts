import { groupLabels, keyLabel } from './labels.js';
import { readingsOf } from './layouts.js';
import type { ActionOf, KeyTable } from './tables.js';

const DIRECTIONS = 4;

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

  actionFor(key: string): Action | undefined {
    const bound = readingsOf(key).find((reading) => this.actions.has(reading));
    return bound === undefined ? undefined : this.actions.get(bound);
  }

  /** The action's main key. One of four directions stands for them all, as in `Arrows`. */
  labelOf(action: Action): string {
    const group = this.table.find(({ keys }) => action in keys);
    if (!group) throw new RangeError(`No key is listed for ${action}`);
    return Object.keys(group.keys).length === DIRECTIONS
      ? groupLabels(group)[0]
      : keyLabel(group.keys[action][0]);
  }

  /** Each group's keys and what they do. */
  get help(): (readonly [keys: string, meaning: string])[] {
    return this.table.map((group) => [groupLabels(group).join(', '), group.help]);
  }
}
