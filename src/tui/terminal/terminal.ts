import type { Size } from '../../game/geometry.js';
import { cleanUpAtExit, suspend } from '../../process/signals.js';
import type { TileKind } from '../../storage/preferences.js';
import { catchingBarePastes } from './bare-pastes.js';
import { BlessedScreen } from './blessed-screen.js';
import type { Capabilities } from './capabilities.js';
import type { Widget } from './element.js';
import type { InputEvent, Reply } from './input-events.js';
import { Placements } from './placements.js';
import { Probe } from './probe.js';
import { readInput } from './read-input.js';
import { Tokenizer } from './tokenizer.js';

/** The alternate screen and bracketed paste. */
const SCREEN_MODES = [1049, 2004];
/** These report buttons and drags, past column 223 too. Blessed would ask for the wrong modes. */
const MOUSE_MODES = [1000, 1002, 1006];
/** Switching off any one tracking mode ends all tracking, so the usual one is switched on again. */
const HOVER_ON = '\x1b[?1003h';
const HOVER_OFF = '\x1b[?1003l\x1b[?1002h';
/** Synchronized output: the terminal shows nothing of a frame until all of it has come. */
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';
/** The answer to a status request, as a terminal would give it. */
const READY = '\x1b[0n';
/** Another program may have left modifyOtherKeys or kitty's keyboard mode on, under which Ctrl-C is dead. */
const ORDINARY_KEYS = '\x1b[>4;0m\x1b[>0u';
const FORMER_KEYS = '\x1b[<u\x1b[>4m';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** The screen is cleared before it is left, for terminals that have no alternate screen. */
const RESET_AND_CLEAR = '\x1b[m\x1b[H\x1b[2J';

export interface TerminalListener {
  onInput(event: InputEvent): void;
  onStatusRequest(): void;
  /** The screen is blank and may have a new size. */
  onReset(): void;
  /** The terminal has told more about itself. */
  onCapabilities(capabilities: Capabilities): void;
  /** Pictures were asked for, and the terminal cannot show them. */
  onNoPictures(): void;
  onSuspend(): void;
  /** Returns a warning to print once the terminal is given back. */
  onExit(): string | undefined;
}

/** Takes over the real terminal, and gives it back as it was however the process ends or stops. */
export class Terminal {
  readonly screen: BlessedScreen;
  private readonly modes: readonly number[];
  private readonly probe: Probe;
  private readonly tokenizer = new Tokenizer();
  private readonly placements = new Placements();
  private hasSaidNoPictures = false;
  private entered = false;
  private reportsHover = false;

  constructor(
    private capabilities: Capabilities,
    private tiles: TileKind,
    mouse: boolean,
    private readonly listener: TerminalListener,
  ) {
    this.modes = mouse ? [...SCREEN_MODES, ...MOUSE_MODES] : SCREEN_MODES;
    const { hangUp } = cleanUpAtExit(() => {
      // Saving comes first: on a closed terminal, restoring it fails.
      const warning = listener.onExit();
      this.leave();
      return warning;
    });
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.on('error', hangUp);
    this.probe = new Probe(capabilities);
    // The questions go first, so that a local terminal has answered by the time of the first frame.
    this.enter(this.probe.ask(tiles));
    this.screen = new BlessedScreen(this.size, capabilities.unicode);
    // Node sends no `resize` event for a quick shrink and regrow, which garbles the screen, so the signal is used.
    process.on('SIGWINCH', () => this.reset());
    process.on('SIGTSTP', this.suspend);
    const { onInput } = listener;
    const pass = process.platform === 'win32' && !mouse ? catchingBarePastes(onInput) : onInput;
    readInput(process.stdin, this.tokenizer, capabilities.multiplexed, (event) => {
      if (event.type === 'reply') this.hear(event);
      else if (event.type === 'status-request') listener.onStatusRequest();
      else pass(event);
    });
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  draw(widgets: readonly Widget[]): void {
    const text = this.screen.frameOf(widgets);
    if (!this.entered) return;
    const frame = text + this.placements.frameOf(this.screen.placements);
    if (frame) process.stdout.write(FRAME_START + frame + FRAME_END);
  }

  setTiles(tiles: TileKind): void {
    if (tiles === this.tiles) return;
    this.tiles = tiles;
    this.hasSaidNoPictures = false;
    this.followUp();
  }

  reportReady(): void {
    if (this.entered) process.stdout.write(READY);
  }

  /** Hover is asked for only while it is used, since every twitch of the mouse then wakes the process. */
  setHoverReports(wanted: boolean): void {
    if (wanted === this.reportsHover || !this.entered) return;
    this.reportsHover = wanted;
    process.stdout.write(wanted ? HOVER_ON : HOVER_OFF);
  }

  /** Copies with OSC 52. Terminals send no answer, so nothing says whether it worked. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  reset(): void {
    if (!this.entered) return;
    process.stdout.write(this.placements.clear());
    this.screen.reset(this.size);
    this.probe.windowChanged();
    this.followUp();
    this.listener.onReset();
  }

  /** Resolves after `fg`. In raw mode Ctrl-Z is only a key, so the whole job has to be stopped from here. */
  readonly suspend = async (): Promise<void> => {
    if (process.platform === 'win32' || !this.entered) return;
    this.listener.onSuspend();
    this.leave();
    await suspend(this.suspend, 'group');
    this.enter();
    // The window may have changed meanwhile; this makes Node read its size again.
    process.kill(process.pid, 'SIGWINCH');
  };

  private hear(reply: Reply): void {
    const hadUnicode = this.capabilities.unicode;
    this.probe.hear(reply);
    this.followUp();
    // Wide symbols that were already drawn have pushed the rest out of place.
    if (hadUnicode && !this.capabilities.unicode) this.reset();
  }

  private followUp(): void {
    const { probe, listener } = this;
    if (this.entered) process.stdout.write(probe.askMore(this.tiles));
    if (probe.known !== this.capabilities) {
      this.capabilities = probe.known;
      this.screen.setUnicode(probe.known.unicode);
      listener.onCapabilities(probe.known);
    }
    if (!probe.lacksPictures || this.hasSaidNoPictures) return;
    this.hasSaidNoPictures = true;
    // The terminal may have printed the query.
    this.reset();
    listener.onNoPictures();
  }

  private enter(questions = ''): void {
    process.stdin.setRawMode(true);
    process.stdout.write(
      `${this.modes.map((mode) => `\x1b[?${mode}h`).join('')}${ORDINARY_KEYS}${HIDE_CURSOR}${questions}${RESET_AND_CLEAR}`,
    );
    this.entered = true;
  }

  private leave(): void {
    if (!this.entered) return;
    this.setHoverReports(false);
    this.entered = false;
    const modesOff = this.modes.toReversed().map((mode) => `\x1b[?${mode}l`);
    process.stdout.write(
      `${this.placements.clear()}${FORMER_KEYS}${RESET_AND_CLEAR}${modesOff.join('')}${SHOW_CURSOR}`,
    );
    this.probe.swallowLateInput((bytes) => this.tokenizer.push(bytes));
    process.stdin.setRawMode(false);
  }
}
