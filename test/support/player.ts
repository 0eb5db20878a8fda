import { isDeepStrictEqual } from 'node:util';
import { binary, environment } from './binary.js';
import { findGrid, pointIn, readCell, readCursor } from './board-reader.js';
import { PseudoTerminal } from './pseudo-terminal.js';
import { scratchFile, scratchFolder } from './scratch.js';
import { seedingOptions } from './seeds.js';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  'S-right': '\x1b[1;2C',
  'S-down': '\x1b[1;2B',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  enter: '\r',
  space: ' ',
  tab: '\t',
  'S-tab': '\x1b[Z',
  backspace: '\x7f',
  escape: '\x1b',
  f2: '\x1bOQ',
  'C-c': '\x03',
  'C-z': '\x1a',
};
const FRAME_LINES = /[│┌┐└┘]|─+(?=[─┐┘ ]*$)|(?<=┌)─|^ *\||\|$/gm;
const SPACER = '\x1b[<128;1;1M';
const BUTTONS = { left: 0, middle: 1, right: 2, none: 3, 'C-left': 16, 'wheel-up': 64, 'wheel-down': 65 };

export function mouseReport(type, button, { x, y }) {
  return `\x1b[<${BUTTONS[button] + (type === 'drag' ? 32 : 0)};${x + 1};${y + 1}${type === 'release' ? 'm' : 'M'}`;
}

export function clickReports(button, point) {
  return mouseReport('press', button, point) + mouseReport('release', button, point);
}

/** `board` is a list of rows. */
export function start({ args = [], board, home = scratchFolder(), env, ...terminal } = {}) {
  const boardArgs = board ? ['--board', scratchFile('board.txt', board.join('\n'))] : [];
  const player = new Player(process.execPath, [...seedingOptions(), binary, ...args, ...boardArgs], {
    env: environment(home, env),
    ...terminal,
  });
  player.home = home;
  return player;
}

/** Starts the game and waits for its first frame. The notice about pictures stands where the keys would. */
export async function launch({
  ready = /\? help|too small|Enter the|Pick a spot|Your answer|Pictures cannot be shown/i,
  ...options
} = {}) {
  const player = start(options);
  await player.reads(ready);
  return player;
}

/** Plays the game through its screen, keys and mouse alone. */
export class Player extends PseudoTerminal {
  press(...keys) {
    // Straight before another key, Esc would be Alt. A click of an unused button keeps them apart with no wait.
    this.type(keys.map((key) => (KEYS[key] ?? key) + (key === 'escape' ? SPACER : '')).join(''));
  }

  get grid() {
    return findGrid(this.lines);
  }

  get tile() {
    const { tile } = this.grid ?? {};
    return tile && `${tile.width}x${tile.height}`;
  }

  /** The cells in view, in the ASCII glyphs. Like the figures below, it is nothing with no board on screen. */
  get board() {
    const { grid } = this;
    if (!grid) return undefined;
    return Array.from({ length: grid.rows }, (_, row) =>
      Array.from({ length: grid.cols }, (_, col) => readCell(this, grid, { row, col })).join(''),
    );
  }

  /** Without the board, which would break up the sentences beside it. */
  get prose() {
    const { grid, lines } = this;
    if (!grid || this.emulator.buffer.active.type === 'normal') return this.text.replace(FRAME_LINES, ' ');
    const isBoardLine = (y) => y >= grid.y - 1 && y < grid.y + grid.rows * grid.tile.height;
    return lines
      .map((line, y) => (isBoardLine(y) ? line.slice(grid.x + grid.cols * grid.tile.width) : line))
      .join('\n')
      .replace(/[▄▅]/g, ' ');
  }

  get cursor() {
    const { grid } = this;
    return grid && readCursor(this, grid);
  }

  get status() {
    if (!this.grid) return undefined;
    if (this.shows('Paused')) return 'paused';
    if (this.shows('You Win!')) return 'won';
    return this.shows('Game Over') ? 'lost' : 'playing';
  }

  get open() {
    return this.status === 'paused' ? undefined : this.board?.join('').replace(/[^ 1-8]/g, '').length;
  }

  get mines() {
    return this.figure(/Mines (-?\d+)/);
  }

  get seconds() {
    return this.figure(/Time ([\d.]+)/);
  }

  figure(pattern) {
    const match = pattern.exec(this.text);
    return match ? Number(match[1]) : undefined;
  }

  /** A busy machine can skip a second, so it waits for that many or more. */
  letsClockRun(seconds) {
    const target = this.seconds + seconds;
    return this.waitFor(() => this.seconds >= target, `the clock to reach ${target}`);
  }

  /** Waits until each named getter has the given value. */
  sees(expected) {
    const unknown = Object.keys(expected).find((name) => !(name in this));
    if (unknown) throw new Error(`A player cannot see "${unknown}".`);
    const matches = () =>
      Object.entries(expected).every(([name, value]) => isDeepStrictEqual(this[name], value));
    return this.waitFor(matches, JSON.stringify(expected));
  }

  /** `place` is a cell in view, or a point on the screen. */
  pointOf(place) {
    return 'x' in place ? place : pointIn(findGrid(this.linesSoFar), place);
  }

  mouse(type, button, place) {
    this.type(mouseReport(type, button, this.pointOf(place)));
  }

  click(place, button = 'left') {
    this.type(clickReports(button, this.pointOf(place)));
  }

  drag({ from, to }) {
    this.mouse('press', 'left', from);
    this.mouse('drag', 'left', to);
    this.mouse('release', 'left', to);
  }

  async clickOn(text) {
    await this.waitFor(() => this.text.includes(text), text);
    const y = this.lines.findLastIndex((line) => line.includes(text));
    this.click({ x: this.lines[y].indexOf(text), y });
  }

  /** Walks there with the arrow keys. */
  async goTo(target) {
    const { row, col } = await this.waitFor(() => this.cursor);
    const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
    this.press(...steps(target.row - row, 'up', 'down'), ...steps(target.col - col, 'left', 'right'));
    await this.sees({ cursor: { row: target.row, col: target.col } });
  }

  async quit() {
    this.press('q');
    return this.exits();
  }
}
