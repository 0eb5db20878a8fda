import { PassThrough, Writable } from 'node:stream';
import Screen from 'blessed/lib/widgets/screen.js';
import type { Size } from '../../game/geometry.js';
import { contains, type Hotspot, withoutSecondColumns } from './canvas.js';
import { Element, Pane, type Widget } from './element.js';
import type { Point } from './input-events.js';
import type { Placement } from './placements.js';
import './plain-blessed.js';

const ESC = '\x1b';
/** Blessed reaches a cell in two steps: to the start of its row, and then across. */
const TWO_STEP_MOVE = new RegExp(`${ESC}\\[(\\d+);1H${ESC}\\[(\\d+)C`, 'g');

const RESET_AND_SET = new RegExp(`${ESC}\\[m${ESC}\\[([\\d;]+m)`, 'g');

/** The blessed screen that hosts the size dialog, the grid and every other widget. */
export class BlessedScreen {
  private readonly screen: Screen;
  private readonly output: Writable & { columns: number; rows: number };
  private readonly panes: Pane[] = [];
  private elements: readonly Element[] = [];
  private arrangement = '';
  private unwritten = '';

  constructor(size: Size, unicode: boolean) {
    const sink = new Writable({
      decodeStrings: false,
      write: (text: string, _encoding, done) => {
        this.unwritten += text;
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
    });
    this.setUnicode(unicode);
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }

  /** Without it, blessed writes an ASCII likeness or a `?` for any other character. */
  setUnicode(unicode: boolean): void {
    this.screen.tput.unicode = unicode;
  }

  /** Forgets what was on the terminal, so that the next frame starts by clearing it. */
  reset(size: Size): void {
    this.arrange([]);
    this.output.columns = size.width;
    this.output.rows = size.height;
    this.output.emit('resize');
  }

  /** What to write to show these widgets: only the cells that changed. */
  frameOf(widgets: readonly Widget[]): string {
    this.arrange(
      widgets.map((widget, index) => (widget instanceof Element ? widget : this.paneAt(index).hang(widget))),
    );
    this.screen.render();
    this.screen.program.flush();
    // Blessed resets the colours and sets the next ones in two commands. An empty parameter resets them too.
    const frame = withoutSecondColumns(this.unwritten).replace(RESET_AND_SET, `${ESC}[;$1`);
    this.unwritten = '';
    return frame.replace(TWO_STEP_MOVE, (_, row, across) => `${ESC}[${row};${Number(across) + 1}H`);
  }

  /** The pictures of the last frame. */
  get placements(): Placement[] {
    return this.elements.flatMap(({ pictures }) => [...pictures.values()].flat());
  }

  hotspotAt(point: Point): Hotspot | undefined {
    return this.elements.flatMap(({ hotspots }) => hotspots).find((hotspot) => contains(hotspot, point));
  }

  private paneAt(index: number): Pane {
    this.panes[index] ??= new Pane();
    return this.panes[index];
  }

  /** Each element clears its own place, so the whole screen is cleared only when the elements move. */
  private arrange(elements: readonly Element[]): void {
    const arrangement = elements.map(({ placement }) => placement).join();
    if (arrangement === this.arrangement) return;
    this.arrangement = arrangement;
    for (const element of this.elements) element.detach();
    this.elements = elements;
    for (const element of elements) {
      element.isOnBlankScreen = true;
      this.screen.append(element);
    }
    this.screen.clearRegion(0, this.output.columns, 0, this.output.rows);
  }
}
