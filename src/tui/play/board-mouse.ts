import { type Cell, neighboursOf } from '../../game/geometry.js';
import { type Grid, isMark } from '../../game/grid.js';
import { type MouseInput, type MouseState, pendingClick, restingMouse, stepMouse } from '../../game/mouse.js';
import type { Click } from '../../game/moves.js';
import type { Store } from '../../storage/store.js';
import type { CellEvent } from '../widgets/grid/grid-element.js';

const AT_REST = restingMouse({ marks: false, leftChords: true });

/** The player's way of using the mouse, which lasts from game to game until the program ends. */
export interface MouseMode {
  readonly isOn: boolean;
  /** A cell has been clicked in this run. */
  hasClicked: boolean;
}

/** Feeds terminal mouse events to the mouse state machine, and keeps what the pressed look needs. */
export class BoardMouse {
  private state: MouseState = AT_REST;
  private pointer: Cell | undefined;
  /** The left button is down, standing in for the right. */
  private leftIsFlagging = false;

  constructor(
    private readonly grid: Grid,
    private readonly store: Store,
  ) {}

  get isPressing(): boolean {
    return this.pointer !== undefined && pendingClick(this.state, this.pointer, this.grid) !== undefined;
  }

  get pressedCells(): Cell[] {
    const { pointer, grid } = this;
    const pending = pointer && pendingClick(this.state, pointer, grid);
    if (!pointer || !pending) return [];
    const cells = pending.kind === 'chord' ? [pointer, ...neighboursOf(grid, pointer)] : [pointer];
    return cells.filter(({ row, col }) => grid.canOpen(row, col));
  }

  handle(event: CellEvent): Click | undefined {
    const { cell } = event;
    const { clickToFlag = false, questionMarks = false } = this.store.preferences;
    this.state = { ...this.state, marks: questionMarks };
    this.pointer = cell;
    if (event.button === 'left' && event.type === 'press') {
      this.leftIsFlagging =
        clickToFlag && !this.state.right && cell !== undefined && isMark(this.grid.viewOf(cell));
    }
    // A middle release chords whatever came before it, so one whose press went elsewhere is dropped here.
    if (event.button === 'middle' && event.type === 'release' && !this.state.middle) return undefined;
    const { state, click } = stepMouse(this.state, this.inputFor(event), cell, this.grid);
    this.state = state;
    return click;
  }

  /** Forgets the buttons that are down, for when their release may never be reported. */
  letGo(): void {
    this.state = AT_REST;
  }

  private inputFor({ type, button, shift }: CellEvent): MouseInput {
    if (type === 'drag') return { kind: 'move' };
    if (button === 'left' && this.leftIsFlagging) return { kind: type, button: 'right' };
    return type === 'press' && button === 'left' && shift ? { kind: 'shift-press' } : { kind: type, button };
  }
}
