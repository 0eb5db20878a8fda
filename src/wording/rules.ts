import {
  type FirstClick,
  playRuleNames,
  type RuleName,
  type Rules,
  ruleNames,
  ruleTable,
  valueIn,
} from '../game/rules.js';
import { capitalised } from './grammar.js';

export const RULES = [
  'Open every cell that hides no mine. Open a mine and you lose.',
  'A number counts the mines in the eight cells around it, diagonals too.',
  'Flag the cells that must be mines. Once a number has that many flags beside it, click the number to open the rest.',
] as const;

/** The names of those `among` the rules that are not at their default, less any that another implies. */
export function namesOfRules(rules: Partial<Rules>, among: readonly RuleName[] = ruleNames): string[] {
  const named = among.map((rule) => ({ rule, ...valueIn(rules, rule) })).filter(({ name }) => name);
  const isImplied = (rule: RuleName): boolean => named.some(({ implies = {} }) => rule in implies);
  return named.flatMap(({ rule, name }) => (name && !isImplied(rule) ? name : []));
}

const FIRST_CLICK_SUMMARIES: Readonly<Record<FirstClick, string>> = {
  opening: 'The first click opens an area',
  safe: 'The first click is safe',
  any: 'The first click may be a mine',
};

/** For one line of the size dialog. Beside other rules, the deal goes by its name. */
export function sumUpRules(rules: Rules): string {
  const { firstClick, noGuess, grade } = rules;
  if (namesOfRules(rules, playRuleNames).length > 0) return capitalised(namesOfRules(rules).join(', '));
  return noGuess ? `No guessing needed${grade ? `, ${grade}` : ''}` : FIRST_CLICK_SUMMARIES[firstClick];
}

/** The grades are explained where one is named. */
function glossaryOfRule(rule: RuleName): [word: string, meaning: string][] {
  const values = rule === 'grade' ? [] : ruleTable[rule].values;
  return values.flatMap(({ name, sentence }) => (name ? [[capitalised(name), sentence]] : []));
}

/** The words that the game uses and a newcomer cannot know. */
export const GLOSSARY: Readonly<Record<string, readonly (readonly [word: string, meaning: string])[]>> = {
  'Words for figures': [
    ['3BV', 'The fewest clicks that clear a board without flags: how much work it is.'],
    ['3BV/s', 'That work divided by your time: your speed, on any board.'],
    [
      'Efficiency',
      '3BV divided by your clicks. At 100% you needed no more than that; good chords can beat it.',
    ],
    ['Useful, wasted', 'Clicks that changed the board, and those that did not.'],
    ['Estimated', 'The time that a win would have taken at your speed.'],
    ['ZiNi', 'The clicks of a greedy player who knows the mines.'],
    ['Fewest', 'The fewest clicks that win, with flags and chords.'],
    ['Par', 'ZiNi and the fewest: what your clicks are compared with.'],
    ['NF', 'No flags: a win without placing one.'],
    ['Unused flag', 'A flag that no chord used, so that it saved no click.'],
    ['Pace', 'Where your time goes, on guesses and the three kinds below.'],
    ['Travel', 'A click over three cells away from the one before.'],
    ['Simple move', 'A chord, or a click that single numbers prove.'],
    ['Pattern', 'A click that takes several numbers together to prove.'],
  ],
  'Words for moves': [
    ['Chord', 'To pick a number whose mines are flagged, which opens its other neighbours.'],
    ['Guess', 'A click that the numbers do not prove.'],
    ['Needed guess', 'No cell was surely safe, or no other move could have helped.'],
    ['Poor guess', 'A guess was needed, but another was clearly better.'],
    ['Needless guess', 'A guess while a cell was surely safe.'],
    ['Mistake', 'A poor or needless guess, or a blunder, which had to hit a mine.'],
    ['Hunt', 'Clicking about for an opening at the start. Its guesses are no mistakes.'],
  ],
  'Words for games': [
    ['Ghost', 'An earlier game on the same board, which you race.'],
    ...ruleNames.flatMap(glossaryOfRule),
    ['Practice', 'A game with a hint, an undo or a board you knew. It is kept, but sets no record.'],
  ],
};
