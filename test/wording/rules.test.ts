import { expect, test } from 'vitest';
import { defaultSettings } from '../../src/game/settings.js';
import { sumUpRules } from '../../src/wording/rules.js';

test.each([
  [{}, 'The first click opens an area'],
  [{ noGuess: true, grade: 'hard' }, 'No guessing needed, hard'],
  [{ guesses: 'forgiving', quickNumbers: true }, 'Forgiving guesses, quick numbers'],
  [{ noGuess: true, guesses: 'strict', quickNumbers: true }, 'No-guess, strict guesses, quick numbers'],
])('the rules %o are summed up in few words', (rules, summary) => {
  expect(sumUpRules({ ...defaultSettings, ...rules })).toBe(summary);
});
