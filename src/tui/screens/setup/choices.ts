import { firstClickRules, gradeNames } from '../../../game/settings.js';
import { themeNames } from '../../../storage/preferences.js';
import type { Store } from '../../../storage/store.js';
import { describeGrade } from '../../../wording/dealing.js';
import { FIRST_CLICK_MEANINGS } from '../../../wording/rules.js';
import type { Look } from '../../look/look.js';
import type { SizeForm } from './size-form.js';

export type ChoiceName = 'first-click' | 'no-guess' | 'question-marks' | 'theme';

/** A row of the size dialog with a few options. */
export interface Choice {
  readonly name: ChoiceName;
  readonly label: string;
  readonly options: readonly string[];
  /** An index into the options, or -1 for none. */
  readonly chosen: number;
  /** Shown while it has the focus. */
  readonly explanation: string;
  choose(index: number): void;
}

const OFF_ON = ['off', 'on'];
const NO_GUESS = [...OFF_ON, ...gradeNames];

/** The choices as they stand now. */
export function choicesOf(form: SizeForm, store: Store, look: Look): Choice[] {
  const { firstClick, noGuess, grade } = form.settings;
  const theme: Choice = {
    name: 'theme',
    label: 'Theme',
    options: themeNames,
    chosen: look.colours === 'palette' ? themeNames.indexOf(look.themeName) : -1,
    explanation: 'The colours of the board.',
    choose: (index) => {
      look.chosenTheme = themeNames[index];
      store.remember({ theme: look.chosenTheme });
    },
  };
  return [
    {
      name: 'first-click',
      label: 'First click',
      options: firstClickRules,
      chosen: firstClickRules.indexOf(firstClick),
      explanation: FIRST_CLICK_MEANINGS[firstClick],
      choose: (index) => {
        form.firstClick = firstClickRules[index];
        form.noGuess &&= form.firstClick === 'opening';
      },
    },
    {
      name: 'no-guess',
      label: 'No-guess',
      options: NO_GUESS,
      chosen: grade ? NO_GUESS.indexOf(grade) : Number(noGuess),
      explanation: grade
        ? describeGrade(grade)
        : 'With no-guess on, logic alone clears the board. A grade also says how hard that will be.',
      choose: (index) => {
        form.noGuess = index > 0;
        form.grade = gradeNames.find((name) => name === NO_GUESS[index]);
      },
    },
    {
      name: 'question-marks',
      label: '? marks',
      options: OFF_ON,
      chosen: Number(store.preferences.questionMarks ?? false),
      explanation:
        'With these on, flagging a flag turns it into a question mark, for a cell you are unsure of.',
      choose: (index) => store.remember({ questionMarks: index === 1 }),
    },
    ...(look.hasThemes ? [theme] : []),
  ];
}
