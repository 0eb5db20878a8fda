// These tables drive dispatch, the footers, the help screen and docs/reference/keys.md. An action has one meaning.

/** Actions that share a line of help, each with its keys, the main one first. */
export interface KeyGroup {
  readonly keys: Readonly<Record<string, readonly string[]>>;
  readonly help: string;
  /** Help gives the keys without a topic first. */
  readonly topic?: string;
}

export type KeyTable = readonly KeyGroup[];

type ActionsIn<Group> = Group extends KeyGroup ? keyof Group['keys'] & string : never;
export type ActionOf<Table extends KeyTable> = ActionsIn<Table[number]>;

const help = { keys: { help: ['?'] }, help: 'The rules and the keys' } as const;
const quit = { keys: { quit: ['q'] }, help: 'Quit; a game in progress is kept' } as const;
const statistics = { keys: { statistics: ['t'] }, help: 'Statistics and past games' } as const;
const nextStep = { keys: { 'next-step': ['g'] }, help: 'Go on to what the "Next" line offers' } as const;
const train = ['x'] as const;
const stepping = [
  { keys: { answer: ['a'] }, help: 'Go straight to the solution' },
  { keys: { 'step-back': ['b', 'backspace'] }, help: 'Back one step of an explanation' },
  { keys: { why: ['w'] }, help: 'Why is this cell safe, or a mine? Why was the game lost?' },
] as const;

/** The same on every screen, as in any terminal program. */
export const terminalKeys = [
  { keys: { interrupt: ['C-c'] }, help: 'Quit; a game in progress is kept' },
  { keys: { suspend: ['C-z'] }, help: 'Suspend, with the clock stopped' },
  { keys: { redraw: ['C-l'] }, help: 'Draw the screen again' },
] as const satisfies KeyTable;

function under<const Groups extends KeyTable>(topic: string, groups: Groups): Groups[number][] {
  return groups.map((group) => ({ ...group, topic }));
}

export const boardKeys = [
  {
    keys: {
      left: ['left', 'h', '4'],
      down: ['down', 'j', '2'],
      up: ['up', 'k', '8'],
      right: ['right', 'l', '6'],
    },
    help: 'Move the cursor; the digits are as on a keypad',
  },
  { keys: { open: ['enter', 'space', '5', 'begin'] }, help: 'Open a cell, or clear around a number' },
  { keys: { flag: ['f', '0', 'insert'] }, help: 'Place or remove a flag' },
  { keys: { hint: ['i'] }, help: 'Hint, a step at a time (the game then sets no record)' },
  { keys: { new: ['n', 'f2'] }, help: 'New game with the same settings' },
  { keys: { size: ['s'] }, help: 'Choose a size; again for the settings' },
  { keys: { pause: ['p'] }, help: 'Pause, or go on' },
  quit,
  ...under('Moving', [
    {
      keys: { 'up-left': ['7'], 'up-right': ['9'], 'down-left': ['1'], 'down-right': ['3'] },
      help: 'Move diagonally, as on a keypad',
    },
    {
      keys: {
        'jump-left': ['S-left', 'H'],
        'jump-down': ['S-down', 'J'],
        'jump-up': ['S-up', 'K'],
        'jump-right': ['S-right', 'L'],
      },
      help: 'Jump five cells',
    },
    {
      keys: { 'row-start': ['home'], 'row-end': ['end'], 'page-up': ['pageup'], 'page-down': ['pagedown'] },
      help: 'Jump to an end of the row, or by a page',
    },
    {
      keys: { 'next-number': ['tab'], 'previous-number': ['S-tab'] },
      help: 'Go to the next unfinished number nearby, or back',
    },
  ]),
  ...under('When you are stuck', [
    ...stepping,
    { keys: { 'play-proved': ['y'] }, help: 'Open and flag all that hints have proved' },
    { keys: { odds: ['o'] }, help: 'Odds of a mine, on or off (makes the game practice)' },
    { keys: { undo: ['u'] }, help: 'Undo, a fatal move too (makes the game practice)' },
    { keys: { dismiss: ['escape'] }, help: 'Close a hint or the odds, or stop a long wait' },
  ]),
  ...under('After a game', [
    nextStep,
    { keys: { retry: ['r'] }, help: 'Retry this board, as practice' },
    { keys: { review: ['v'] }, help: 'Review this game move by move' },
    { keys: { figures: ['d'] }, help: 'All of its figures, or only the time' },
    { keys: { copy: ['c'] }, help: "Copy the daily result or the board's ID" },
    { keys: { lesson: ['e'] }, help: 'The lesson that would have helped' },
    { keys: { train }, help: 'Try a blunder or needless guess again' },
  ]),
  ...under('More keys', [
    { keys: { 'flag-switch': ['m'] }, help: 'Click to flag, on or off' },
    { keys: { 'larger-tiles': ['+'], 'smaller-tiles': ['-'] }, help: 'Larger or smaller tiles' },
    statistics,
    help,
  ]),
] as const satisfies KeyTable;

export const mouseHelp: readonly (readonly [string, string])[] = [
  ['Left, right click', 'Open a cell; place or remove a flag'],
  ['Click on a number', 'Clear around it: left, middle, or both buttons'],
  ['Middle click', 'After a game, start another'],
  ['Wheel', 'Scroll a big board; sideways with Shift'],
];

export const dialogKeys = [
  { keys: { start: ['enter'] }, help: 'Start; after typing a height, go on to the width' },
  { keys: { 'next-field': ['tab', 'down'], 'previous-field': ['S-tab', 'up'] }, help: 'Move between fields' },
  {
    keys: { 'next-choice': ['right', 'space'], 'previous-choice': ['left'] },
    help: 'The same; in the settings, change a choice',
  },
  { keys: { 'erase-digit': ['backspace'] }, help: 'Erase a digit' },
  { keys: { 'erase-number': ['delete', 'C-u'] }, help: 'Erase the whole number' },
  { keys: { beginner: ['b'] }, help: 'Beginner: 9x9 with 10 mines' },
  { keys: { 'beginner-8x8': ['w'] }, help: '8x8 with 10 mines, as in the world ranking' },
  { keys: { intermediate: ['i'] }, help: 'Intermediate: 16x16 with 40 mines' },
  { keys: { expert: ['e'] }, help: 'Expert: 16x30 with 99 mines' },
  { keys: { fit: ['f'] }, help: "Fit the window, at Intermediate's density" },
  {
    keys: { 'usual-mines': ['u'] },
    help: "The usual count of mines for this size, at Intermediate's density",
  },
  { keys: { settings: ['s'] }, help: 'Settings: the rules, the theme and more' },
  { keys: { resume: ['r'] }, help: 'Resume the unfinished game' },
  { keys: { daily: ['d'] }, help: "Today's board, the same for everyone" },
  { keys: { train }, help: 'Trainer: the path, drills and puzzles' },
  nextStep,
  statistics,
  { keys: { back: ['escape'] }, help: 'Go back' },
  help,
  quit,
] as const satisfies KeyTable;

/** The settings use the dialog's keys. */
export const settingsMeanings = {
  'next-field': 'Move between the choices',
  'next-choice': 'Change the choice',
  start: 'Change it too',
  back: undefined,
  help: undefined,
  quit: undefined,
} as const;

export const reviewKeys = [
  { keys: { play: ['space', 'p'] }, help: 'Play or pause' },
  { keys: { 'next-move': ['right'], 'previous-move': ['left'] }, help: 'Step forwards or back' },
  { keys: { faster: ['up', '+'], slower: ['down', '-'] }, help: 'Play faster or slower' },
  { keys: { 'next-mistake': ['tab', 'n'], 'previous-mistake': ['S-tab'] }, help: 'Next or previous mistake' },
  { keys: { 'next-wait': ['z'] }, help: 'Next of the longest waits' },
  { keys: { 'next-waste': ['*'] }, help: 'Next wasted click' },
  { keys: { figures: ['d'] }, help: 'All the figures: par, and where the clicks and the time went' },
  { keys: { fewest: ['g'] }, help: 'Watch this board won in the fewest clicks' },
  {
    keys: { first: ['home'], last: ['end'], 'previous-page': ['pageup'], 'next-page': ['pagedown'] },
    help: 'Go to the start or the end, or by a tenth',
  },
  { keys: { hint: ['i'] }, help: 'Explain this move, a step at each press' },
  ...stepping,
  { keys: { odds: ['o'] }, help: 'Odds at this moment, on or off' },
  {
    keys: { left: ['h'], down: ['j'], up: ['k'], right: ['l'] },
    help: "Move the cursor, to read a cell's odds",
  },
  {
    keys: { 'jump-left': ['H'], 'jump-down': ['J'], 'jump-up': ['K'], 'jump-right': ['L'] },
    help: 'Jump five cells',
  },
  { keys: { 'take-over': ['enter'] }, help: 'Take over and play on from here, as practice' },
  { keys: { race: ['r'] }, help: 'Race this game on its own board, as practice' },
  { keys: { back: ['escape'] }, help: 'Go back, or stop a long wait' },
  help,
  quit,
] as const satisfies KeyTable;

export const statisticsKeys = [
  {
    keys: {
      overview: ['0'],
      games: ['1'],
      progress: ['2'],
      best: ['3'],
      skills: ['4'],
      calendar: ['5'],
      pace: ['6'],
    },
    help: 'The overview, games, charts, best times, skills, the daily calendar, or pace',
  },
  { keys: { 'next-view': ['space'] }, help: 'The next of those' },
  {
    keys: { 'next-settings': ['right', 'l', 'tab'], 'previous-settings': ['left', 'h', 'S-tab'] },
    help: 'Next or previous size of board, or month',
  },
  { keys: { next: ['down', 'j'], previous: ['up', 'k'] }, help: 'Choose a game or a day, or scroll' },
  {
    keys: { first: ['home'], last: ['end'], 'previous-page': ['pageup'], 'next-page': ['pagedown'] },
    help: 'Jump to an end of the list, or by a page',
  },
  { keys: { rules: ['#'] }, help: 'Show the games under one set of rules, or under all' },
  { keys: { result: ['/'] }, help: 'List all games, only wins, or only losses' },
  { keys: { period: ['@'] }, help: 'Narrow the list and the charts to recent days, or to a year' },
  { keys: { order: ['>'] }, help: 'Order the list by another figure' },
  { keys: { review: ['enter', 'v'] }, help: "Review the chosen game, or play the day's board" },
  { keys: { resume: ['r'] }, help: 'Resume it, if it is unfinished' },
  { keys: { mine: ['='] }, help: "Say that this person's replays are yours, or take that back" },
  { keys: { train }, help: 'Drill your weakest technique' },
  { keys: { back: ['escape', 't'] }, help: 'Go back' },
  help,
  quit,
] as const satisfies KeyTable;

export const trainerKeys = [
  { keys: { next: ['down', 'j', 'tab'], previous: ['up', 'k', 'S-tab'] }, help: 'Choose' },
  { keys: { first: ['home'], last: ['end'] }, help: 'Jump to an end of the list' },
  { keys: { start: ['enter', 'space'] }, help: 'Start it; after a set, start another' },
  { keys: { train }, help: 'Train what is due; after a set, what you missed most' },
  { keys: { 'next-lesson': ['g', 'n'] }, help: nextStep.help },
  { keys: { back: ['escape'] }, help: 'Go back' },
  help,
  quit,
] as const satisfies KeyTable;

/** What the board's actions mean in a lesson or a drill, which use the board's keys for them. */
export const exerciseMeanings = {
  left: undefined,
  'up-left': undefined,
  'jump-left': undefined,
  'next-number': undefined,
  open: 'Open a cell that must be safe; afterwards, go on',
  flag: 'Flag a cell that must be a mine',
  'flag-switch': undefined,
  hint: 'Where to look; again for the solution, a step at a time',
  answer: 'Show the solution',
  'step-back': undefined,
  new: 'Skip',
  'larger-tiles': undefined,
  dismiss: 'End the set, or go back',
  help: undefined,
  quit: undefined,
} as const;

export const helpKeys = [
  { keys: { next: ['down', 'j', 'right'], previous: ['up', 'k', 'left'] }, help: 'Turn the page' },
  {
    keys: { first: ['home'], last: ['end'], 'previous-page': ['pageup'], 'next-page': ['pagedown'] },
    help: 'Jump to an end, or by a page',
  },
  { keys: { back: ['escape', '?', 'enter', 'space'] }, help: 'Go back' },
  quit,
] as const satisfies KeyTable;

export const offerKeys = [
  { keys: { accept: ['enter', 'y'] }, help: 'Play the board that is offered' },
  { keys: { size: ['s'] }, help: 'Choose another size' },
  { keys: { back: ['escape', 'n'] }, help: 'Go back' },
  quit,
] as const satisfies KeyTable;
