import type { Size } from '../game/geometry.js';
import { Inbox } from './inbox.js';
import { isOfUnknownLayout, Keymap } from './keys/keymap.js';
import { terminalKeys } from './keys/tables.js';
import type { Look } from './look/look.js';
import { contains, type Hotspot } from './terminal/canvas.js';
import type { Widget } from './terminal/element.js';
import type { ButtonEvent, InputEvent } from './terminal/input-events.js';
import { Terminal } from './terminal/terminal.js';
import type { View } from './view.js';
import { footerWidget, tooSmallWidget, warningWidget } from './widgets/footer.js';

const CTRL_C_EXIT_CODE = 130;
const INTERRUPTING_ACTIONS = ['dismiss', 'back', 'quit', 'interrupt', 'suspend'];
const UNIVERSAL_ACTIONS = ['quit', 'interrupt', 'suspend', 'redraw'];
const OTHER_SCRIPT = 'Keys need Latin letters. Switch your keyboard to English.';
const NO_PICTURES = 'Pictures cannot be shown here, so the tiles are characters.';
const TERMINAL_KEYS = Keymap.of(terminalKeys);

export interface ShellOptions {
  readonly mouse: boolean;
  readonly look: Look;
  readonly onQuit: () => void;
  readonly onExit: () => string | undefined;
}

/** Keeps the stack of views, hands input to the top one, and draws it at most once a turn of the event loop. */
export class Shell {
  private readonly terminal: Terminal;
  private views: View[] = [];
  private visible: View | undefined;
  private readonly inbox = new Inbox((event) => this.dispatch(event));
  private pressed: Hotspot | undefined;
  private pendingFrame: NodeJS.Immediate | undefined;
  /** It takes the footer's place until the next input. */
  private warning: string | undefined;
  private statusRequests = 0;
  private motionTimer: NodeJS.Timeout | undefined;
  private tickTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: ShellOptions) {
    this.terminal = new Terminal(options.look.capabilities, options.look.tiles, options.mouse, {
      onInput: (event) => {
        this.inbox.add(event);
        this.letInterruptionThrough();
      },
      onStatusRequest: () => {
        this.statusRequests++;
        setImmediate(() => this.reportIfReady());
      },
      onReset: () => this.viewsChanged(),
      onCapabilities: (capabilities) => {
        options.look.capabilities = capabilities;
        this.viewsChanged();
      },
      onNoPictures: () => {
        this.warning = NO_PICTURES;
        this.redraw();
      },
      onSuspend: () => this.setVisible(undefined),
      onExit: options.onExit,
    });
  }

  get size(): Size {
    return this.terminal.size;
  }

  get depth(): number {
    return this.views.length;
  }

  push(view: View): void {
    this.views.push(view);
    this.viewsChanged();
  }

  pop(): void {
    this.views.pop()?.close?.();
    this.viewsChanged();
  }

  replaceAll(view: View): void {
    for (const old of this.views) old.close?.();
    this.visible = undefined;
    this.views = [view];
    this.viewsChanged();
  }

  /** Holds back further input until the work is done. */
  finishFirst(work: Promise<unknown>): void {
    void this.inbox.waitFor(work.then(this.redraw));
  }

  /** Drops what was typed ahead for a board that will not come, except keys such as quit that work everywhere. */
  discardInput(): void {
    this.inbox.discard(this.asksFor(UNIVERSAL_ACTIONS));
  }

  copy(text: string): void {
    this.terminal.copy(text);
  }

  quit(): void {
    for (const view of this.views) view.close?.();
    this.inbox.isClosed = true;
    this.options.onQuit();
  }

  readonly redraw = (): void => {
    this.pendingFrame ??= setImmediate(() => {
      this.letInterruptionThrough();
      this.draw();
    });
  };

  private get top(): View {
    return this.views[this.views.length - 1];
  }

  private get fits(): boolean {
    return this.size.width >= this.top.minimum.width && this.size.height >= this.top.minimum.height;
  }

  private viewsChanged(): void {
    if (this.views.length === 0) return;
    this.setVisible(this.fits ? this.top : undefined);
    this.redraw();
  }

  private setVisible(view: View | undefined): void {
    if (view === this.visible) return;
    this.endMotion();
    this.visible?.setVisible?.(false);
    this.visible = view;
    this.pressed = undefined;
    view?.setVisible?.(true);
  }

  private draw(): void {
    this.terminal.setTiles(this.options.look.tiles);
    clearImmediate(this.pendingFrame);
    clearTimeout(this.tickTimer);
    clearTimeout(this.motionTimer);
    this.pendingFrame = undefined;
    const motion = this.visible?.board?.motion;
    motion?.advance();
    const { top, size } = this;
    const { look } = this.options;
    const footer = (): Widget =>
      this.warning
        ? warningWidget(this.warning, look)
        : footerWidget(top, look, (action) => this.act(action));
    this.terminal.draw(this.fits ? [...top.widgets(size), footer()] : [tooSmallWidget(top, this.depth > 1)]);

    this.visible?.afterFrame?.();
    this.terminal.setHoverReports(this.visible?.followsPointer?.() ?? false);
    this.reportIfReady();

    if (motion?.nextFrameMs) this.motionTimer = setTimeout(this.redraw, motion.nextFrameMs);
    else this.endMotion();

    const delayMs = this.visible?.nextTickMs?.();
    if (delayMs === undefined) return;
    this.tickTimer = setTimeout(() => {
      this.visible?.tick?.();
      this.redraw();
    }, delayMs);
  }

  private endMotion(): void {
    if (this.visible?.board) this.visible.board.motion = undefined;
  }

  /** Input is dealt with once its frame is out, or once the frame says that it waits for long work. */
  private reportIfReady(): void {
    const { inbox } = this;
    const isWorkUnannounced = inbox.isWaiting && !this.views.at(-1)?.isBusy?.();
    if (this.pendingFrame || isWorkUnannounced || !inbox.isEmpty || inbox.isClosed) return;
    for (; this.statusRequests > 0; this.statusRequests--) this.terminal.reportReady();
  }

  private letInterruptionThrough(): void {
    if (!this.inbox.isWaiting || !this.views.at(-1)?.isBusy?.()) return;
    this.inbox.interrupt(this.asksFor(INTERRUPTING_ACTIONS), this.asksFor(UNIVERSAL_ACTIONS));
  }

  private dispatch(event: InputEvent): void {
    if (event.type === 'hover') {
      if (this.visible?.onHover?.(event)) this.redraw();
      return;
    }
    this.endMotion();
    const isOtherScript = event.type === 'key' && isOfUnknownLayout(event.key) && !this.actionFor(event.key);
    this.warning = isOtherScript ? OTHER_SCRIPT : undefined;
    if (event.type === 'key') this.onKey(event.key);
    else if (!this.fits) return;
    else if (event.type === 'paste') this.top.onPaste?.(event.text);
    else if (event.type === 'wheel' || !this.clickHotspot(event)) this.top.onMouse?.(event);
    this.redraw();
  }

  private onKey(key: string): void {
    const action = this.actionFor(key);
    if (action === 'interrupt') process.exit(CTRL_C_EXIT_CODE);
    else if (action === 'suspend') this.finishFirst(this.terminal.suspend());
    else if (action === 'redraw') this.terminal.reset();
    else if (!this.fits) this.actWhileTooSmall(action);
    else if (this.warning) return;
    else if (key.length === 1 && this.top.onCharacter?.(key)) return;
    else if (action && this.top.awaitsSecondPress?.(action)) this.finishFirst(this.confirm(action, key));
    else if (action) this.act(action);
  }

  private async confirm(action: string, key: string): Promise<void> {
    if (!(await this.inbox.isHeld(key))) this.act(action);
  }

  private actionFor(key: string): string | undefined {
    return TERMINAL_KEYS.actionFor(key) ?? this.top.keys.actionFor(key);
  }

  private asksFor(actions: readonly string[]): (event: InputEvent) => boolean {
    return (event) => event.type === 'key' && actions.includes(this.actionFor(event.key) ?? '');
  }

  private actWhileTooSmall(action: string | undefined): void {
    if (action === 'quit') this.quit();
    if (action === 'back' && this.depth > 1) this.pop();
  }

  private act(action: string): void {
    const { top } = this;
    top.beforeAction?.(action);
    if (action === 'quit') this.quit();
    else if (action === 'help') this.finishFirst(this.openHelp(top));
    else top.handlers[action]?.();
  }

  private async openHelp(view: View): Promise<void> {
    const { HelpScreen } = await import('./screens/help/help-screen.js');
    this.push(new HelpScreen(view, this.options.look, () => this.pop()));
  }

  /** Like a desktop button, it acts if the left button goes down and comes up on it. Returns true if it took the event. */
  private clickHotspot(event: ButtonEvent): boolean {
    if (event.button !== 'left') return false;
    if (event.type === 'press') {
      if (this.pendingFrame) this.draw();
      this.pressed = this.terminal.screen.hotspotAt(event);
    }
    const { pressed } = this;
    if (pressed && event.type === 'release') {
      this.pressed = undefined;
      if (contains(pressed, event)) pressed.onClick();
    }
    return pressed !== undefined;
  }
}
