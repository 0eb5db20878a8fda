import type { Token } from './input-events.js';
import {
  decodeByte,
  decodeCharacter,
  decodeConsoleKey,
  decodeCsi,
  decodeLegacyMouse,
  decodeSs3,
  decodeString,
  key,
  utf8Length,
  withAlt,
} from './sequences.js';

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 1000;
const LONGEST_PARAMETERS = 40;
const STRING_START = /\]\d|P>|_G/;
const ESCAPE_WAIT_MS = 50;
const STALLED_WAIT_MS = 2000;

type State =
  | 'ground'
  | 'escape'
  /** After an Esc that was reported as a key, in case the rest of a sequence is only slow. */
  | 'late-escape'
  | 'utf-8'
  | 'csi'
  | 'ss3'
  /** In an OSC, DCS or APC, which are all text up to a terminator. */
  | 'string'
  /** After the Esc of the two bytes that end one. */
  | 'string-end'
  | 'function-key'
  | 'legacy-mouse'
  | 'paste';

/**
 * Cuts terminal input into keys, mouse reports and pastes, a byte at a time, so that where the reads
 * were split cannot matter. Blessed's own decoder takes one report a read and leaks split ones as keys.
 */
export class Tokenizer {
  private state: State = 'ground';
  private collected = '';
  private pasteEndMatched = 0;
  /** An Esc came straight before the sequence in hand: that is Alt if the sequence turns out to be a key. */
  private afterSpareEscape = false;
  private tokens: Token[] = [];

  /** How long to wait for more input before calling `timeOut`. Nothing if no input is pending. */
  get patienceMs(): number | undefined {
    if (this.state === 'ground') return undefined;
    return this.state === 'escape' ? ESCAPE_WAIT_MS : STALLED_WAIT_MS;
  }

  push(bytes: Uint8Array): Token[] {
    this.tokens = [];
    for (const byte of bytes) this.step(String.fromCharCode(byte));
    return this.tokens;
  }

  timeOut(): Token[] {
    const wasEscape = this.state === 'escape';
    this.tokens = [];
    this.finish(wasEscape ? key('escape') : undefined);
    if (wasEscape) this.enter('late-escape');
    return this.tokens;
  }

  private step(byte: string): void {
    if (this.state === 'paste') this.inPaste(byte);
    else if (this.state === 'legacy-mouse') this.inLegacyMouse(byte);
    else if (this.state === 'escape' || this.state === 'late-escape') this.afterEscape(byte);
    else if (this.state === 'string' || this.state === 'string-end') this.inString(byte);
    // A control byte ends a broken sequence, so that Ctrl-C always gets through.
    else if (this.state === 'ground' || byte < ' ') this.inGround(byte);
    else if (this.state === 'utf-8') this.inUtf8(byte);
    else if (this.state === 'csi') this.inCsi(byte);
    else this.finish(this.state === 'ss3' ? decodeSs3(byte) : decodeConsoleKey(byte));
  }

  private inGround(byte: string): void {
    if (byte === ESC) this.enter('escape');
    else if (byte >= '\xc2') this.enter('utf-8', byte);
    else this.finish(byte < '\x80' ? decodeByte(byte.charCodeAt(0)) : undefined);
  }

  private inUtf8(byte: string): void {
    const isContinuation = byte >= '\x80' && byte < '\xc0';
    if (!isContinuation) {
      this.inGround(byte);
      return;
    }
    this.collected += byte;
    if (this.collected.length === utf8Length(this.collected)) this.finish(decodeCharacter(this.collected));
  }

  private afterEscape(byte: string): void {
    const isPrompt = this.state === 'escape';
    if (byte === '[') {
      this.enter('csi');
    } else if (']P_'.includes(byte)) {
      this.enter('string', byte);
    } else if (byte === 'O' && isPrompt) {
      this.enter('ss3');
    } else {
      if (isPrompt && this.afterSpareEscape) this.tokens.push(key('escape'));
      this.afterSpareEscape = isPrompt;
      this.inGround(byte);
    }
  }

  private inCsi(byte: string): void {
    const parameters = this.collected;
    // rxvt ends Shift+Home, End and Delete with `$`.
    if (byte === '$' && /^\d+$/.test(parameters)) this.finish(decodeCsi(parameters, '~'));
    else if (byte < '@') this.collected = parameters.length < LONGEST_PARAMETERS ? parameters + byte : '!';
    else if (parameters === '' && byte === 'M') this.enter('legacy-mouse');
    else if (parameters === '' && byte === '[') this.enter('function-key');
    else if (parameters === '200' && byte === '~') this.enter('paste');
    else this.finish(decodeCsi(parameters, byte));
  }

  private inString(byte: string): void {
    const text = this.collected;
    const isEnding = this.state === 'string-end';
    if (isEnding ? byte === '\\' : byte === BELL) {
      this.finish(decodeString(text));
    } else if (isEnding) {
      this.enter('escape');
      this.afterEscape(byte);
    } else if (byte === ESC) {
      this.enter('string-end', text);
    } else if (byte < ' ' || (text.length === 1 && !STRING_START.test(text + byte))) {
      // It was Alt with that character, or the reply broke off.
      this.inGround(byte);
    } else if (text.length < LONGEST_PARAMETERS) {
      this.collected += byte;
    }
  }

  private inLegacyMouse(byte: string): void {
    this.collected += byte;
    if (this.collected.length === 3) this.finish(decodeLegacyMouse(this.collected));
  }

  private inPaste(byte: string): void {
    if (byte !== PASTE_END[this.pasteEndMatched]) {
      const held = PASTE_END.slice(0, this.pasteEndMatched);
      this.pasteEndMatched = byte === ESC ? 1 : 0;
      if (this.collected.length < LONGEST_PASTE) this.collected += byte === ESC ? held : held + byte;
    } else if (++this.pasteEndMatched === PASTE_END.length) {
      this.finish({ type: 'paste', text: Buffer.from(this.collected, 'latin1').toString() });
    }
  }

  private finish(token: Token | undefined): void {
    if (this.afterSpareEscape) this.tokens.push(...withAlt(token));
    else if (token) this.tokens.push(token);
    this.afterSpareEscape = false;
    this.enter('ground');
  }

  private enter(state: State, collected = ''): void {
    this.state = state;
    this.collected = collected;
    this.pasteEndMatched = 0;
  }
}
