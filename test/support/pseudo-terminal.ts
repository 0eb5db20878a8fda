import { EventEmitter, once } from 'node:events';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onCleanUp } from './scratch.js';
import { PATIENCE_MS } from './until.js';

const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';
const STATUS_REQUEST = '\x1b[5n';
const READY = '\x1b[0n';

/** How much of the output can be shown: none of a frame or an answer that has only begun. */
function wholeLengthOf(output) {
  const frameStart = output.lastIndexOf(FRAME_START);
  if (frameStart > output.lastIndexOf(FRAME_END)) return frameStart;
  const lastEscape = output.lastIndexOf('\x1b');
  const tail = output.slice(lastEscape);
  const isCut =
    lastEscape >= 0 && [FRAME_START, READY].some((whole) => whole !== tail && whole.startsWith(tail));
  return isCut ? lastEscape : output.length;
}

/**
 * A process on a real pseudo-terminal, with an emulator that shows what a person would see. The emulator is given
 * whole frames only, and the full screen cannot be read until the game has said that it has dealt with its input.
 */
export class PseudoTerminal {
  output = '';
  exit = undefined;
  clipboard = undefined;
  #partOfFrame = '';
  #unparsedWrites = 0;
  #unansweredRequests = 0;
  #awaitsRepaint = false;
  #lines = undefined;
  #changes = new EventEmitter();

  /** `answers` is for the game's questions. `isDirect` is false where a multiplexer would take ours. `graphics` is a `GraphicsModel`. */
  constructor(command, args, { env, cols = 80, rows = 24, answers = true, isDirect = true, graphics }) {
    this.graphics = graphics;
    this.isDirect = isDirect;
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.process = pty.spawn(command, args, { name: env.TERM, cols, rows, env });
    this.process.onData((data) => this.receive(data));
    this.process.onExit((exit) => this.#show('', () => Object.assign(this, { exit })));
    this.emulator.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.split(';')[1], 'base64').toString();
      return true;
    });
    if (answers) this.emulator.onData((answer) => this.exit ?? this.send(answer));
    onCleanUp(() => this.kill('SIGKILL'));
  }

  receive(data) {
    const received = this.#partOfFrame + data;
    const end = wholeLengthOf(received);
    this.#partOfFrame = received.slice(end);

    const pieces = received.slice(0, end).split(READY);
    const whole = pieces.join('');
    this.output += whole;
    const text = this.graphics?.take(whole, (answer) => this.exit ?? this.send(answer)) ?? whole;
    this.#show(text, () => {
      this.#unansweredRequests = this.isFullScreen ? this.#unansweredRequests - (pieces.length - 1) : 0;
      if (whole.includes('\x1b[2J')) this.#awaitsRepaint = false;
    });
  }

  #show(text, then) {
    this.#unparsedWrites++;
    this.emulator.write(text, () => {
      this.#unparsedWrites--;
      this.#lines = undefined;
      then();
      this.#changes.emit('change');
    });
  }

  get isFullScreen() {
    return this.isDirect && !this.exit && this.emulator.buffer.active.type === 'alternate';
  }

  get isSettled() {
    return !this.isFullScreen || (this.#unansweredRequests <= 0 && !this.#awaitsRepaint);
  }

  /** The screen, which may be behind the input. It serves to aim clicks, and to describe a failure. */
  get linesSoFar() {
    const { active } = this.emulator.buffer;
    this.#lines ??= Array.from({ length: this.emulator.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(false, 0, this.emulator.cols),
    );
    return this.#lines;
  }

  get lines() {
    if (!this.isSettled) throw new Error('The screen was read before the game had dealt with its input.');
    return this.linesSoFar;
  }

  get text() {
    return this.lines.map((line) => line.trimEnd()).join('\n');
  }

  cellOnScreen(x, y) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + y).getCell(x);
  }

  /** Input that nothing waits for. */
  send(text) {
    this.process.write(text);
  }

  type(text) {
    if (this.isFullScreen) this.#unansweredRequests++;
    this.send(this.isFullScreen ? text + STATUS_REQUEST : text);
  }

  resize(cols, rows) {
    this.#awaitsRepaint = this.isFullScreen && (cols !== this.emulator.cols || rows !== this.emulator.rows);
    this.#lines = undefined;
    this.emulator.resize(cols, rows);
    this.process.resize(cols, rows);
  }

  /** The condition is about this terminal, and is tried whenever that changes. */
  async waitFor(condition, what = String(condition), patienceMs = PATIENCE_MS) {
    const signal = AbortSignal.timeout(patienceMs);
    while (true) {
      const result = this.#unparsedWrites === 0 && this.isSettled && condition();
      if (result) return result;
      await once(this.#changes, 'change', { signal }).catch(() => {
        const screen = this.linesSoFar.map((line) => line.trimEnd()).join('\n');
        throw new Error(
          `Gave up waiting for ${what}. The ${this.isSettled ? '' : 'unsettled '}screen:\n${screen}`,
        );
      });
    }
  }

  settles() {
    return this.waitFor(() => true, 'the input to be dealt with');
  }

  /** The screen's words in reading order. */
  get prose() {
    return this.text;
  }

  /** Wrapped and padded text is matched as if it were on one line. */
  shows(expected) {
    const text = this.prose.replace(/\s+/g, ' ');
    return typeof expected === 'string' ? text.includes(expected) : expected.test(text);
  }

  reads(expected) {
    return this.waitFor(() => this.shows(expected), String(expected));
  }

  /** Resolves to the code that a shell would report. */
  async exits() {
    const { exitCode, signal } = await this.waitFor(() => this.exit, 'the process to end');
    return signal ? 128 + signal : exitCode;
  }

  kill(signal) {
    // On Windows, naming a signal is an error.
    if (!this.exit) this.process.kill(process.platform === 'win32' ? undefined : signal);
    return this.exits();
  }
}
