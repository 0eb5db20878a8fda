import type { Size } from '../game/geometry.js';
import type { Keymap } from './keys/keymap.js';
import type { Motion } from './play/motion.js';
import type { Widget } from './terminal/element.js';
import type { ButtonEvent, Point, WheelEvent } from './terminal/input-events.js';

/** What each action does. The shell answers `help` and `quit` itself. */
export type Handlers<Action extends string> = Readonly<Record<Exclude<Action, 'help' | 'quit'>, () => void>>;

/** Actions in the order shown, each with a word for it. One without a word is left out. */
export type Footer = Readonly<Record<string, string | undefined>>;

/** One screenful of the interface. */
export interface View {
  readonly keys: Keymap;
  /** Where these are given, help begins with how to play by them and by mouse. */
  readonly boardKeys?: Keymap;
  /** Screens may share their keys, so an action can have no handler here. It then does nothing. */
  readonly handlers: Partial<Handlers<string>>;
  /** The shell draws the frames of its motion, and ends that at any input. */
  readonly board?: { motion: Motion | undefined };
  /** The smallest terminal it can be used on. */
  readonly minimum: Size;
  footer(): Footer;
  /** Everything above the footer. It only reads: it takes no notice and starts no work. */
  widgets(size: Size): Widget[];
  /** What `widgets` gave is now on the screen. */
  afterFrame?(): void;
  /** Offered every typed character before the key table is. Returns true to keep it. */
  onCharacter?(character: string): boolean;
  /** True if the action would now confirm a warning, which the repeat of a held key must not do. */
  awaitsSecondPress?(action: string): boolean;
  /** Told of each action before it is carried out. */
  beforeAction?(action: string): void;
  onPaste?(text: string): void;
  /** Mouse events that no clickable text took. */
  onMouse?(event: ButtonEvent | WheelEvent): void;
  /** True while it wants `onHover`. */
  followsPointer?(): boolean;
  /** Returns true if that changed what is shown. */
  onHover?(point: Point): boolean;
  /** It is hidden while another view covers it, the terminal is too small, or the process is stopped. */
  setVisible?(visible: boolean): void;
  /** How long until `tick` is due. Nothing while the view is still, so an idle game has no timer. */
  nextTickMs?(): number | undefined;
  tick?(): void;
  /** True while it shows long work that Esc can stop. */
  isBusy?(): boolean;
  close?(): void;
}
