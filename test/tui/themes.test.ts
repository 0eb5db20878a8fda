import { describe, expect, test } from 'vitest';
import { Look } from '../../src/tui/look/look.js';
import { basicTheme, paletteThemes } from '../../src/tui/look/themes.js';
import { capabilitiesOf } from '../../src/tui/terminal/capabilities.js';
import { faceOf } from '../../src/tui/widgets/grid/cell-face.js';
import { oddsLabel } from '../../src/wording/odds.js';
import { contrast } from '../support/palette.js';

const lowestContrast = (styles) => Math.min(...styles.map(({ fg, bg }) => contrast(fg, bg)));

describe.each([...Object.entries(paletteThemes), ['16-colour', basicTheme]])(
  'the %s theme',
  (name, theme) => {
    test('has legible numbers, each in its own colour', () => {
      const numbers = theme.numbers.slice(1);
      // xterm's brightest blue reaches only 4.4 on black.
      expect(lowestContrast(numbers)).toBeGreaterThanOrEqual(name === '16-colour' ? 4.4 : 4.5);
      expect(new Set(numbers.map(({ fg }) => fg)).size).toBe(8);
    });

    test('has legible marks, odds and highlights', () => {
      const { flag, mine, exploded, wrongFlag, cursor, safe, danger, cited, bar, field, selected, odds } =
        theme;
      expect(
        lowestContrast([
          flag,
          mine,
          exploded,
          wrongFlag,
          cursor,
          safe,
          danger,
          cited,
          bar,
          field,
          selected,
          ...odds,
        ]),
      ).toBeGreaterThanOrEqual(4);
      expect(lowestContrast(theme.faintOdds)).toBeGreaterThanOrEqual(2.5);
    });

    test('sets covered cells apart from open ones', () => {
      expect(
        lowestContrast(theme.covered.map(({ bg }) => ({ fg: bg, bg: theme.numbers[0].bg }))),
      ).toBeGreaterThanOrEqual(1.5);
    });
  },
);

test.each([true, false])(
  'without colour every state has its own glyph, under the cursor too (unicode: %s)',
  (unicode) => {
    const look = new Look({ colours: 'none', unicode }, 'dark');
    const views = [
      'covered',
      'flag',
      'question',
      'mine',
      'exploded',
      'wrong-flag',
      0,
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      8,
    ];
    const faces = (hasCursor) => views.map((view) => faceOf({ view, shade: 0, hasCursor }, look));
    expect(new Set(faces(false).map(({ text }) => text)).size).toBe(views.length);
    expect(faces(true).map(({ text, style }) => [text, style.inverse])).toEqual(
      faces(false).map(({ text }) => [text, true]),
    );
  },
);

test('certain odds look different from nearly certain ones', () => {
  expect([0, 1e-9, 0.07, 0.5, 0.9999, 1].map(oddsLabel)).toEqual(['ok', '<1', '07', '50', '99', '**']);
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, false],
  [{ LANG: 'C', LC_CTYPE: 'de_DE.utf8' }, true],
  [{}, false],
])('the locale %j means unicode: %s', (env, unicode) => {
  expect(capabilitiesOf(env, 'linux').unicode).toBe(unicode);
});
