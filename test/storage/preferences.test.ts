import { lstatSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultRules, ruleNames, ruleTable } from '../../src/game/rules.js';
import { levels } from '../../src/game/settings.js';
import { InputError } from '../../src/input/input-error.js';
import { foldersFor } from '../../src/storage/folders.js';
import { loadPreferences, savePreferences } from '../../src/storage/preferences.js';
import { Store } from '../../src/storage/store.js';
import { folderWith, scratchFile } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

function load(contents) {
  const problems = [];
  const { preferences } = loadPreferences(scratchFile('preferences.json', contents), (text) =>
    problems.push(text),
  );
  return { preferences, problems };
}

function saved(contents, ...changes) {
  const path = scratchFile('preferences.json', contents);
  for (const change of changes) savePreferences(path, change);
  return readFileSync(path, 'utf8');
}

function refused(contents) {
  const path = scratchFile('preferences.json', contents);
  expect(() => savePreferences(path, { theme: 'light' })).toThrow(InputError);
  return readFileSync(path, 'utf8');
}

const ruled = (rules) => ({ rules: { ...defaultRules, ...rules } });

test.each([
  ['{"theme":"Dark"}', { theme: 'dark' }],
  ['{"Theme":" LIGHT "}', { theme: 'light' }],
  ['{"questionMarks":"true","confirmNew":"Off"}', { questionMarks: true, confirmNew: false }],
  ['{"theme":"light",}', { theme: 'light' }],
  ['// mine\n{"theme":/* for now */"light"}', { theme: 'light' }],
  [
    '{"settings":{"quickNumbers":"Yes","Guesses":"STRICT"}}',
    ruled({ quickNumbers: true, guesses: 'strict' }),
  ],
  ['{"settings":{"height":9,"width":9,"mines":99}}', ruled({})],
  ['{"settings":{"grade":"Hard"}}', ruled({ grade: 'hard' })],
  ['{"tile":{"width":2},"theme":null}', { tile: { width: 2, scrolls: false } }],
  ['{"keys":{"board":{"flag":["x",],},},}', { keys: { board: { flag: ['x'] } } }],
  [Buffer.from('\ufeff{"theme":"light"}', 'utf16le'), { theme: 'light' }],
  ['\ufeff{"theme":"light"}', { theme: 'light' }],
  ['', {}],
])('what is clear is read without a word: %#', (contents, preferences) => {
  expect(load(contents)).toEqual({ preferences, problems: [] });
});

test.each([
  ['"theme":"solar"', {}, 'theme on line 2 of the preferences: it must be one of dark, light,'],
  ['"questionMarks":"maybe"', {}, 'questionMarks on line 2 of the preferences: it must be true or false.'],
  ['"settings":"big"', {}, 'settings on line 2 of the preferences: it must be an object.'],
  ['"settings":{"guesses":"kind","noGuess":true}', ruled({ noGuess: true }), 'settings.guesses on line 2'],
  [
    '"theme":"dark",\n"theme":"light"',
    { theme: 'light' },
    'theme on line 2 of the preferences: it is given again',
  ],
])('%s is named, and costs nothing else', (field, rest, message) => {
  expect(load(`{\n${field},\n"confirmNew":true}`)).toEqual({
    preferences: { confirmNew: true, ...rest },
    problems: [expect.stringContaining(message)],
  });
});

test.each([
  ['{\n"confirmNew":true\n"x":1}', 'Line 2: a comma is missing.'],
  ['{"confirmNew":true,\n"theme":dark}', 'Line 2: names and words need plain "double quotes".'],
  ['{"confirmNew":true,\n\u201ctheme\u201d:"dark"}', 'Line 2: names and words need plain "double quotes".'],
  ['{"confirmNew":true', 'Line 1: a } is missing.'],
  ['{"confirmNew":true}\n{"theme":"dark"}', 'Line 2: there is more after the closing }.'],
  [Buffer.from('{"confirmNew":true}\n// caf\xe9', 'latin1'), 'Line 2: this is not UTF-8.'],
])('a slip is named, the rest is read, and the file is left alone: %#', (contents, message) => {
  const { preferences, problems } = load(contents);
  expect([preferences, problems]).toEqual([{ confirmNew: true }, [expect.stringContaining(message)]]);
  expect(problems[0]).not.toMatch(/remove|delete/);
  expect(refused(contents)).toBe(String(contents));
});

test.each([
  ['"keys":{}', 'Line 1: it must start with {.'],
  ['['.repeat(100_000), 'It is nested too deeply.'],
])('what is no object is named and left alone: %#', (contents, message) => {
  expect(load(contents)).toEqual({ preferences: {}, problems: [expect.stringContaining(message)] });
  expect(refused(contents)).toBe(contents);
});

describe('a save', () => {
  const EDITED = `// Mine.
{
  "format": 1,
  "Theme": "Dark", // at night
  "settings": {
    "height": "16",
    "width": 16,
    "mines": 40,
    "firstClick": "saef",
    "sound": [1, 2,], // unknown
    "grade": "hard", // too hard?
    "noGuess": true // for now
  },
  "tile": { "width": 2, "scrolls": false },
}
`;

  test.each(['\n', '\r\n'])('changes only the values that differ, with line ends of %j', (lineEnd) => {
    const expected = EDITED.replace('"Dark"', '"light"')
      .replace('"grade": "hard",', '')
      .replace('true', 'false')
      .replace('"tile": { "width": 2, "scrolls": false },', '"confirmNew": true');
    const changes = {
      theme: 'light',
      rules: { firstClick: 'opening', noGuess: false, grade: null },
      tile: undefined,
    };
    const text = saved(EDITED.replaceAll('\n', lineEnd), changes, { confirmNew: true });
    expect(text).toBe(expected.replaceAll('\n', lineEnd));
  });

  test('writes a new file as plain JSON', () => {
    const graded = { rules: { noGuess: true, grade: 'easy' }, tile: { width: 2, scrolls: true } };
    const text = saved('', { theme: 'light' }, graded, { rules: { grade: null }, tile: undefined });
    expect(text).toBe(
      `${JSON.stringify({ format: 1, theme: 'light', settings: { noGuess: true } }, null, 2)}\n`,
    );
  });

  test('of any choices reads back, and keeps every comment and unknown field', () => {
    const side = fc.integer({ min: 4, max: 30 });
    const valuesOf = (name) => fc.constantFrom(...ruleTable[name].values.map(({ value }) => value));
    const rules = fc.record(Object.fromEntries(ruleNames.map((name) => [name, valuesOf(name)])));
    const tile = fc.option(fc.record({ width: side, scrolls: fc.boolean() }), { nil: undefined, freq: 2 });
    const choices = fc.array(fc.record({ rules, tile }), { minLength: 1, maxLength: 3 });
    const tokens =
      '{ "settings" : { "grade" : "evil" , "own" : 7 , "mines" : 500 } , "tile" : { "width" : 2 } }';
    const gaps = fc.array(fc.constantFrom('', '\n', '/*,}*/', '//,}\n'), { minLength: 30, maxLength: 30 });
    const commentsIn = (text) => text.match(/\/[*/],}/g);
    const property = fc.property(gaps, choices, (gaps, choices) => {
      const before = tokens.split(' ').reduce((text, token, index) => text + gaps[index] + token, '');
      const after = saved(before, ...choices);
      expect(load(after)).toEqual({ preferences: choices.at(-1), problems: [] });
      expect(after).toContain('"own"');
      expect(commentsIn(after)).toEqual(commentsIn(before));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test.runIf(hasUnixShell)('follows a link, as to a folder of dotfiles', () => {
    const target = scratchFile('dotfile', '{}');
    symlinkSync(target, `${target}.link`);
    savePreferences(`${target}.link`, { theme: 'light' });
    expect(lstatSync(`${target}.link`).isSymbolicLink()).toBe(true);
    expect(JSON.parse(readFileSync(target, 'utf8')).theme).toBe('light');
  });
});

test('keys that this release does not know survive a save', () => {
  const path = scratchFile('preferences.json', '{"format":1,"theme":"dark","sound":{"volume":3}}');
  savePreferences(path, { theme: 'light' });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ format: 1, theme: 'light', sound: { volume: 3 } });
});

test('choices that cannot be saved hold for the run, and are saved in order once they can be', () => {
  const obstacle = scratchFile('home', 'a file where the folder should be');
  const store = new Store(foldersFor(obstacle));
  store.choose({ theme: 'light', questionMarks: true });
  expect([store.preferences.theme, store.notices]).toEqual([
    'light',
    [expect.stringContaining('Cannot save')],
  ]);
  rmSync(obstacle);
  store.choose({ theme: 'classic' });
  store.retry();
  expect(new Store(store.folders).preferences).toMatchObject({ theme: 'classic', questionMarks: true });
});

test('a write that could work waits for an earlier one to its file that cannot', () => {
  const store = new Store(foldersFor('unused'));
  const written = [];
  let isFull = true;
  const large = () => {
    if (isFull) throw new InputError('It is too large.');
    written.push('large');
  };
  for (const run of [large, () => written.push('small')])
    store.save({ kind: 'preferences', path: 'file', run });
  store.retry();
  isFull = false;
  store.retry();
  expect([written, store.unsaved('preferences')]).toEqual([['large', 'small'], []]);
});

describe('what the game remembers', () => {
  const storeWith = (files) => new Store(foldersFor(folderWith(files)));

  test.each([
    [1, levels.beginner, { firstClick: 'opening', noGuess: false }],
    [2, levels.beginner, { noGuess: true, grade: 'hard' }],
    [3, { height: 6, width: 6, mines: 7 }, { noGuess: false }],
  ])('is read from the preferences of release %i, beside the choices', (release, lastSize, rules) => {
    const sample = readFileSync(new URL(`format-${release}/preferences.json`, import.meta.url));
    const store = storeWith({ 'preferences.json': sample });
    expect([store.memory, store.preferences, store.notices]).toMatchObject([{ lastSize }, { rules }, []]);
  });

  test('goes in a file of its own, which then comes first', () => {
    const released =
      '{ "settings": { "height": 16, "width": 16 }, "tutorialOpened": true, "luckTips": 2 } // mine';
    const store = storeWith({ 'preferences.json': released });
    store.remember({ lastSize: levels.expert });
    expect(readFileSync(store.folders.preferencesFile, 'utf8')).toBe(released);
    expect(new Store(store.folders).memory).toEqual({ lastSize: levels.expert, tutorialOpened: true });
  });

  test('opens in format 1', () => {
    const sample = readFileSync(new URL('memory-1/memory.json', import.meta.url));
    const remembered = { lastSize: levels.expert, tutorialOpened: true };
    expect(storeWith({ 'memory.json': sample }).memory).toEqual(remembered);
  });

  test.each([
    ['{"format":1,"tutor', '{"format":1,"tutorialOpened":true}\n'],
    ['{"format":2}', '{"format":2}'],
  ])('is begun afresh if damaged, and left alone if newer: %s', (before, after) => {
    const store = storeWith({ 'memory.json': before });
    store.remember({ tutorialOpened: true });
    expect([readFileSync(store.folders.memoryFile, 'utf8'), store.notices]).toEqual([after, []]);
  });
});
