import type { Button } from '../../game/mouse.js';
import { toHalfWidth } from '../../input/text.js';
import type { KeyEvent, Point, Token, WheelEvent } from './input-events.js';

type Names = Readonly<Record<string, string | undefined>>;

const KEYS_BY_FINAL: Names = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  // The middle of the keypad without Num Lock, in xterm and on the Linux console
  E: 'begin',
  G: 'begin',
  H: 'home',
  F: 'end',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'S-tab',
  // rxvt's shifted arrows
  a: 'S-up',
  b: 'S-down',
  c: 'S-right',
  d: 'S-left',
};
const KEYS_BY_NUMBER: Names = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, nth) => [code, `f${nth + 1}`]),
  ),
};
const CONTROL_KEYS: Names = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  32: 'space',
  127: 'backspace',
};

/** Terminal.app and Ghostty send Alt+f and Alt+b for Option+Right and Left. */
const ALT_JUMPS: ReadonlyMap<string, string> = new Map([
  ['f', 'S-right'],
  ['b', 'S-left'],
  ['up', 'S-up'],
  ['down', 'S-down'],
  ['left', 'S-left'],
  ['right', 'S-right'],
]);

const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
const WHEEL_DIRECTIONS: readonly WheelEvent['direction'][] = ['up', 'down', 'left', 'right'];
const SHIFT = 4;
const CONTROL = 16;
const MOTION = 32;
const WHEEL = 64;
const EXTRA_BUTTONS = 128;
/** Caps Lock and Num Lock, among the modifiers of a key in kitty's keyboard mode. */
const LOCKS = 64 | 128;
const LEGACY_OFFSET = 32;

export function key(name: string): KeyEvent {
  return { type: 'key', key: name };
}

export function decodeByte(code: number): KeyEvent {
  const name = CONTROL_KEYS[code];
  if (name) return key(name);
  return key(code < 32 ? `C-${String.fromCharCode(code + 96)}` : String.fromCharCode(code));
}

/** How many bytes the character that these begin has. */
export function utf8Length(bytes: string): number {
  return Math.clz32(~(bytes.charCodeAt(0) << 24));
}

/** A whole UTF-8 character. Nothing for one that no keyboard layout has, such as an emoji. */
export function decodeCharacter(bytes: string): KeyEvent | undefined {
  const character = toHalfWidth(Buffer.from(bytes, 'latin1').toString());
  if ((character.length > 1 && !/\p{L}/u.test(character)) || character === '\ufffd') return undefined;
  return character === ' ' ? key('space') : key(character);
}

/** Decodes an Esc that this token follows in the same read, which usually means Alt. */
export function withAlt(token: Token | undefined): Token[] {
  if (!token) return [key('escape')];
  // Esc stays a key of its own before a click, and before Ctrl-C, which must always get through.
  if (token.type !== 'key' || token.key === 'escape' || token.key.startsWith('C-'))
    return [key('escape'), token];
  return [key(ALT_JUMPS.get(token.key) ?? `M-${token.key}`)];
}

/** `ESC [ parameters final`. Nothing for a sequence that means nothing here. */
export function decodeCsi(parameters: string, final: string): Token | undefined {
  const report = /^<(\d+);(-?\d+);(-?\d+)$/.exec(parameters);
  if (report && (final === 'M' || final === 'm')) {
    return decodeMouse(
      Number(report[1]),
      { x: Number(report[2]) - 1, y: Number(report[3]) - 1 },
      final === 'm',
    );
  }
  if (final === 'c' && parameters.startsWith('?')) return { type: 'reply', to: 'last' };
  if (final === 'n' && parameters === '5') return { type: 'status-request' };
  const pixels = final === 't' && /^6;(\d+);(\d+)$/.exec(parameters);
  if (pixels)
    return { type: 'reply', to: 'character-size', height: Number(pixels[1]), width: Number(pixels[2]) };
  const cursor = final === 'R' && /^\d+;(\d+)$/.exec(parameters);
  if (cursor) return { type: 'reply', to: 'cursor', x: Number(cursor[1]) - 1 };
  const numbers = /^(\d*)(?:;(\d+))?$/.exec(parameters);
  if (!numbers) return undefined;
  const [, number, modifiers = '1'] = numbers;
  if (final !== '~' && number !== '' && number !== '1') return undefined;
  const name = final === '~' ? KEYS_BY_NUMBER[number] : KEYS_BY_FINAL[final];
  if (!name) return undefined;
  // Some terminals keep Shift+arrow for themselves, so any modifier makes an arrow jump.
  const jumps = ((Number(modifiers) - 1) & ~LOCKS) > 0 && 'ABCD'.includes(final);
  return key(jumps ? `S-${name}` : name);
}

/** A reply that is a string, with the character after its Esc: the terminal's name, its graphics or its background. */
export function decodeString(text: string): Token | undefined {
  if (text.startsWith('P>|')) return { type: 'reply', to: 'name', name: text.slice(3) };
  if (text.startsWith('_G')) return { type: 'reply', to: 'graphics', isOk: text.endsWith(';OK') };
  const channels = /^\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i.exec(text)?.slice(1);
  if (!channels) return undefined;
  const [red, green, blue] = channels.map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return { type: 'reply', to: 'background', isLight: 0.3 * red + 0.59 * green + 0.11 * blue > 0.5 };
}

/** `ESC O final`, which arrows and the keypad send in application mode. */
export function decodeSs3(final: string): Token | undefined {
  return final === 'M' ? key('enter') : decodeCsi('', final);
}

/** `ESC [ [ letter`, as the Linux console sends F1 to F5. */
export function decodeConsoleKey(letter: string): Token | undefined {
  const nth = 'ABCDE'.indexOf(letter);
  return nth < 0 ? undefined : key(`f${nth + 1}`);
}

/** The three bytes after `ESC [ M`. Past column or row 223 they overflow, and the place is unknown. */
export function decodeLegacyMouse(bytes: string): Token | undefined {
  const [code, x, y] = Array.from(bytes, (byte) => byte.charCodeAt(0) - LEGACY_OFFSET);
  if (code < 0) return undefined;
  const point = x > 0 && y > 0 ? { x: x - 1, y: y - 1 } : { x: -1, y: -1 };
  return decodeMouse(code, point, false);
}

function decodeMouse(code: number, point: Point, released: boolean): Token | undefined {
  if (code >= EXTRA_BUTTONS) return undefined;
  const shift = (code & SHIFT) !== 0;
  if (code & WHEEL) {
    const sideways = shift ? 2 : 0;
    return released
      ? undefined
      : { type: 'wheel', direction: WHEEL_DIRECTIONS[(code & 3) | sideways], ...point };
  }
  const button = BUTTONS.at(code & 3);
  if (code & MOTION && !released)
    return button ? { type: 'drag', button, shift, ...point } : { type: 'hover', ...point };
  if (!button) return { type: 'unnamed-release', ...point };
  const event = { type: released ? 'release' : 'press', button, shift, ...point } as const;
  return code & CONTROL ? { ...event, control: true } : event;
}
