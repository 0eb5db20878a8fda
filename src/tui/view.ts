import type { Size } from '../game/geometry.js';
import type { Binding } from './keys.js';
import type { ButtonEvent, WheelEvent } from './terminal/input-events.js';
import type { Widget } from './terminal/stage.js';

/** What each action does, given the key that asked for it. The shell answers `help` and `quit` itself. */
export type Handlers<Action extends string> = Readonly<
  Record<Exclude<Action, 'help' | 'quit'>, (key: string) => void>
>;

/** Actions in the order shown, each with a word for it. One without a word is left out. */
export type Footer = Readonly<Record<string, string | undefined>>;

/** One screenful of the interface. */
export interface View {
  readonly bindings: readonly Binding[];
  readonly handlers: Handlers<string>;
  /** The smallest terminal it can be used on. */
  readonly minimum: Size;
  footer(): Footer;
  /** Everything above the footer. */
  widgets(size: Size): Widget[];
  /** Offered every key before the bindings are. Returns true to keep it. */
  onKey?(key: string): boolean;
  onPaste?(text: string): void;
  /** Mouse events that no clickable text took. */
  onMouse?(event: ButtonEvent | WheelEvent): void;
  /** It is hidden while another view covers it, the terminal is too small, or the process is stopped. */
  setVisible?(visible: boolean): void;
  /** How long until `tick` is due. Nothing while the view is still, so an idle game has no timer. */
  nextTickMs?(): number | undefined;
  tick?(): void;
  /** True while it shows long work that Esc can stop. */
  isBusy?(): boolean;
  close?(): void;
}
