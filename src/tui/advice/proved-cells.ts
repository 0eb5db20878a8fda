import { clicksToFlag } from '../../game/display.js';
import { type Cell, type CellIndex, cellAt, indexOf, nearestOf } from '../../game/geometry.js';
import { type Grid, isMark } from '../../game/grid.js';
import type { CellAction } from '../../game/moves.js';
import { the } from '../../wording/explanations/phrases.js';
import { type Mark, type Role, type Stage, say, stage } from '../../wording/explanations/stage.js';

/** What hints have proved and the player has yet to use: safe cells until they are open, mines until flagged. */
export class ProvedCells {
  private readonly roles = new Map<CellIndex, 'safe' | 'known-mine'>();

  constructor(private readonly grid: Grid) {}

  add(marks: readonly Mark[]): void {
    for (const { role, cells } of marks) {
      if (role !== 'safe' && role !== 'mine') continue;
      for (const cell of cells)
        this.roles.set(indexOf(this.grid, cell), role === 'safe' ? 'safe' : 'known-mine');
    }
    this.dropUsed();
  }

  dropUsed(): void {
    for (const [index, role] of this.roles) {
      const view = this.grid.viewOf(cellAt(this.grid, index));
      if (!isMark(view) || (role === 'known-mine' && view === 'flag')) this.roles.delete(index);
    }
  }

  clear(): void {
    this.roles.clear();
  }

  get isEmpty(): boolean {
    return this.roles.size === 0;
  }

  get hasSafeCell(): boolean {
    return this.cellsOf('safe').length > 0;
  }

  roleAt(index: CellIndex): Role | undefined {
    return this.roles.get(index);
  }

  /** Lists the proved cells that are still unused, with the focus on the safe one nearest to `cursor`. */
  reminder(cursor: Cell): Stage {
    const safe = this.cellsOf('safe');
    const mines = this.cellsOf('known-mine');
    const sentences = [
      safe.length > 0 ? say`Open ${the('safe', safe)}.` : [],
      mines.length > 0 ? say`Flag ${the('known-mine', mines, 'mine')}.` : [],
    ];
    return stage('Already proved', sentences, nearestOf(safe, cursor) ?? cursor);
  }

  /** Yields the moves that flag and open every proved cell. Each must be made before the next is asked for. */
  *moves(): Generator<CellAction> {
    const { grid } = this;
    const safe = this.cellsOf('safe');
    for (const mine of this.cellsOf('known-mine')) yield* clicksToFlag(grid, mine);
    for (const cell of safe) {
      if (grid.viewOf(cell) === 'flag') yield { kind: 'flag', ...cell };
      if (grid.canOpen(cell.row, cell.col)) yield { kind: 'reveal', ...cell };
    }
  }

  private cellsOf(wanted: Role): Cell[] {
    return [...this.roles].filter(([, role]) => role === wanted).map(([index]) => cellAt(this.grid, index));
  }
}
