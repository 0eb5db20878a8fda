import type { Game } from '../game/game.js';
import { type Cell, type CellIndex, cellAt, indexOf, neighboursOf, type Size } from '../game/geometry.js';
import { isMark } from '../game/grid.js';
import type { JobRunner } from '../session/worker/runner.js';
import type { Odds } from '../solver/count/odds.js';
import type { Hint } from '../solver/explain/hint.js';
import { explainHint } from '../wording/hints.js';
import { describeCellOdds, describeUntouched, ESTIMATE_NOTE } from '../wording/odds.js';
import { BackgroundWork, type WorkHost } from './background-work.js';
import type { Look } from './look/look.js';
import type { Annotation, Highlight } from './widgets/grid/cell-face.js';
import { heatLegend } from './widgets/grid/heat.js';
import type { Tile } from './widgets/grid/tiles.js';
import type { Viewport } from './widgets/grid/viewport.js';
import type { Paragraph } from './widgets/paragraphs.js';

/** The hint and the odds for a game's current position, for the board and the viewer alike. */
export class Assistant {
  hint: Hint | undefined;
  private latestOdds: Odds | undefined;
  private wantsOdds = false;
  private readonly hintWork: BackgroundWork;
  private readonly oddsWork: BackgroundWork;

  constructor(
    private readonly game: Game,
    private readonly jobs: JobRunner,
    host: WorkHost,
  ) {
    this.hintWork = new BackgroundWork(host);
    this.oddsWork = new BackgroundWork({
      redraw: host.redraw,
      notify: (message) => {
        // Left on, the odds would fail again after every move.
        this.dismiss();
        host.notify(message);
      },
    });
  }

  /** The old figures stay for the instant that new ones usually take, or the overlay would flash at each move. */
  get odds(): Odds | undefined {
    return this.oddsWork.status ? undefined : this.latestOdds;
  }

  get isActive(): boolean {
    return this.wantsOdds || this.hint !== undefined || this.hintWork.isRunning;
  }

  /** Moves the cursor to the hinted cell, unless the position changes first. */
  async showHint(viewport: Viewport, { ignoreFlags = false } = {}): Promise<void> {
    const { position } = this.game;
    const input = { position: ignoreFlags ? { ...position, flags: [] } : position, near: viewport.cursor };
    const answer = await this.hintWork.run(
      () => 'Looking for a move...',
      (options) => this.jobs.run('hint', input, options),
    );
    if (!answer?.hint) return;
    this.hint = answer.hint;
    viewport.moveTo(answer.hint);
  }

  toggleOdds(): void {
    this.wantsOdds = !this.wantsOdds;
    void this.refreshOdds();
  }

  /** Odds go by the open cells alone, so a flag outdates only the hint. */
  boardChanged(cellsOpenedOrClosed: boolean): void {
    this.hint = undefined;
    this.hintWork.stop();
    if (cellsOpenedOrClosed) void this.refreshOdds();
  }

  dismiss(): void {
    this.wantsOdds = false;
    this.boardChanged(true);
  }

  /** What to draw over the board as it is now. */
  annotations(): (index: CellIndex) => Annotation | undefined {
    const highlights = highlightsOf(this.hint, this.game.grid);
    return (index) => highlights.get(index) ?? this.heatAt(index);
  }

  paragraphs(cursor: Cell, tile: Tile, look: Look): Paragraph[] {
    const status = this.hintWork.status ?? this.oddsWork.status;
    if (status) return [status];
    if (this.hint) return explainHint(this.hint, this.game.position).split('\n');
    if (!this.odds) return [];
    const { chances, exact, untouched } = this.odds;
    const atCursor = describeCellOdds(cursor, chances[indexOf(this.game.grid, cursor)], exact);
    return [
      atCursor,
      exact ? describeUntouched(untouched) : `${describeUntouched(untouched)} ${ESTIMATE_NOTE}`,
      heatLegend(tile, look),
    ];
  }

  /** The many cells that no number touches stay plain, so that the telling ones stand out. */
  private heatAt(index: CellIndex): number | undefined {
    const { odds, game } = this;
    const chance = odds?.chances[index];
    if (chance === undefined || Number.isNaN(chance)) return undefined;
    const cell = cellAt(game.grid, index);
    if (!isMark(game.grid.viewOf(cell))) return undefined;
    if (chance !== odds?.untouched || chance === 0 || chance === 1) return chance;
    const touchesNumber = neighboursOf(game.grid, cell).some((other) => !isMark(game.grid.viewOf(other)));
    return touchesNumber ? chance : undefined;
  }

  private async refreshOdds(): Promise<void> {
    const isWanted = this.wantsOdds && !this.game.isOver;
    if (!isWanted || this.oddsWork.isRunning) this.latestOdds = undefined;
    this.oddsWork.stop();
    if (!isWanted) return;
    const { position } = this.game;
    const odds = await this.oddsWork.run(
      () => 'Counting the odds...',
      (options) => this.jobs.run('odds', position, options),
    );
    if (odds) this.latestOdds = odds;
  }
}

function highlightsOf(hint: Hint | undefined, board: Size): Map<number, Highlight> {
  const highlights = new Map<number, Highlight>();
  const mark = (cells: readonly Cell[], highlight: Highlight): void => {
    for (const cell of cells) highlights.set(indexOf(board, cell), highlight);
  };
  if (hint) mark([hint], hint.kind);
  for (const { numbers, mineCells } of hint?.steps ?? []) {
    mark(numbers, 'cited');
    mark(mineCells, 'mine');
  }
  return highlights;
}
