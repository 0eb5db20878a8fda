import type { Game } from '../../game/game.js';
import type { Cell, CellIndex } from '../../game/geometry.js';
import type { JobRunner, RunOptions } from '../../session/worker/runner.js';
import type { Stage } from '../../wording/explanations/stage.js';
import { BackgroundWork, type WorkHost } from '../background-work.js';
import type { Look } from '../look/look.js';
import type { BoardArea } from '../widgets/board-area.js';
import type { Annotation } from '../widgets/grid/cell-face.js';
import type { Paragraph } from '../widgets/paragraphs.js';
import { OddsOverlay } from './odds-overlay.js';
import type { ProvedCells } from './proved-cells.js';
import { stageParagraphs, Walkthrough } from './walkthrough.js';

export const NOTHING_TO_EXPLAIN = 'That cell is open. Put the cursor on a covered one to ask why.';

/** Explanations and odds for a game's current position, for the board and the review alike. */
export class Assistant {
  readonly odds: OddsOverlay;
  walkthrough: Walkthrough | undefined;
  private readonly work: BackgroundWork;
  /** This counts the presses that came while the explanation was being worked out. */
  private stepsAhead = 0;

  constructor(
    private readonly game: Game,
    private readonly area: BoardArea,
    private readonly jobs: JobRunner,
    host: WorkHost,
    /** It is given only for a game in play, where what was proved stays marked after its explanation closes. */
    private readonly proved?: ProvedCells,
  ) {
    this.work = new BackgroundWork(host);
    this.odds = new OddsOverlay(game, jobs, host);
  }

  /** An explanation is on screen, or on its way. */
  get isExplaining(): boolean {
    return this.walkthrough !== undefined || this.work.isRunning;
  }

  get isActive(): boolean {
    return this.isExplaining || this.odds.isOn;
  }

  /** Points out a safe cell that is already proved, or else the easiest one near the cursor, or the best guess. */
  hint(): void {
    const input = { position: this.game.position, near: this.area.grid.viewport.cursor };
    if (this.proved?.hasSafeCell) this.show([this.proved.reminder(input.near)]);
    else void this.explain((options) => this.jobs.run('hintStages', input, options));
  }

  /** Explains why each of these covered cells in turn is safe, a mine or neither. */
  why(cells: readonly Cell[]): void {
    const input = { position: this.game.position, cells };
    void this.explain((options) => this.jobs.run('whyStages', input, options));
  }

  /** Shows an explanation that is already worked out. */
  show(stages: readonly Stage[]): void {
    this.stopExplaining();
    this.walkthrough = new Walkthrough(
      stages,
      this.game.grid,
      this.area.grid.viewport,
      this.game.isOver ? undefined : this.proved,
    );
  }

  /** Shows such an explanation from its last stage. */
  showConclusion(stages: readonly Stage[]): void {
    this.show(stages);
    this.stepBy(Infinity);
  }

  stepBy(stages: number): void {
    if (this.walkthrough) this.walkthrough.stepBy(stages);
    else this.stepsAhead += stages;
  }

  /** Any move ends an explanation. The odds ignore flags, so they change only when cells open or close. */
  boardChanged(cellsOpenedOrClosed: boolean): void {
    this.stopExplaining();
    if (this.game.isOver) this.proved?.clear();
    this.proved?.dropUsed();
    if (cellsOpenedOrClosed) void this.odds.refresh();
  }

  toggleOdds(): void {
    this.stopExplaining();
    this.odds.setOn(!this.odds.isOn);
  }

  dismiss(): void {
    this.stopExplaining();
    this.proved?.clear();
    this.odds.setOn(false);
  }

  /** An explanation has the board to itself, since its colours would be lost in the heat map. */
  annotationAt(index: CellIndex): Annotation | undefined {
    if (this.walkthrough) return this.walkthrough.roleAt(index);
    return this.odds.heatAt(index) ?? this.proved?.roleAt(index);
  }

  paragraphs(look: Look): Paragraph[] {
    const { layout, grid } = this.area;
    if (this.work.status) return [this.work.status];
    if (this.walkthrough) return this.walkthrough.paragraphs(layout, look);
    const { cursor } = grid.viewport;
    if (this.odds.isOn || !this.proved || this.proved.isEmpty)
      return this.odds.paragraphs(cursor, layout.tile, look);
    return stageParagraphs(this.proved.reminder(cursor), layout, look);
  }

  private async explain(work: (options: RunOptions) => Promise<Stage[] | undefined>): Promise<void> {
    this.walkthrough = undefined;
    this.stepsAhead = 0;
    const stages = await this.work.run(() => 'Working it out...', work);
    if (!stages?.length) return;
    this.show(stages);
    this.stepBy(this.stepsAhead);
  }

  private stopExplaining(): void {
    this.walkthrough = undefined;
    this.work.stop();
  }
}
