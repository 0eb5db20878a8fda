import type { Game } from '../../game/game.js';
import { type Cell, type CellIndex, cellAt, indexOf, neighboursOf } from '../../game/geometry.js';
import { isMark } from '../../game/grid.js';
import type { JobRunner } from '../../session/worker/runner.js';
import type { Odds } from '../../solver/count/odds.js';
import { percent } from '../../wording/figures.js';
import { capitalised } from '../../wording/grammar.js';
import { cellName } from '../../wording/names.js';
import { ESTIMATE_NOTE } from '../../wording/odds.js';
import { BackgroundWork, type WorkHost } from '../background-work.js';
import type { Look } from '../look/look.js';
import { heatLegend } from '../widgets/grid/cell-face.js';
import type { Tile } from '../widgets/grid/tiles.js';
import type { Paragraph } from '../widgets/paragraphs.js';

/** The odds of a game's current position, kept up to date while they are on. */
export class OddsOverlay {
  isOn = false;
  private latest: Odds | undefined;
  private isOutdated = false;
  private readonly work: BackgroundWork;

  constructor(
    private readonly game: Game,
    private readonly jobs: Pick<JobRunner, 'run'>,
    host: WorkHost,
  ) {
    this.work = new BackgroundWork({
      redraw: host.redraw,
      notify: (message) => {
        // Left on, the odds would fail again after every move.
        this.setOn(false);
        host.notify(message);
      },
    });
  }

  setOn(isOn: boolean): void {
    this.isOn = isOn;
    void this.refresh();
  }

  /**
   * Call it when cells have opened or closed. A count under way is left to finish and then followed by
   * one more: stopping it would cost a new thread for each move of a fast playback.
   */
  async refresh(): Promise<void> {
    this.isOutdated = true;
    if (!this.isOn || this.game.isOver) {
      this.latest = undefined;
      this.work.stop();
      return;
    }
    while (this.isOutdated && !this.work.isRunning) {
      this.isOutdated = false;
      const odds = await this.work.run(
        () => 'Counting the odds...',
        (options) => this.jobs.run('odds', this.game.position, options),
      );
      if (!odds) return;
      this.latest = odds;
    }
  }

  /** The many cells that no number touches stay plain, so that the telling ones stand out. */
  heatAt(index: CellIndex): number | undefined {
    const { odds, game } = this;
    const chance = odds?.chances[index];
    if (chance === undefined || Number.isNaN(chance)) return undefined;
    const cell = cellAt(game.grid, index);
    if (!isMark(game.grid.viewOf(cell))) return undefined;
    if (chance !== odds?.untouched || chance === 0 || chance === 1) return chance;
    const touchesNumber = neighboursOf(game.grid, cell).some((other) => !isMark(game.grid.viewOf(other)));
    return touchesNumber ? chance : undefined;
  }

  paragraphs(cursor: Cell, tile: Tile, look: Look): Paragraph[] {
    if (this.work.status) return [this.work.status];
    if (!this.odds) return [];
    const { chances, exact, untouched } = this.odds;
    return [
      describeCellOdds(cursor, chances[indexOf(this.game.grid, cursor)], exact),
      exact ? describeUntouched(untouched) : `${describeUntouched(untouched)} ${ESTIMATE_NOTE}`,
      heatLegend(tile, look),
    ];
  }

  /** The old figures stay for the instant that new ones usually take, or the overlay would flash at each move. */
  private get odds(): Odds | undefined {
    return this.work.status ? undefined : this.latest;
  }
}

function describeCellOdds(cell: Cell, chance: number, exact: boolean): string {
  const name = capitalised(cellName(cell));
  if (Number.isNaN(chance)) return `${name} is open.`;
  if (chance === 0) return `${name} is certainly safe (0%).`;
  if (chance === 1) return `${name} is certainly a mine (100%).`;
  return `${name}: ${exact ? '' : 'an estimated '}${percent(chance, 2)} chance of a mine.`;
}

function describeUntouched(chance: number): string {
  return Number.isNaN(chance) ? '' : `Cells that no number touches: ${percent(chance)} each.`;
}
