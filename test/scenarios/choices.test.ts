import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { smallBoard } from '../support/boards.js';
import { midday } from '../support/clock.js';
import { homeWithRankedGame, MINE } from '../support/front-ends.js';
import { launch } from '../support/player.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';

const DEFAULTS = {
  firstClick: 'opening',
  noGuess: false,
  grade: null,
  guesses: 'normal',
  quickNumbers: false,
};
const ORDINARY = { noGuess: false, grade: null };
const EASY = { firstClick: 'opening', noGuess: true, grade: 'easy' };

/** A row of the settings, a word in it, the option that says the same, and what that means. */
const CHOICES = [
  ['First click', 'opening', '--first-click opening', { firstClick: 'opening' }],
  ['First click', 'safe', '--first-click safe', { firstClick: 'safe', ...ORDINARY }],
  ['No-guess', 'on', '--no-guess', { firstClick: 'opening', noGuess: true }],
  ['No-guess', 'off', '--ordinary', ORDINARY],
  ['Grade', 'easy', '--grade easy', EASY],
  ['Grade', 'none', '--grade none', { grade: null }],
  ['Guesses', 'forgiving', '--guesses forgiving', { guesses: 'forgiving' }],
  ['Guesses', 'normal', '--guesses normal', { guesses: 'normal' }],
  ['Quick numbers', 'on', '--quick-numbers', { quickNumbers: true }],
  ['Quick numbers', 'off', '--no-quick-numbers', { quickNumbers: false }],
].map(([row, word, option, rules]) => ({ row, word, args: option.split(' '), rules }));

function namesOf({ firstClick, noGuess, grade, guesses, quickNumbers }) {
  return [
    firstClick !== 'opening' && `first click ${firstClick}`,
    noGuess && `no-guess${grade ? ` ${grade}` : ''}`,
    guesses !== 'normal' && `${guesses} guesses`,
    quickNumbers && 'quick numbers',
  ].filter(Boolean);
}

const rulesInTitle = (player) =>
  player.lines[0].match(/first click \w+|no-guess( easy)?|\w+ guesses|quick numbers/g) ?? [];

function savedRules(home) {
  const path = join(home, 'preferences.json');
  return { ...DEFAULTS, ...(existsSync(path) && JSON.parse(readFileSync(path, 'utf8')).settings) };
}

const homeWith = (settings) => folderWith({ 'preferences.json': JSON.stringify({ settings }) });

const REVEAL = 'reveal';

/** Esc and q would stop a no-guess deal that is still under way. */
function reveal(player) {
  player.press('enter');
  return player.waitFor(() => player.open > 0, 'an open cell');
}

/** One run of the program, beside what its player has chosen. Every step ends on the board. */
class Sitting {
  constructor(
    readonly player,
    public chosen,
    public options,
  ) {}

  async isNewGame(rules = { ...this.chosen, ...this.options }) {
    await this.player.settles();
    expect(rulesInTitle(this.player)).toEqual(namesOf(rules));
  }

  async choose({ row, word, rules }) {
    const { player } = this;
    player.press('s', 's');
    await player.reads(row);
    const y = player.lines.findIndex((line) => new RegExp(`^[│ >]+${row}  `).test(line));
    player.click({ x: player.lines[y].search(new RegExp(`\\b${word}\\b`)), y });
    player.press('escape', 'escape');
    this.chosen = { ...this.chosen, ...rules };
    this.options = Object.fromEntries(Object.entries(this.options).filter(([name]) => !(name in rules)));
  }

  async take(step) {
    const { player } = this;
    if (step.row) return this.choose(step);
    for (const key of step.keys) await (key === REVEAL ? reveal(player) : player.press(key));
    return step.isNew ? this.isNewGame() : player.settles();
  }
}

const STEPS = [
  { keys: ['n'], isNew: true },
  { keys: ['s', 'i', 'enter'], isNew: true },
  { keys: ['s', 'd'] },
  { keys: ['s', 'd', 'n'], isNew: true },
  { keys: ['s', 'e', 'enter', REVEAL, 'r'] },
  { keys: ['s', 'e', 'enter', REVEAL, 's', 'd', 's', 'r'] },
];

const STARTS = {
  dialog: async (open, option) => (await open(option, [], ['enter'])).isNewGame(),
  level: async (open, option) => (await open(option, ['--level', 'expert'])).isNewGame(),
  seed: async (open, option) =>
    (await open(option, ['--level', 'beginner', '--seed', '1'])).isNewGame({ ...DEFAULTS, ...option?.rules }),
  daily: (open) => open(undefined, ['daily']),
  async resume(open) {
    const { player } = await open(undefined, ['--level', 'expert', '--guesses', 'strict']);
    await reveal(player);
    await player.quit();
    await open(undefined, ['resume']);
  },
};

test('the saved choices are always the last that the player made, and each new game has them', async () => {
  const choice = fc.constantFrom(...CHOICES);
  const sitting = fc.record({
    start: fc.constantFrom(...Object.keys(STARTS)),
    option: fc.option(choice, { nil: undefined, freq: 2 }),
    steps: fc.array(fc.oneof(choice, fc.constantFrom(...STEPS)), { minLength: 3, maxLength: 10 }),
  });
  const property = fc.asyncProperty(fc.array(sitting, { minLength: 4, maxLength: 4 }), async (sittings) => {
    const home = scratchFolder();
    let current: Sitting | undefined;
    const open = async (option, args, keys = []) => {
      const player = await launch({
        home,
        args: [...args, ...(option?.args ?? [])],
        env: midday(),
        cols: 140,
        rows: 40,
      });
      player.press(...keys);
      current = new Sitting(player, current?.chosen ?? DEFAULTS, option?.rules ?? {});
      return current;
    };
    for (const { start, option, steps } of sittings) {
      await STARTS[start](open, option);
      for (const step of [...steps, STEPS[0]]) await current.take(step);
      expect(await current.player.quit()).toBe(0);
      expect(savedRules(home)).toEqual(current.chosen);
    }
  });
  await fc.assert(property, { numRuns: rounds(2, 25), endOnFailure: true });
});

test('plain mode takes the chosen rules at a terminal, and a pipe or a given board does not', async () => {
  const home = homeWith({ guesses: 'strict', quickNumbers: true, grade: 'easy' });
  const player = await launch({ home, args: ['--plain'] });
  player.type('16\r16\r8 8\rquit\r');
  await player.exits();
  expect(JSON.parse(run(['stats', '--json'], { home }).stdout).games).toMatchObject([
    { ...EASY, guesses: 'strict', quickNumbers: true },
  ]);

  // Under strict guesses a game on a pipe would end with its time.
  const { stdout } = run(['--height', '1', '--width', '2', '--mines', '1'], { home, input: '1 1\n' });
  expect(stdout).toMatch(/You Win!\n$/);
  const generated = (where) => run(['generate', '--seed', '1'], { home: where }).stdout;
  expect(generated(home)).toBe(generated(scratchFolder()));
  expect(rulesInTitle(await launch({ home, board: smallBoard }))).toEqual([]);
});

test('no-guess that an edited grade implied stays on when the grade is dropped', async () => {
  const home = homeWith({ grade: 'easy' });
  const player = await launch({ home });
  player.press('s', 'down', 'down', 'left');
  await player.quit();
  expect(savedRules(home)).toEqual({ ...DEFAULTS, noGuess: true });
});

test('one level after another is remembered whole, and writes no preference', async () => {
  const home = scratchFolder();
  for (const level of ['expert', 'beginner']) await (await launch({ home, args: ['--level', level] })).quit();
  const player = await launch({ home });
  await player.reads(/Height 9 .* Width 9 .* Mines 10 /);
  expect([player.shows('Ignored'), existsSync(join(home, 'preferences.json'))]).toEqual([false, false]);
});

test('the settings say that a broken file takes no choice, and save it once the file is mended', async () => {
  const broken = '{\n"theme": "dark"\n"fadeNumbers": true\n}';
  const home = folderWith({ 'preferences.json': broken });
  const change = async () => {
    const player = await launch({ home });
    player.press('s', 'right');
    await player.reads(/\[safe\].*Cannot save your choices.*Line 2: a comma is missing/);
    return player;
  };
  const first = await change();
  await first.quit();
  expect(first.shows('Your choices could not be saved.')).toBe(true);
  expect(readFileSync(join(home, 'preferences.json'), 'utf8')).toBe(broken);

  const second = await change();
  writeFileSync(join(home, 'preferences.json'), broken.replace('"dark"', '"dark",'));
  await second.waitFor(() => !second.shows('Cannot save'));
  expect(savedRules(home).firstClick).toBe('safe');
});

test('click to flag outlasts quitting, so a resumed game opens no mine by it', async () => {
  const home = homeWithRankedGame();
  const first = await launch({ home, args: ['resume'] });
  first.press('m');
  await first.quit();
  const player = await launch({ home, args: ['resume'] });
  player.press('p');
  await player.reads('Click to flag: on');
  player.click(MINE);
  await player.sees({ status: 'playing', mines: 2 });
});
