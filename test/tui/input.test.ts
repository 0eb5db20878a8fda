import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ButtonTracker } from '../../src/tui/terminal/read-input.js';
import { Tokenizer } from '../../src/tui/terminal/tokenizer.js';

const key = (name) => ({ type: 'key', key: name });
const button = (type, name, x, y) => ({ type, button: name, shift: false, x, y });
const bytesOf = (text) => Buffer.from(text, 'latin1');

const VOCABULARY = [
  ['q', [key('q')]],
  ['Q', [key('Q')]],
  ['\r', [key('enter')]],
  [' ', [key('space')]],
  ['\x03', [key('C-c')]],
  ['\x1b[A', [key('up')]],
  ['\x1bOB', [key('down')]],
  ['\x1bOM', [key('enter')]],
  ['\x1b[1;2C', [key('S-right')]],
  ['\x1b[Z', [key('S-tab')]],
  ['\x1b[1~', [key('home')]],
  ['\x1b[6~', [key('pagedown')]],
  ['\x1bf', [key('S-right')]],
  ['\xd0\xb0', [key('а')]],
  ['\xef\xbc\x98', [key('8')]],
  ['\xd0q', [key('q')]],
  ['\x1b[7$', [key('home')]],
  ['\x1b[?1;2c', [{ type: 'reply', to: 'last' }]],
  ['\x1b[5n', [{ type: 'status-request' }]],
  ['\x1b[1;3R', [{ type: 'reply', to: 'cursor', x: 2 }]],
  ['\x1b]11;rgb:ffff/ffff/dddd\x1b\\', [{ type: 'reply', to: 'background', isLight: true }]],
  ['\x1b]11;rgb:1e/1e/2e\x07', [{ type: 'reply', to: 'background', isLight: false }]],
  ['\x1bP>|kitty(0.26.5)\x1b\\', [{ type: 'reply', to: 'name', name: 'kitty(0.26.5)' }]],
  ['\x1b_Gi=31;OK\x1b\\', [{ type: 'reply', to: 'graphics', isOk: true }]],
  ['\x1b[6;20;9t', [{ type: 'reply', to: 'character-size', height: 20, width: 9 }]],
  ['\x1b_q', [key('q')]],
  ['\x1b]q', [key('q')]],
  ['\x1b[<35;3;4M', [{ type: 'hover', x: 2, y: 3 }]],
  ['\x1bn', [key('M-n')]],
  ['\x1b\r', [key('M-enter')]],
  ['\x1b\x1b[D', [key('S-left')]],
  ['\x1b\x03', [key('escape'), key('C-c')]],
  ['\x1b\x1b[<0;5;7M', [key('escape'), button('press', 'left', 4, 6)]],
  ['\x1b[<0;5;7M', [button('press', 'left', 4, 6)]],
  ['\x1b[<2;300;70m', [button('release', 'right', 299, 69)]],
  ['\x1b[<33;1;1M', [button('drag', 'middle', 0, 0)]],
  ['\x1b[<65;2;3M', [{ type: 'wheel', direction: 'down', x: 1, y: 2 }]],
  ['\x1b[<68;2;3M', [{ type: 'wheel', direction: 'left', x: 1, y: 2 }]],
  ['\x1b[M q\xff', [button('press', 'left', 80, 222)]],
  ['\x1b[M"\x00%', [button('press', 'right', -1, -1)]],
  ['\x1b[M#!!', [{ type: 'unnamed-release', x: 0, y: 0 }]],
  ['\x1b[200~q\r\x1b[20\x1b[A\x1b[201~', [{ type: 'paste', text: 'q\r\x1b[20\x1b[A' }]],
  ['\x1b[15~', [key('f5')]],
  ['\x1bOP', [key('f1')]],
  ['\x1b[[A', [key('f1')]],
  // The back button, F13, a focus report, and an emoji
  ...['\x1b[<128;1;1M', '\x1b[25~', '\x1b[I', '\xf0\x9f\x98\x80'].map((text) => [text, []]),
];

function tokensOf(bytes, cuts) {
  const tokenizer = new Tokenizer();
  const places = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return places.slice(1).flatMap((end, index) => tokenizer.push(bytes.subarray(places[index], end)));
}

describe('the tokenizer', () => {
  test('gives the same events wherever the stream is cut', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...VOCABULARY), { size: 'medium' }),
        fc.array(fc.nat(), { size: 'medium' }),
        (words, cuts) => {
          expect(tokensOf(bytesOf(words.map(([text]) => text).join('')), cuts)).toEqual(
            words.flatMap(([, tokens]) => tokens),
          );
        },
      ),
      { numRuns: 500 },
    );
  });

  test('reports a lone Esc after a short wait, and leaks no keys if a report follows late', () => {
    const tokenizer = new Tokenizer();
    expect([tokenizer.push(bytesOf('\x1b')), tokenizer.patienceMs]).toEqual([[], 50]);
    expect(tokenizer.timeOut()).toEqual([key('escape')]);
    expect(tokenizer.push(bytesOf('[<0;5;7M'))).toEqual([button('press', 'left', 4, 6)]);
    expect(tokenizer.patienceMs).toBeUndefined();
  });

  test('reports every Esc of a quick run', () => {
    const tokenizer = new Tokenizer();
    expect([...tokenizer.push(bytesOf('\x1b\x1b\x1b')), ...tokenizer.timeOut()]).toEqual(
      Array(3).fill(key('escape')),
    );
    expect(tokenizer.push(bytesOf('n'))).toEqual([key('n')]);
  });

  test('recovers from a broken sequence and from a paste that never ends', () => {
    const tokenizer = new Tokenizer();
    expect(tokenizer.push(bytesOf('\x1b[<0;5\x03'))).toEqual([key('C-c')]);
    expect([...tokenizer.push(bytesOf('\x1b[200~quit')), ...tokenizer.timeOut()]).toEqual([]);
    expect(tokenizer.push(bytesOf('f'))).toEqual([key('f')]);
  });
});

describe('the button tracker', () => {
  const click = [button('press', 'left', 1, 1), button('release', 'left', 1, 1)];
  const strayRelease = button('release', 'right', 2, 2);
  const completed = (inTmux, tokens, gapMs = 100) => {
    const tracker = new ButtonTracker(inTmux);
    return tokens.flatMap((token, index) => tracker.complete(token, index * gapMs));
  };

  test('names the button of a legacy release', () => {
    expect(
      completed(false, [button('press', 'right', 2, 2), { type: 'unnamed-release', x: 2, y: 2 }])[1],
    ).toEqual(strayRelease);
  });

  test('supplies the press that tmux drops just after a click', () => {
    expect(completed(true, [...click, strayRelease])).toEqual([
      ...click,
      button('press', 'right', 2, 2),
      strayRelease,
    ]);
  });

  test('takes a lone middle release for a click', () => {
    const release = button('release', 'middle', 2, 2);
    expect(completed(false, [release])).toEqual([button('press', 'middle', 2, 2), release]);
  });

  test('invents no press otherwise', () => {
    expect(completed(false, [...click, strayRelease])).toEqual(click);
    expect(completed(true, [...click, strayRelease], 5000)).toEqual(click);
    expect(completed(true, [strayRelease])).toEqual([]);
  });
});
