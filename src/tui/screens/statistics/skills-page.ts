import type { Technique } from '../../../solver/explain/techniques.js';
import type { History } from '../../../storage/history/history.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { type LossCause, lossCauses } from '../../../storage/training/losses.js';
import { analyseLosses, type LossSplit, splitLosses } from '../../../trainer/progress/losses.js';
import type { Strengths } from '../../../trainer/progress/strengths.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { percent } from '../../../wording/figures.js';
import { plural } from '../../../wording/grammar.js';
import { BackgroundWork } from '../../background-work.js';
import { listHandlers } from '../../keys/movement.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer } from '../../view.js';
import { labelledBar, techniqueBar } from '../../widgets/bars.js';
import { FramedPages } from '../../widgets/frames.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import type { Page, PageHandlers, PageParts } from './page.js';

/** Why games are lost, whatever their settings, and how strong each technique is. */
export class SkillsPage implements Page {
  readonly name = 'skills';
  readonly title = 'Skills';
  private readonly pages: FramedPages;
  readonly handlers: PageHandlers;
  readonly shortcuts: PageHandlers = { train: () => this.parts.navigation.finishFirst(this.drillWeakest()) };
  private losses: LossSplit | undefined;
  private strengths: Strengths | undefined;
  private pendingStrengths: Promise<void> | undefined;
  private readonly analysis: BackgroundWork;
  private readonly reading: BackgroundWork;

  constructor(private readonly parts: PageParts) {
    this.pages = new FramedPages(parts.look);
    this.handlers = listHandlers(this.pages.turn, () => 1);
    this.analysis = new BackgroundWork(parts.host);
    this.reading = new BackgroundWork(parts.host);
  }

  load({ games }: History): void {
    void this.readStrengths();
    void this.analyse(games.filter(({ mine }) => mine));
  }

  /** Drills may have been done on the other screen. */
  refresh(): void {
    void this.readStrengths();
  }

  close(): void {
    this.analysis.stop();
    this.reading.stop();
  }

  footer(): Footer {
    const { weakest } = this;
    return {
      train: `drill ${weakest ? techniqueTitles[weakest] : 'the basics'}`,
    };
  }

  private async drillWeakest(): Promise<void> {
    if (!this.weakest) await this.readStrengths();
    const technique = this.weakest;
    this.parts.navigation.train(technique ? { kind: 'lesson', lesson: technique } : { kind: 'due' });
  }

  private get weakest(): Technique | undefined {
    return this.strengths?.weakest;
  }

  /** A second call while it is under way waits for the same reading. */
  private readStrengths(): Promise<void> {
    this.pendingStrengths ??= this.fetchStrengths().finally(() => {
      this.pendingStrengths = undefined;
    });
    return this.pendingStrengths;
  }

  private async fetchStrengths(): Promise<void> {
    const { jobs, folders } = this.parts;
    const strengths = await this.reading.run(
      () => '',
      (options) => jobs.run('strengths', folders, options),
    );
    if (strengths?.problem) this.parts.host.notify(strengths.problem);
    this.strengths = strengths ?? this.strengths;
  }

  /** Each loss is analysed once ever, so stopping wastes nothing. */
  private async analyse(games: readonly GameSummary[]): Promise<void> {
    const { jobs, folders } = this.parts;
    await this.analysis.run(
      () => '',
      async ({ signal }) => {
        const known = await jobs.run('knownLosses', folders, { signal });
        if (!known) return;
        const onProgress = (): void => {
          this.losses = splitLosses(games, known);
          this.parts.host.redraw();
        };
        onProgress();
        await analyseLosses(games, known, { jobs, folders, signal, onProgress });
      },
    );
  }

  paint(canvas: Canvas): void {
    this.pages.paint(canvas, [
      { title: 'Why you lose', lines: (width) => this.lossLines(width) },
      { title: 'Strength in drills', lines: (width) => this.strengthLines(width) },
    ]);
  }

  private strengthLines(width: number): SpanLine[] {
    const { look } = this.parts;
    return (this.strengths?.techniques ?? []).map((strength) => [
      ...techniqueBar(strength, strength.strength, width, look),
      { text: strength.technique === this.weakest ? ', weakest' : '', style: look.theme.key },
    ]);
  }

  private lossLines(width: number): SpanLine[] {
    const { losses } = this;
    const { look } = this.parts;
    if (!losses) return [];
    const known = lossCauses.reduce((sum, cause) => sum + losses[cause], 0);
    const rest = this.analysis.isRunning ? 'more being looked at' : 'more could not be read';
    const count = plural(known, 'lost game') + (losses.pending > 0 ? `; ${losses.pending} ${rest}` : '');
    const bars = lossCauses.map((cause) => {
      const share = known > 0 ? losses[cause] / known : 0;
      const note = `${losses[cause]}, or ${percent(share, 0)}`;
      return labelledBar({ label: lossCauseNames[cause], share, note, style: look.theme.bad }, width, look);
    });
    return [[{ text: count, style: look.theme.muted }], ...bars];
  }
}

const lossCauseNames: Readonly<Record<LossCause, string>> = {
  hunt: 'Opening hunt',
  'needed-guess': 'Needed guess',
  'poor-guess': 'Poor guess',
  'needless-guess': 'Needless guess',
  'misread-pattern': 'Misread pattern',
  slip: 'Slip',
};
