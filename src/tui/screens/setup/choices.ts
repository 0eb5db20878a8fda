import { ruleNames, ruleTable, valueIn } from '../../../game/rules.js';
import type { NextRules } from '../../../session/next-rules.js';
import { MOVES_WORTH_KEEPING } from '../../../statistics/statistics.js';
import { themeNames, tileKinds } from '../../../storage/preferences.js';
import type { Store } from '../../../storage/store.js';
import type { Look } from '../../look/look.js';

/** A row of the settings, with a few options. */
export interface Choice {
  readonly label: string;
  readonly options: readonly string[];
  /** An index into the options, or -1 for none. */
  readonly chosen: number;
  readonly sentence: string;
  choose(index: number): void;
}

const OFF_ON = ['off', 'on'];

export interface ChoiceGroup {
  readonly title: string;
  readonly choices: readonly Choice[];
}

/** The choices as they stand now: the rules of the next game, and then those that hold at once. */
export function choicesOf(rules: NextRules, store: Store, look: Look): ChoiceGroup[] {
  return [
    { title: 'Rules of the next game', choices: ruleChoices(rules) },
    { title: 'Play', choices: habitChoices(store) },
    { title: 'Look', choices: lookChoices(store, look) },
  ].filter(({ choices }) => choices.length > 0);
}

export function stepChoice({ choose, chosen, options }: Choice, step: number): void {
  choose((chosen + step + options.length) % options.length);
}

function ruleChoices(rules: NextRules): Choice[] {
  return ruleNames.map((name) => {
    const { label, values } = ruleTable[name];
    const chosen = valueIn(rules.current, name);
    return {
      label,
      options: values.map(({ word }) => word),
      chosen: values.indexOf(chosen),
      sentence: chosen.sentence,
      choose: (index) => rules.choose(name, values[index]),
    };
  });
}

function habitChoices(store: Store): Choice[] {
  const { questionMarks, confirmNew = true, fullFigures } = store.preferences;
  const marks = onOrOff(
    'Question marks',
    'Flagging a flag turns it into a ?, for a cell that you are unsure of.',
    questionMarks,
    (isOn) => store.choose({ questionMarks: isOn }),
  );
  const asking = onOrOff(
    'Ask before new',
    `After ${MOVES_WORTH_KEEPING} moves, leaving a game for a new one takes a second press.`,
    confirmNew,
    (isOn) => store.choose({ confirmNew: isOn }),
  );
  const figures = onOrOff(
    'Full figures',
    'A result also gives your speed, your clicks and the fewest that win.',
    fullFigures,
    (isOn) => store.choose({ fullFigures: isOn }),
  );
  return [marks, asking, figures];
}

function lookChoices(store: Store, look: Look): Choice[] {
  const fading = onOrOff(
    'Fade numbers',
    'Greys a number once all the cells around it are open or flagged.',
    store.preferences.fadeNumbers,
    (isOn) => store.choose({ fadeNumbers: isOn }),
  );
  const motion = onOrOff(
    'Motion',
    'Colour ripples over an opening, a loss and a win.',
    look.wantsMotion,
    (isOn) => {
      look.wantsMotion = isOn;
      store.choose({ motion: isOn });
    },
  );
  const tiles: Choice = {
    label: 'Tiles',
    options: tileKinds,
    chosen: tileKinds.indexOf(look.tiles),
    sentence: 'Auto draws pictures in kitty, Ghostty and Konsole, and characters elsewhere.',
    choose: (index) => {
      look.tiles = tileKinds[index];
      store.choose({ tiles: look.tiles });
    },
  };
  const theme: Choice = {
    label: 'Theme',
    options: themeNames,
    chosen: look.colours === 'palette' ? themeNames.indexOf(look.themeName) : -1,
    sentence: 'The colours of the board.',
    choose: (index) => {
      look.chosenTheme = themeNames[index];
      store.choose({ theme: look.chosenTheme });
    },
  };
  return [
    ...(look.colours === 'none' ? [] : [fading]),
    ...(look.hasHalfBlocks ? [motion, tiles] : []),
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
