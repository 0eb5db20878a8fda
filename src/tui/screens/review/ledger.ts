import type { GameRecord } from '../../../game/moves.js';
import type { JobRunner, RunOptions } from '../../../session/worker/runner.js';
import type { ClickReview } from '../../../solver/review/clicks.js';
import type { Pace } from '../../../solver/review/pace.js';
import { describeClicks, describeSaving, paceFigures } from '../../../wording/pace.js';
import { type FigureTable, workFigures } from '../../../wording/results.js';
import { ParWork } from '../../advice/par-work.js';
import { BackgroundWork, type WorkHost } from '../../background-work.js';
import type { Paragraph } from '../../widgets/paragraphs.js';
import type { Playback } from './playback.js';

/** What a game's clicks and seconds went on. */
export class Ledger {
  private clicks: ClickReview | undefined;
  private pace: Pace | undefined;
  private readonly timing: BackgroundWork;
  private readonly par: ParWork;

  constructor(
    private readonly record: GameRecord,
    private readonly jobs: JobRunner,
    host: WorkHost,
  ) {
    this.timing = new BackgroundWork(host);
    this.par = new ParWork(record.layout, jobs, host);
  }

  async countClicks(options: RunOptions): Promise<void> {
    this.clicks = await this.jobs.run('clicks', this.record, options);
  }

  /** The moves that changed nothing. */
  get wasted(): readonly number[] {
    return this.clicks?.wasted ?? [];
  }

  /** Works out the pace and par. They are slow, and only `summary` needs them. */
  async sumUp(): Promise<void> {
    if (this.timing.isRunning) return;
    const work = (options: RunOptions): Promise<Pace | undefined> =>
      this.jobs.run('pace', this.record, options);
    this.pace ??= await this.timing.run(() => 'Working out where the time went...', work);
    if (this.pace) await this.par.start();
  }

  stop(): void {
    this.timing.stop();
    this.par.stop();
  }

  /** Says why a move gained nothing, if it did not. */
  noteOn(moveIndex: number): string | undefined {
    if (this.wasted.includes(moveIndex)) return 'Wasted: it changed nothing.';
    return this.clicks?.unusedFlags.includes(moveIndex) ? 'Unused flag: no chord used it.' : undefined;
  }

  /** Until the clicks are counted, dashes keep the figures' places. */
  runningFigures({ movesPlayed, timeMs }: Playback): FigureTable {
    const cleared = this.clicks?.clearedAfter[movesPlayed] ?? 0;
    const figures = workFigures({ timeMs, cleared, clicks: movesPlayed }, `${cleared}/${this.clicks?.bbbv}`);
    return this.clicks ? figures : figures.map((row) => row.map(([name]) => [name, '-']));
  }

  summary(): Paragraph[] {
    const { clicks, pace } = this;
    const par: Paragraph = { figures: [[['Clicks', String(this.record.moves.length)]], this.par.figures] };
    const time = pace
      ? [{ figures: paceFigures(pace).map((figure) => [figure]) }, describeSaving(pace)]
      : [this.timing.status ?? ''];
    return [par, clicks ? describeClicks(clicks) : '', ...time];
  }
}
