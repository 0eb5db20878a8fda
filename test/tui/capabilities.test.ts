import { expect, test } from 'vitest';
import { capabilitiesOf, mouseReachesNode } from '../../src/tui/terminal/capabilities.js';

test.each([
  [{ TERM: 'linux-16color' }, 'basic', false],
  [{ TERM: 'screen.linux', COLORTERM: 'truecolor' }, 'basic', false],
  [{ TERM: 'linux-m' }, 'none', false],
  [{ TERM: 'xterm-88color' }, 'basic', true],
  [{ TERM: 'rxvt-unicode', COLORTERM: 'rxvt' }, 'basic', true],
  [{ TERM: 'rxvt-unicode-256color' }, 'palette', true],
  [{ TERM: 'screen.xterm-256color' }, 'palette', true],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 'palette', true],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 'none', true],
  [{ TERM: 'vt220' }, 'none', true],
])('%j has %s colours, unicode: %s', (env, colours, unicode) => {
  expect(capabilitiesOf({ LANG: 'C.UTF-8', ...env }, 'linux')).toMatchObject({ colours, unicode });
});

test.each([
  ['20.20.0', false],
  ['22.16.0', false],
  ['22.17.0', true],
  ['23.11.0', false],
  ['24.1.0', false],
  ['24.2.0', true],
  ['25.0.0', true],
])('Node %s has a mouse on Windows: %s', (version, hasMouse) => {
  expect([mouseReachesNode('win32', version), mouseReachesNode('linux', version)]).toEqual([hasMouse, true]);
});
