import {
  defaultSettings,
  firstClickRules,
  gradeNames,
  guessRules,
  type Rules,
  settingsWith,
} from '../../../game/settings.js';
import { MOVES_WORTH_KEEPING } from '../../../statistics/statistics.js';
import { themeNames } from '../../../storage/preferences.js';
import type { Store } from '../../../storage/store.js';
import { describeGrade } from '../../../wording/dealing.js';
import { FIRST_CLICK_MEANINGS, GUESS_MEANINGS, QUICK_NUMBERS_MEANING } from '../../../wording/rules.js';
import type { Look } from '../../look/look.js';
import type { SizeForm } from './size-form.js';

export type Shortcut = 'first-click' | 'no-guess' | 'question-marks' | 'theme';

/** A row of the settings, with a few options. */
export interface Choice {
  readonly label: string;
  /** The action that changes it, in the size dialog too. */
  readonly shortcut?: Shortcut;
  readonly options: readonly string[];
  /** An index into the options, or -1 for none. */
  readonly chosen: number;
  readonly sentence: string;
  choose(index: number): void;
}

const OFF_ON = ['off', 'on'];
const NO_GUESS = [...OFF_ON, ...gradeNames];

/** The choices as they stand now: the rules of the next game, and then those that hold at once. */
export function choicesOf(form: SizeForm, store: Store, look: Look): Choice[] {
  return [...ruleChoices(form, store), ...habitChoices(store, look)];
}

export function stepChoice({ choose, chosen, options }: Choice, step: number): void {
  choose((chosen + step + options.length) % options.length);
}

function ruleChoices(form: SizeForm, store: Store): Choice[] {
  const { firstClick, noGuess, grade, quickNumbers, guesses = 'normal' } = form.rules;
  const change = (changes: Partial<Rules>): void => {
    const lastSize = store.preferences.settings ?? defaultSettings;
    const settings = settingsWith(lastSize, { ...form.rules, ...changes });
    form.rules = settings;
    store.remember({ settings });
  };
  return [
    {
      label: 'First click',
      shortcut: 'first-click',
      options: firstClickRules,
      chosen: firstClickRules.indexOf(firstClick),
      sentence: FIRST_CLICK_MEANINGS[firstClick],
      choose: (index) =>
        change({
          firstClick: firstClickRules[index],
          ...(index > 0 && { noGuess: false, grade: undefined }),
        }),
    },
    {
      label: 'No-guess',
      shortcut: 'no-guess',
      options: NO_GUESS,
      chosen: grade ? NO_GUESS.indexOf(grade) : Number(noGuess),
      sentence: grade
        ? describeGrade(grade)
        : 'Deals only boards that logic alone can clear. A grade says how hard.',
      choose: (index) =>
        change({ noGuess: index > 0, grade: gradeNames.find((name) => name === NO_GUESS[index]) }),
    },
    {
      label: 'Guesses',
      options: guessRules,
      chosen: guessRules.indexOf(guesses),
      sentence: GUESS_MEANINGS[guesses],
      choose: (index) => change({ guesses: guessRules[index] }),
    },
    onOrOff('Quick numbers', QUICK_NUMBERS_MEANING, quickNumbers, (isOn) => change({ quickNumbers: isOn })),
  ];
}

function habitChoices(store: Store, look: Look): Choice[] {
  const { questionMarks, fadeNumbers, confirmNew = true, fullFigures } = store.preferences;
  const marks = onOrOff(
    'Question marks',
    'Flagging a flag turns it into a ?, for a cell that you are unsure of.',
    questionMarks,
    (isOn) => store.remember({ questionMarks: isOn }),
  );
  const fading = onOrOff(
    'Fade numbers',
    'Greys a number once all the cells around it are open or flagged.',
    fadeNumbers,
    (isOn) => store.remember({ fadeNumbers: isOn }),
  );
  const asking = onOrOff(
    'Ask before new',
    `After ${MOVES_WORTH_KEEPING} moves, leaving a game for a new one takes a second press.`,
    confirmNew,
    (isOn) => store.remember({ confirmNew: isOn }),
  );
  const figures = onOrOff(
    'Full figures',
    'A result also gives your speed, your clicks and the fewest that win.',
    fullFigures,
    (isOn) => store.remember({ fullFigures: isOn }),
  );
  const theme: Choice = {
    label: 'Theme',
    shortcut: 'theme',
    options: themeNames,
    chosen: look.colours === 'palette' ? themeNames.indexOf(look.themeName) : -1,
    sentence: 'The colours of the board.',
    choose: (index) => {
      look.chosenTheme = themeNames[index];
      store.remember({ theme: look.chosenTheme });
    },
  };
  return [
    { ...marks, shortcut: 'question-marks' },
    ...(look.colours === 'none' ? [] : [fading]),
    asking,
    figures,
    ...(look.hasThemes ? [theme] : []),
  ];
}

function onOrOff(
  label: string,
  sentence: string,
  isOn: boolean | undefined,
  set: (isOn: boolean) => void,
): Choice {
  return {
    label,
    sentence,
    options: OFF_ON,
    chosen: Number(isOn ?? false),
    choose: (index) => set(index === 1),
  };
}
