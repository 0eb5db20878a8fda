import { EventEmitter } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ButtonTracker, readInput } from '../../src/tui/terminal/read-input.js';
import { Tokenizer } from '../../src/tui/terminal/tokenizer.js';

const tokensOf = (text, tokenizer = new Tokenizer()) => tokenizer.push(Buffer.from(text, 'latin1'));
const key = (name) => ({ type: 'key', key: name });

test.each([
  ['backspace', ['\x7f', '\x08']],
  ['home', ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x1b[1;2H']],
  ['end', ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~', '\x1b[1;5F']],
  ['pageup', ['\x1b[5~', '\x1b[5;2~']],
  ['left', ['\x1b[D', '\x1bOD', '\x1b[1;1D', '\x1b[1;129D', '\x1b[1;65D']],
  ['begin', ['\x1b[E', '\x1bOE', '\x1b[G', '\x1b[1;129E']],
  ['insert', ['\x1b[2~']],
  // xterm, kitty, rxvt and the Linux console
  ['f2', ['\x1bOQ', '\x1b[Q', '\x1b[12~', '\x1b[[B']],
  ['f3', ['\x1bOR', '\x1b[13~']],
  ['f12', ['\x1b[24~']],
  // Shift, Ctrl, both, and rxvt's Shift
  ['S-left', ['\x1b[1;2D', '\x1b[1;5D', '\x1b[1;6D', '\x1b[1;130D', '\x1b[d']],
])('each way of sending %s is understood', (name, sequences) => {
  expect(sequences.map((text) => tokensOf(text))).toEqual(sequences.map(() => [key(name)]));
});

describe('mouse reports', () => {
  test('Shift is told from the other modifiers', () => {
    const shifts = [0, 4, 8, 16, 20].map((code) => tokensOf(`\x1b[<${code};1;1M`)[0].shift);
    expect(shifts).toEqual([false, true, false, false, true]);
  });

  test('a notch of the wheel scrolls once, even if its release is reported', () => {
    expect(tokensOf('\x1b[<64;2;3M\x1b[<64;2;3m')).toEqual([{ type: 'wheel', direction: 'up', x: 1, y: 2 }]);
  });

  test('a release outside the window still arrives', () => {
    expect(tokensOf('\x1b[<0;-3;-1m')).toMatchObject([{ type: 'release', button: 'left', x: -4, y: -2 }]);
  });

  test('a legacy report past row 223 has no place', () => {
    expect(tokensOf('\x1b[M %\x00')).toMatchObject([{ type: 'press', x: -1, y: -1 }]);
  });

  test('the rest of a report is awaited long enough for a slow link', () => {
    const tokenizer = new Tokenizer();
    tokensOf('\x1b[<0;5', tokenizer);
    expect(tokenizer.patienceMs).toBeGreaterThanOrEqual(1000);
  });
});

test.each(['q', 'O'])('%s typed a moment after Esc is that key alone', (letter) => {
  const tokenizer = new Tokenizer();
  tokensOf('\x1b', tokenizer);
  expect(tokenizer.timeOut()).toEqual([key('escape')]);
  expect(tokensOf(letter, tokenizer)).toEqual([key(letter)]);
});

describe('a paste', () => {
  const pasting = (text) => new Tokenizer().push(Buffer.from(`\x1b[200~${text}\x1b[201~f`));

  test('is read as UTF-8', () => {
    expect(pasting('9×9')).toEqual([{ type: 'paste', text: '9×9' }, key('f')]);
  });

  test('is cut to a thousand bytes, and the rest is not typed', () => {
    expect(pasting('q'.repeat(5000))).toEqual([{ type: 'paste', text: 'q'.repeat(1000) }, key('f')]);
  });
});

describe('the button tracker', () => {
  /** Events such as `press left`, 100 ms apart, in a terminal that drops presses. */
  function completed(events) {
    const tracker = new ButtonTracker(true);
    return events
      .split(', ')
      .flatMap((event, index) => {
        const [type, button] = event.split(' ');
        return tracker.complete({ type, button, shift: false, x: 1, y: 1 }, index * 100);
      })
      .map(({ type, button }) => `${type} ${button}`)
      .join(', ');
  }

  test('takes legacy releases as the latest press first, and drops a spare one', () => {
    expect(completed('press right, press left, unnamed-release, unnamed-release, unnamed-release')).toBe(
      'press right, press left, release left, release right',
    );
  });

  test.each([
    ['a Ctrl-click', '\x1b[<16;1;1M\x1b[<16;1;1m', 'right right'],
    ['one whose Ctrl comes up first', '\x1b[<16;1;1M\x1b[<32;2;1M\x1b[<0;2;1m', 'right right right'],
    ['a left click that Ctrl joins late', '\x1b[<0;1;1M\x1b[<16;1;1m', 'left left'],
    ['a legacy Ctrl-click and a plain one', '\x1b[M0!!\x1b[M3!!\x1b[M !!\x1b[M#!!', 'right right left left'],
    [
      'a Ctrl-click whose press tmux drops',
      '\x1b[<1;1;1M\x1b[<1;1;1m\x1b[<16;1;1m',
      'middle middle right right',
    ],
  ])('names the buttons of %s', (_, reports, buttons) => {
    const tracker = new ButtonTracker(true);
    const events = tokensOf(reports).flatMap((token) => tracker.complete(token, 0));
    expect(events.map(({ button }) => button).join(' ')).toBe(buttons);
  });

  test('makes no second click of a repeated release', () => {
    expect(completed('press left, release left, release left')).toBe('press left, release left');
  });

  test('supplies each dropped press when the buttons alternate quickly', () => {
    expect(completed('press left, release left, release right, release left')).toBe(
      'press left, release left, press right, release right, press left, release left',
    );
  });
});

test('the rest of a sequence that came while the program was busy makes no Esc of its start', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const input = new EventEmitter();
  const events = [];
  readInput(input, new Tokenizer(), false, (event) => events.push(event));
  input.emit('data', Buffer.from('\x1b'));
  vi.runAllTimers();
  input.emit('data', Buffer.from('[A'));
  await new Promise(setImmediate);
  expect(events).toEqual([key('up')]);
});
