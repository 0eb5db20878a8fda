import { describe, expect, test } from 'vitest';
import { themeNames } from '../../src/storage/preferences.js';
import { Look } from '../../src/tui/look/look.js';
import { themeFor } from '../../src/tui/look/themes.js';
import { capabilitiesOf } from '../../src/tui/terminal/capabilities.js';
import { faceOf } from '../../src/tui/widgets/grid/cell-face.js';
import { TILES } from '../../src/tui/widgets/grid/tiles.js';
import { oddsLabel } from '../../src/wording/odds.js';
import { contrast } from '../support/palette.js';

const lowestContrast = (styles) => Math.min(...styles.map(({ fg, bg }) => contrast(fg, bg)));

describe.each([
  ...themeNames.map((name) => [name, themeFor(name, 'palette', 'unknown')]),
  ['16-colour', themeFor('dark', 'basic', 'unknown')],
])('the %s theme', (_, theme) => {
  const inBothShades = (styles) => styles.flatMap((style) => [style, theme.secondShades.get(style) ?? style]);

  test('has legible digits: each number in its own colour, under the cursor, and the odds', () => {
    const numbers = theme.numbers.slice(1);
    expect(
      lowestContrast([
        ...inBothShades(numbers),
        theme.cursor,
        ...Object.entries(theme.roles).flatMap(([role, style]) =>
          /^(number|area)/.test(role) ? [style] : [],
        ),
        ...theme.heat,
      ]),
    ).toBeGreaterThanOrEqual(4.5);
    expect(new Set(numbers.map(({ fg }) => fg)).size).toBe(8);
  });

  test('has legible marks and highlights', () => {
    const names = 'flag question mine exploded wrongFlag safe danger won lost field selected'.split(' ');
    expect(
      lowestContrast([...names.map((name) => theme[name]), ...Object.values(theme.roles)]),
    ).toBeGreaterThanOrEqual(4);
  });

  test('sets covered cells apart from open ones, and flags and mines by the colour of their tile', () => {
    const { covered, numbers, flag, mine } = theme;
    const pairs = inBothShades([covered]).flatMap(({ bg: fg }) =>
      inBothShades([numbers[0]]).map(({ bg }) => ({ fg, bg })),
    );
    expect(lowestContrast(pairs)).toBeGreaterThanOrEqual(1.5);
    expect(new Set([covered, numbers[0], flag, mine].map(({ bg }) => bg)).size).toBe(4);
  });
});

test.each([
  ['dark', [16, 234]],
  ['light', [231, 255]],
  ['unknown', [16, 231]],
])('the rulers and counters are legible on a %s background', (background, colours) => {
  const { muted, lit, bad } = themeFor('dark', 'palette', background);
  const coloured = [muted, lit, bad].filter(({ fg }) => fg !== undefined);
  expect(
    lowestContrast(coloured.flatMap(({ fg }) => colours.map((bg) => ({ fg, bg })))),
  ).toBeGreaterThanOrEqual(4.5);
});

test.each([true, false])(
  'without colour every state has its own glyph, under the cursor too (unicode: %s)',
  (unicode) => {
    const look = new Look({ colours: 'none', unicode }, 'dark');
    const views = ['covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag', ...Array(9).keys()];
    const faces = (hasCursor) => views.map((view) => faceOf({ view, hasCursor }, TILES[0], look));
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
