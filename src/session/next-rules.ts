import {
  changesFor,
  consistent,
  type RuleName,
  type Rules,
  type RuleValue,
  ruleNames,
  rulesOf,
} from '../game/rules.js';
import type { Store } from '../storage/store.js';

/** The rules of the next new game: the player's choices, under any that an option gives for this run. */
export class NextRules {
  constructor(
    private readonly store: Store,
    private options: Partial<Rules>,
  ) {}

  get current(): Rules {
    return { ...this.chosen, ...this.options };
  }

  /** For a game that must be the same for everyone, such as one on a pipe or with a seed. */
  get byOptionsAlone(): Rules {
    return rulesOf(this.options);
  }

  /** A choice takes the place of the options that it bears on. Other options are never saved. */
  choose(name: RuleName, value: RuleValue): void {
    const changes = changesFor(name, value);
    const stillGiven = Object.entries(this.options).filter(([rule]) => !(rule in changes));
    this.options = Object.fromEntries(stillGiven);
    this.store.choose({ rules: { ...this.implied, ...changes } });
  }

  private get chosen(): Rules {
    return consistent(this.store.preferences.rules ?? {});
  }

  /** What holds only because another rule in an edited file implies it. It must outlast a change to that rule. */
  private get implied(): Partial<Rules> {
    const written = rulesOf(this.store.preferences.rules ?? {});
    const { chosen } = this;
    const names = ruleNames.filter((name) => chosen[name] !== written[name]);
    return Object.fromEntries(names.map((name) => [name, chosen[name]]));
  }
}
