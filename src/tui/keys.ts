// These tables drive dispatch, the footers, the help screen and docs/keys.md.

export interface Binding<Action extends string = string> {
  readonly keys: readonly string[];
  /** How the keys are written for a player, where that differs from the first of them. */
  readonly label?: string;
  readonly action: Action;
  readonly help: string;
}

const ARROWS = ['up', 'down', 'left', 'right'];
const VI_KEYS = ['h', 'j', 'k', 'l'];

const help = { keys: ['?'], action: 'help', help: 'List the keys' } as const;
const quit = {
  keys: ['q'],
  label: 'q, Ctrl-C',
  action: 'quit',
  help: 'Quit; a game in progress is kept',
} as const;
const statistics = { keys: ['t'], action: 'statistics', help: 'Statistics and past games' } as const;
const back = { keys: ['escape'], label: 'Esc', action: 'back', help: 'Go back' } as const;

export const boardKeys = [
  { keys: [...ARROWS, ...VI_KEYS], label: 'Arrows, hjkl', action: 'move', help: 'Move the cursor' },
  {
    keys: ['S-up', 'S-down', 'S-left', 'S-right', 'H', 'J', 'K', 'L'],
    label: 'Shift+move',
    action: 'move',
    help: 'Jump five cells',
  },
  {
    keys: ['home', 'end', 'pageup', 'pagedown'],
    label: 'Home End PgUp PgDn',
    action: 'move',
    help: 'Jump to an end of the row, or by a page',
  },
  {
    keys: ['tab', 'S-tab'],
    label: 'Tab, Shift+Tab',
    action: 'unfinished',
    help: 'Next or previous unfinished number',
  },
  {
    keys: ['enter', 'space'],
    label: 'Enter, Space',
    action: 'open',
    help: 'Open a cell, or clear around a number',
  },
  { keys: ['f'], action: 'flag', help: 'Place or remove a flag' },
  { keys: ['m'], action: 'flag-switch', help: 'Switch the left button between opening and flagging' },
  { keys: ['i'], action: 'hint', help: 'Hint: a safe cell and why (makes the game practice)' },
  { keys: ['o'], action: 'odds', help: 'Odds of a mine, on or off (makes the game practice)' },
  { keys: ['u'], action: 'undo', help: 'Undo, a fatal move too (makes the game practice)' },
  {
    keys: ['escape'],
    label: 'Esc',
    action: 'dismiss',
    help: 'Stop long work, or put a hint or the odds away',
  },
  { keys: ['p'], action: 'pause', help: 'Pause, or go on' },
  { keys: ['n'], action: 'new', help: 'New game with the same settings' },
  { keys: ['r'], action: 'retry', help: 'Retry this board, as practice' },
  { keys: ['s'], action: 'size', help: 'Choose a size, rules and theme' },
  { keys: ['v'], action: 'review', help: 'Review this game move by move' },
  statistics,
  help,
  quit,
] as const satisfies readonly Binding[];

export const mouseHelp: readonly (readonly [string, string])[] = [
  ['Left, right click', 'Open a cell; place or remove a flag'],
  ['Click on a number', 'Clear around it: left, middle, or both buttons'],
  ['Wheel', 'Scroll a big board; sideways with Shift'],
];

export const dialogKeys = [
  { keys: ['enter'], label: 'Enter', action: 'start', help: 'Start the game' },
  {
    keys: ['tab', 'S-tab', 'up', 'down'],
    label: 'Tab, Up, Down',
    action: 'focus',
    help: 'Move between fields',
  },
  {
    keys: ['space', 'left', 'right'],
    label: 'Space, Left, Right',
    action: 'change',
    help: 'Change a choice, or move between the numbers',
  },
  {
    keys: ['backspace', 'delete', 'C-u'],
    label: 'Backspace, Delete',
    action: 'erase',
    help: 'Erase a digit, or the whole number',
  },
  { keys: ['b'], action: 'beginner', help: 'Beginner: 9x9 with 10 mines' },
  { keys: ['i'], action: 'intermediate', help: 'Intermediate: 16x16 with 40 mines' },
  { keys: ['e'], action: 'expert', help: 'Expert: 16x30 with 99 mines' },
  { keys: ['f'], action: 'fit', help: "Fit the terminal, at Intermediate's density" },
  { keys: ['c'], action: 'first-click', help: 'Change the first-click rule' },
  { keys: ['g'], action: 'no-guess', help: 'No-guess boards, on or off' },
  { keys: ['m'], action: 'theme', help: 'Change the theme' },
  { keys: ['r'], action: 'resume', help: 'Resume the unfinished game' },
  statistics,
  back,
  help,
  quit,
] as const satisfies readonly Binding[];

export const reviewKeys = [
  { keys: ['space', 'p'], label: 'Space, p', action: 'play', help: 'Play or pause' },
  { keys: ['right', 'left'], label: 'Right, Left', action: 'step', help: 'Step forwards or back' },
  { keys: ['up', 'down', '+', '-'], label: 'Up, Down', action: 'speed', help: 'Play faster or slower' },
  {
    keys: ['tab', 'S-tab', 'n'],
    label: 'Tab, Shift+Tab',
    action: 'mistake',
    help: 'Next or previous mistake',
  },
  {
    keys: ['home', 'end', 'pageup', 'pagedown'],
    label: 'Home End PgUp PgDn',
    action: 'seek',
    help: 'Go to the start or the end, or by a tenth',
  },
  { keys: ['i'], action: 'hint', help: 'Explain the move that was available' },
  { keys: ['o'], action: 'odds', help: 'Odds at this moment, on or off' },
  {
    keys: [...VI_KEYS, 'H', 'J', 'K', 'L'],
    label: 'hjkl',
    action: 'move',
    help: "Move the cursor, to read a cell's odds",
  },
  {
    keys: ['enter'],
    label: 'Enter',
    action: 'take-over',
    help: 'Take over and play on from here, as practice',
  },
  { ...back, help: 'Stop long work, or go back' },
  help,
  quit,
] as const satisfies readonly Binding[];

export const statisticsKeys = [
  {
    keys: ['right', 'left', 'l', 'h', 'tab', 'S-tab'],
    label: 'Right, Left',
    action: 'settings',
    help: 'Next or previous settings',
  },
  {
    keys: ['down', 'up', 'j', 'k', 'pageup', 'pagedown', 'home', 'end'],
    label: 'Down, Up',
    action: 'select',
    help: 'Choose a game; PgUp, PgDn, Home and End jump',
  },
  { keys: ['enter', 'v'], label: 'Enter, v', action: 'review', help: 'Review the chosen game' },
  { keys: ['r'], action: 'resume', help: 'Resume it, if it is unfinished' },
  { ...back, keys: ['escape', 't'] },
  help,
  quit,
] as const satisfies readonly Binding[];

export const helpKeys = [
  {
    keys: ['down', 'up', 'j', 'k', 'pageup', 'pagedown'],
    label: 'Down, Up',
    action: 'scroll',
    help: 'Scroll',
  },
  { ...back, keys: ['escape', '?', 'enter', 'space'] },
  quit,
] as const satisfies readonly Binding[];

export const offerKeys = [
  { keys: ['enter', 'y'], label: 'Enter, y', action: 'accept', help: 'Play an ordinary board' },
  { keys: ['s'], action: 'size', help: 'Choose another size' },
  { ...back, keys: ['escape', 'n'] },
  quit,
] as const satisfies readonly Binding[];

export type ActionOf<Table extends readonly Binding[]> = Table[number]['action'];

export function actionFor(bindings: readonly Binding[], key: string): string | undefined {
  return bindings.find(({ keys }) => keys.includes(key))?.action;
}

export function labelOf({ keys, label }: Binding): string {
  return label ?? keys[0];
}
