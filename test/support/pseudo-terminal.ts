import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onCleanUp } from './scratch.js';
import { until } from './until.js';

/** A process on a real pseudo-terminal, with an emulator that shows what a person would see. */
export class PseudoTerminal {
  output = '';
  exit = undefined;
  writes = 0;
  writesParsed = 0;
  clipboard = undefined;

  constructor(command, args, { env, cols = 80, rows = 24, answers = true }) {
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.process = pty.spawn(command, args, { name: env.TERM, cols, rows, env });
    this.process.onData((data) => {
      this.output += data;
      this.writes++;
      this.emulator.write(data, () => this.writesParsed++);
    });
    this.emulator.parser.registerOscHandler(52, (data) => {
      this.clipboard = Buffer.from(data.split(';')[1], 'base64').toString();
      return true;
    });
    if (answers) this.emulator.onData((answer) => this.exit ?? this.type(answer));
    this.process.onExit((exit) => {
      this.emulator.write('', () => {
        this.exit = exit;
      });
    });
    onCleanUp(() => this.kill('SIGKILL'));
  }

  get isCaughtUp() {
    return this.writesParsed === this.writes;
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(false, 0, this.emulator.cols),
    );
  }

  get text() {
    return this.lines.map((line) => line.trimEnd()).join('\n');
  }

  cellOnScreen(x, y) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + y).getCell(x);
  }

  type(text) {
    this.process.write(text);
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.process.resize(cols, rows);
  }

  /** A frame arrives in pieces, so the screen is judged only once a poll has gone by without output. */
  waitFor(condition, what = String(condition)) {
    let writesSeen = -1;
    const isStill = () => {
      const wasStill = this.writes === writesSeen && this.isCaughtUp;
      writesSeen = this.writes;
      return wasStill;
    };
    return until(
      () => isStill() && condition(),
      () => `${what}. The screen:\n${this.text}`,
    );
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
