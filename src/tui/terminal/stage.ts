import { PassThrough, Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import Tput from 'blessed/lib/tput.js';
import Box from 'blessed/lib/widgets/box.js';
import Screen, { type BlessedScreen } from 'blessed/lib/widgets/screen.js';
import type { Size } from '../../game/geometry.js';
import { Canvas, type Hotspot } from './canvas.js';

/** A blessed box, placed by blessed's layout, whose inside is painted through a canvas. */
export interface Widget {
  readonly place: Pick<Widgets.BoxOptions, 'top' | 'bottom' | 'left' | 'width' | 'height'>;
  /** Draws a line around the widget, which its canvas includes. */
  readonly border?: { readonly fg?: number };
  paint(canvas: Canvas): void;
}

const BACKDROP: Widget = { place: { top: 0, left: 0, width: '100%', height: '100%' }, paint: () => {} };

/** Blessed misreads current terminfo files, and drawing needs only what every terminal has. */
Tput.prototype.readTerminfo = () => ({
  name: 'built-in',
  names: ['built-in'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    clear_screen: '\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_right_cursor: '\x1b[%p1%dC',
  },
});

/** Lays widgets out on a blessed screen, which sends `write` only the cells that changed. */
export class Stage {
  private readonly screen: BlessedScreen;
  private readonly output: Writable & { columns: number; rows: number };
  private boxes: Widgets.BoxElement[] = [];
  private arrangement = '';
  private widgets: readonly Widget[] = [];
  private hotspots: Hotspot[] = [];

  constructor(size: Size, unicode: boolean, write: (text: string) => void) {
    const sink = new Writable({
      decodeStrings: false,
      write: (text: string, _encoding, done) => {
        write(text);
        done();
      },
    });
    this.output = Object.assign(sink, { columns: size.width, rows: size.height });
    // With TMUX set, blessed starts a `tmux -V` process whose answer is not needed here.
    const { TMUX } = process.env;
    delete process.env.TMUX;
    // Blessed gets neither real stream, so it cannot lose input or switch terminal modes of its own.
    this.screen = new Screen({
      input: new PassThrough(),
      output: this.output,
      terminal: 'built-in',
      forceUnicode: unicode,
    });
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    this.screen.program.flush();
  }

  /** Clears the terminal and forgets what was on it. */
  reset(size: Size): void {
    this.arrange([]);
    this.output.columns = size.width;
    this.output.rows = size.height;
    this.output.emit('resize');
  }

  /** Returns what can be clicked in the new frame. */
  draw(widgets: readonly Widget[]): readonly Hotspot[] {
    this.arrange([BACKDROP, ...widgets]);
    this.hotspots = [];
    this.screen.render();
    this.screen.program.flush();
    return this.hotspots;
  }

  private arrange(widgets: readonly Widget[]): void {
    this.widgets = widgets;
    const arrangement = JSON.stringify(widgets.map(({ place, border }) => [place, border]));
    if (arrangement === this.arrangement) return;
    this.arrangement = arrangement;
    for (const box of this.boxes) box.destroy();
    this.boxes = widgets.map((widget, index) => this.createBox(widget, index));
  }

  private createBox({ place, border }: Widget, index: number): Widgets.BoxElement {
    const box = new Box({ parent: this.screen, ...place, border: border && 'line', style: { border } });
    box.on('render', () => {
      const { xi, xl, yi, yl } = box.lpos;
      const area = { x: xi, y: yi, width: xl - xi, height: yl - yi };
      this.widgets[index].paint(new Canvas(this.screen.lines, area, this.hotspots));
    });
    return box;
  }
}
