// The rules that a player can choose. The stored schema, the options, the rows of the settings, the names of
// games, the key of a record and the JSON all follow from the table here.

export type FirstClick = 'opening' | 'safe' | 'any';

/** Easiest first. */
export const gradeNames = ['easy', 'medium', 'hard', 'evil'] as const;
export type Grade = (typeof gradeNames)[number];

/** The rules that decide where the mines are dealt. */
export interface DealRules {
  readonly firstClick: FirstClick;
  readonly noGuess: boolean;
  /** How hard a no-guess board must be. With none, any will do. */
  readonly grade: Grade | null;
}

/** The rules that do not bear on the deal, and so go with a given board too. */
export interface PlayRules {
  readonly guesses: 'normal' | 'forgiving' | 'strict';
  readonly quickNumbers: boolean;
}

export interface Rules extends DealRules, PlayRules {}
export type RuleName = keyof Rules;

export interface RuleValue<Value = Rules[RuleName]> {
  readonly value: Value;
  /** What the settings and the command line call it. */
  readonly word: string;
  readonly sentence: string;
  /** What it adds to the name of a game. The default adds nothing. */
  readonly name?: string;
  /** What other rules must be, for this value to hold. */
  readonly implies?: Partial<Rules>;
  /** An option that stands for this value alone, with its help. */
  readonly flag?: readonly [flag: string, help: string];
}

export interface Rule<Value = Rules[RuleName]> {
  readonly label: string;
  /** An option that takes the word of a value, with its help. */
  readonly option?: readonly [usage: string, help: string];
  /** The default comes first. */
  readonly values: readonly RuleValue<Value>[];
}

type Table<Group> = { readonly [Name in keyof Group]-?: Rule<Group[Name]> };

export const GRADE_MEANINGS: Readonly<Record<Grade, string>> = {
  easy: 'single numbers are enough',
  medium: 'it takes pairs of numbers',
  hard: 'it takes more than pairs once or twice',
  evil: 'it takes more than pairs three times or more',
};

const ORDINARY_BOARD = { noGuess: false, grade: null } as const;

const dealTable: Table<DealRules> = {
  firstClick: {
    label: 'First click',
    option: ['--first-click <rule>', 'what the first reveal is sure to be'],
    values: [
      {
        value: 'opening',
        word: 'opening',
        sentence: 'The first cell you open is a blank, so an area opens.',
      },
      {
        value: 'safe',
        word: 'safe',
        sentence: 'The first cell you open is never a mine.',
        name: 'first click safe',
        implies: ORDINARY_BOARD,
      },
      {
        value: 'any',
        word: 'any',
        sentence: 'The first cell you open may be a mine.',
        name: 'first click any',
        implies: ORDINARY_BOARD,
      },
    ],
  },
  noGuess: {
    label: 'No-guess',
    values: [
      {
        value: false,
        word: 'off',
        sentence: 'A board may need some luck. Turn this on for boards that never do.',
        implies: { grade: null },
        flag: ['--ordinary', 'deal a board that may need a guess'],
      },
      {
        value: true,
        word: 'on',
        sentence: 'Deals only boards that logic alone can clear.',
        name: 'no-guess',
        implies: { firstClick: 'opening' },
        flag: ['--no-guess', 'deal a board that logic alone can clear'],
      },
    ],
  },
  grade: {
    label: 'Grade',
    option: ['--grade <name>', 'deal a no-guess board this hard'],
    values: [
      { value: null, word: 'none', sentence: 'A grade deals no-guess boards that are just so hard.' },
      ...gradeNames.map((grade) => ({
        value: grade,
        word: grade,
        sentence: `Logic alone clears the board. At grade ${grade}, ${GRADE_MEANINGS[grade]}.`,
        name: `no-guess ${grade}`,
        implies: { firstClick: 'opening', noGuess: true } as const,
      })),
    ],
  },
};

const playTable: Table<PlayRules> = {
  guesses: {
    label: 'Guesses',
    option: ['--guesses <rule>', 'whether a guess is left to luck'],
    values: [
      {
        value: 'normal',
        word: 'normal',
        sentence: 'Any guess may hit a mine. Forgiving and strict spare one that you needed.',
      },
      {
        value: 'forgiving',
        word: 'forgiving',
        sentence: 'When no cell is surely safe, your guess never hits a mine.',
        name: 'forgiving guesses',
      },
      {
        value: 'strict',
        word: 'strict',
        sentence: 'A guess that you needed never hits a mine. A needless one always does.',
        name: 'strict guesses',
      },
    ],
  },
  quickNumbers: {
    label: 'Quick numbers',
    values: [
      {
        value: false,
        word: 'off',
        sentence: 'Turn this on, and opening a number also flags its obvious mines.',
        flag: ['--no-quick-numbers', 'leave the flags to you'],
      },
      {
        value: true,
        word: 'on',
        sentence: 'Opening a number also flags its obvious mines, and clears around them.',
        name: 'quick numbers',
        flag: ['--quick-numbers', 'opening a number also flags its obvious mines'],
      },
    ],
  },
};

export const ruleTable: Readonly<Record<RuleName, Rule>> = { ...dealTable, ...playTable };
export const dealRuleNames = Object.keys(dealTable) as readonly (keyof DealRules)[];
export const playRuleNames = Object.keys(playTable) as readonly (keyof PlayRules)[];
export const ruleNames: readonly RuleName[] = [...dealRuleNames, ...playRuleNames];

/** Something for each rule, under the rule's name. */
export function forEachRule<Each>(make: (name: RuleName) => Each): Record<RuleName, Each> {
  return Object.fromEntries(ruleNames.map((name) => [name, make(name)])) as Record<RuleName, Each>;
}

/** `choose` picks one of a rule's values. Where it picks none, the rule has its default. */
export function rulesFrom(choose: (name: RuleName) => RuleValue | undefined): Rules {
  return forEachRule((name) => (choose(name) ?? ruleTable[name].values[0]).value) as Rules;
}

export const defaultRules: Rules = rulesFrom(() => undefined);

/** The entry of the table for what these rules say, or for the default where they are silent. */
export function valueIn(rules: Partial<Rules>, name: RuleName): RuleValue {
  const { values } = ruleTable[name];
  return values.find(({ value }) => value === rules[name]) ?? values[0];
}

/** The rules alone, out of something that holds more. */
export function rulesOf(source: Partial<Rules>): Rules {
  return rulesFrom((name) => valueIn(source, name));
}

export function playRulesOf(source: Partial<PlayRules>): PlayRules {
  const entries = playRuleNames.map((name) => [name, valueIn(source, name).value]);
  return Object.fromEntries(entries);
}

/** All that changes when a rule is given this value. */
export function changesFor(name: RuleName, { value, implies }: RuleValue): Partial<Rules> {
  return { ...implies, [name]: value };
}

/** Where rules clash, as they may in a file that was edited, the later one in the table wins. */
export function consistent(rules: Partial<Rules>): Rules {
  let settled = defaultRules;
  for (const name of ruleNames) {
    const given = valueIn(rules, name);
    if (given.value !== defaultRules[name]) settled = { ...settled, ...changesFor(name, given) };
  }
  return settled;
}

/** Whether covered mines may move, to decide how a guess ends. */
export function mayRedraw({ guesses = 'normal' }: Partial<PlayRules>): boolean {
  return guesses !== 'normal';
}

/** The other grades, the nearest first, and the easier of two that are as near. */
export function gradesNear(grade: Grade): Grade[] {
  const distance = (other: Grade): number => Math.abs(gradeNames.indexOf(other) - gradeNames.indexOf(grade));
  return gradeNames.filter((other) => other !== grade).sort((a, b) => distance(a) - distance(b));
}
