import { lstatSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/game/input-error.js';
import { defaultSettings, levels } from '../../src/game/settings.js';
import { foldersFor } from '../../src/storage/folders.js';
import { loadPreferences, savePreferences } from '../../src/storage/preferences.js';
import { Store } from '../../src/storage/store.js';
import { scratchFile } from '../support/scratch.js';
import { hasUnixShell } from '../support/unix.js';

function load(contents) {
  const problems = [];
  const preferences = loadPreferences(scratchFile('preferences.json', contents), (text) =>
    problems.push(text),
  );
  return { preferences, problems };
}

function saved(contents, ...changes) {
  const path = scratchFile('preferences.json', contents);
  for (const change of changes) savePreferences(path, change);
  return readFileSync(path, 'utf8');
}

const sized = (height, width, rest) => ({ settings: { ...defaultSettings, height, width, ...rest } });

test.each([
  ['{"theme":"Dark"}', { theme: 'dark' }],
  ['{"Theme":" LIGHT "}', { theme: 'light' }],
  ['{"questionMarks":"true","hasWon":"Off"}', { questionMarks: true, hasWon: false }],
  ['{"theme":"light",}', { theme: 'light' }],
  ['// mine\n{"theme":/* for now */"light"}', { theme: 'light' }],
  ['{"settings":{"height":"16","width":30}}', sized(16, 30)],
  ['{"settings":{"height":3,"width":3}}', sized(3, 3, { mines: 8 })],
  ['{"settings":{"grade":"Hard"}}', sized(10, 10, { grade: 'hard' })],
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
  ['"settings":{"height":1.5,"width":7}', sized(10, 7), 'settings.height on line 2'],
  ['"settings":{"width":7,"mines":70}', sized(10, 7), 'a whole number from 0 to 69.'],
  [
    '"theme":"dark",\n"theme":"light"',
    { theme: 'light' },
    'theme on line 2 of the preferences: it is given again',
  ],
])('%s is named, and costs nothing else', (field, rest, message) => {
  expect(load(`{\n${field},\n"hasWon":true}`)).toEqual({
    preferences: { hasWon: true, ...rest },
    problems: [expect.stringContaining(message)],
  });
});

test.each([
  ['{\n"hasWon":true\n"x":1}', 'Line 2: a comma is missing.'],
  ['{"hasWon":true,\n"theme":dark}', 'Line 2: names and words need plain "double quotes".'],
  ['{"hasWon":true,\n\u201ctheme\u201d:"dark"}', 'Line 2: names and words need plain "double quotes".'],
  ['{"hasWon":true', 'Line 1: a } is missing.'],
  ['{"hasWon":true}\n{"theme":"dark"}', 'Line 2: there is more after the closing }.'],
  [Buffer.from('{"hasWon":true}\n// caf\xe9', 'latin1'), 'Line 2: this is not UTF-8.'],
])('a slip is named, the rest is read, and the file is left alone: %#', (contents, message) => {
  const { preferences, problems } = load(contents);
  expect([preferences, problems]).toEqual([{ hasWon: true }, [expect.stringContaining(message)]]);
  expect(problems[0]).not.toMatch(/remove|delete/);
  expect(saved(contents, { theme: 'light' })).toBe(String(contents));
});

test.each([
  ['"keys":{}', 'Line 1: it must start with {.'],
  ['['.repeat(100_000), 'It is nested too deeply.'],
])('what is no object is named and left alone: %#', (contents, message) => {
  expect(load(contents)).toEqual({ preferences: {}, problems: [expect.stringContaining(message)] });
  expect(saved(contents, { theme: 'light' })).toBe(contents);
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
      .replace('"width": 16', '"width": 30')
      .replace('40', '99')
      .replace('"grade": "hard",', '')
      .replace('true // for now', 'false, // for now\n    "guesses": "normal",\n    "quickNumbers": false')
      .replace('"tile": { "width": 2, "scrolls": false },', '"hasWon": true');
    const changes = { theme: 'light', settings: { ...defaultSettings, ...levels.expert }, tile: undefined };
    const text = saved(EDITED.replaceAll('\n', lineEnd), changes, { hasWon: true });
    expect(text).toBe(expected.replaceAll('\n', lineEnd));
  });

  test('writes a new file as plain JSON', () => {
    const changes = { theme: 'light', settings: defaultSettings };
    const graded = { settings: { ...defaultSettings, grade: 'easy' }, tile: { width: 2, scrolls: true } };
    const text = saved('', changes, graded, { ...changes, tile: undefined });
    expect(text).toBe(`${JSON.stringify({ format: 1, ...changes }, (_, value) => value ?? undefined, 2)}\n`);
  });

  test('of any choices reads back, and keeps every comment and unknown field', () => {
    const side = fc.integer({ min: 4, max: 30 });
    const settings = fc.record({
      height: side,
      width: side,
      mines: fc.integer({ min: 1, max: 15 }),
      firstClick: fc.constantFrom('opening', 'any'),
      noGuess: fc.boolean(),
      grade: fc.constantFrom(null, 'easy'),
      guesses: fc.constantFrom('normal', 'strict'),
      quickNumbers: fc.boolean(),
    });
    const tile = fc.option(fc.record({ width: side, scrolls: fc.boolean() }), { nil: undefined, freq: 2 });
    const choices = fc.array(fc.record({ settings, tile }), { minLength: 1, maxLength: 3 });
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
  store.remember({ theme: 'light', questionMarks: true });
  expect([store.preferences.theme, store.notices]).toEqual([
    'light',
    [expect.stringContaining('Cannot save')],
  ]);
  rmSync(obstacle);
  store.remember({ theme: 'classic' });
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
