import type { Cell } from '../../../game/geometry.js';
import { isAmong, sameCell } from '../../../game/geometry.js';
import type { CellView } from '../../../game/grid.js';
import { type GameResult, resultOf } from '../../../game/metrics.js';
import { now } from '../../../process/now.js';
import type { Reason } from '../../../session/loss-reasons.js';
import { type Remark, remarkOnEnding } from '../../../session/remark.js';
import type { Session } from '../../../session/session.js';
import type { Lesson } from '../../../trainer/lessons/course.js';
import { lessonTitles } from '../../../wording/lessons/lessons.js';
import { describeChecking } from '../../../wording/progress.js';
import { describeRaceResult } from '../../../wording/race.js';
import { fullResult } from '../../../wording/results.js';
import type { Assistant } from '../../advice/assistant.js';
import { ParWork } from '../../advice/par-work.js';
import type { Walkthrough } from '../../advice/walkthrough.js';
import { BackgroundWork, type WorkHost } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { BoardLayout } from '../../widgets/board-layout.js';
import { keyButtons, spaced } from '../../widgets/buttons.js';
import type { Annotation } from '../../widgets/grid/cell-face.js';
import { TROPHY } from '../../widgets/grid/drawings.js';
import { type Banner, type Paragraph, paragraphsFit } from '../../widgets/paragraphs.js';
import type { NextLine } from '../next-line.js';
import type { TextToCopy } from './text-to-copy.js';

/** A held key first repeats after up to 660 ms. */
const RESULT_STANDS_MS = 700;
/** Presses closer than this are a key that is held, or a finger that has yet to stop. */
const RUN_OF_PRESSES_MS = 250;

export interface EndingHost {
  readonly assistant: Assistant;
  readonly look: Look;
  readonly keys: Keymaps['board'];
  readonly next: NextLine;
  redraw(): void;
  act(action: string): void;
}

/** What is said beside a finished game: its outcome, its figures, and a remark that may take a moment. */
export class Ending {
  private readonly result: GameResult;
  private readonly race: string;
  private readonly work: BackgroundWork;
  private readonly par: ParWork;
  /** Settles once the remark is made, or given up. */
  readonly remarked: Promise<void>;
  private remark: Remark = { text: '' };
  /** This is the reason that was last put on the board. */
  private shown: Reason | undefined;
  private isStopped = false;
  private copies = 0;
  private standsUntil = now() + RESULT_STANDS_MS;

  constructor(
    private readonly session: Session,
    private readonly host: EndingHost,
  ) {
    const { game } = session;
    this.result = resultOf(game);
    this.race = describeRaceResult(game, session.plan.ghost);
    const workHost: WorkHost = {
      redraw: host.redraw,
      notify: (message) => {
        this.remark = { text: message };
      },
    };
    this.work = new BackgroundWork(workHost);
    this.par = new ParWork(game.grid.layout, session.jobs, workHost);
    this.remarked = this.findRemark();
  }

  /** Par is worked out after the remark, so that one worker thread does both. */
  private async findRemark(): Promise<void> {
    const { session, result } = this;
    const remark = await this.work.run(
      (done, total) => describeChecking(result.outcome === 'lost', done, total),
      (options) => remarkOnEnding(session, result, options),
    );
    if (!remark) return;
    this.remark = remark;
    this.shown = remark.missed;
    if (remark.missed) this.host.assistant.showConclusion(remark.missed.stages);
    void this.host.next.read().then(() => this.isStopped || this.findPar());
  }

  /** Call it whenever the full figures may have been turned on. */
  findPar(): void {
    if (this.session.store.preferences.fullFigures && !this.work.isRunning) void this.par.start();
  }

  toggleFigures(): void {
    const { store } = this.session;
    const isHidden = this.host.assistant.isActive;
    this.host.assistant.dismiss();
    store.choose({ fullFigures: isHidden || !store.preferences.fullFigures });
    this.findPar();
  }

  /** Puts the reason for a loss on the board, or goes on with it. Returns false if there is none. */
  explain(): boolean {
    const { assistant } = this.host;
    const { reason } = this.remark;
    if (!reason) return false;
    if (!assistant.walkthrough || this.shown !== reason) assistant.show(reason.stages);
    this.shown = reason;
    // The first stage says only where to look, which is no answer to "why".
    assistant.stepBy(1);
    return true;
  }

  /** Without being asked, colours point out the numbers that a loss overlooked, and a cell that was safe. */
  annotationAt(cell: Cell, view: CellView): Annotation | undefined {
    const { reason, wasAvoidable } = this.remark;
    const { look, assistant } = this.host;
    if (!reason || !wasAvoidable || look.needsLetters || !look.hasHalfBlocks || assistant.isActive)
      return undefined;
    if (view === 'covered') return sameCell(cell, reason.cell) ? 'safe' : undefined;
    const isCited = reason.stages[0].marks.some(({ role, cells }) => role !== 'lit' && isAmong(cell, cells));
    return isCited ? 'area' : undefined;
  }

  /** The lesson goes with the proof on the board, or else with the reason for the loss. */
  get lesson(): Lesson | undefined {
    return (this.host.assistant.walkthrough ? this.shown : this.remark.reason)?.lesson;
  }

  /** Says whether a press may start a new game. Presses left over from play must not wipe the result. */
  givesWay(): boolean {
    if (now() >= this.standsUntil) return true;
    this.standsUntil = Math.max(this.standsUntil, now() + RUN_OF_PRESSES_MS);
    return false;
  }

  /** Each call gives the next thing there is to copy. */
  async nextTextToCopy(): Promise<TextToCopy> {
    const { textsToCopy } = await import('./text-to-copy.js');
    const texts = textsToCopy(this.session);
    return texts[this.copies++ % texts.length];
  }

  stop(): void {
    this.isStopped = true;
    this.work.stop();
    this.par.stop();
    this.host.next.outdate();
  }

  get banner(): Banner {
    return outcomeBanner(this.result.outcome === 'won', this.host.look);
  }

  paragraphs(layout: BoardLayout): Paragraph[] {
    const { banner, remark } = this;
    const { walkthrough } = this.host.assistant;
    if (walkthrough && remark.missed && this.shown === remark.missed)
      return this.explanation(walkthrough, remark.missed.caption, layout);
    if (walkthrough) {
      // A player who asks why has read the result, so below a board the proof gets all the room.
      const heading = layout.hasPanel && this.shown ? [this.shown.heading] : [];
      return [...heading, ...walkthrough.paragraphs(layout, this.host.look)];
    }
    const { fullFigures } = this.session.store.preferences;
    // The time is on the scoreboard.
    const figures = fullFigures ? [{ figures: [...fullResult(this.result).slice(1), this.par.figures] }] : [];
    const offers = this.offers(fullFigures);
    const main = [this.race, this.work.status ?? remark.text].filter(Boolean);
    const remarks = remark.guesses ? [...main, remark.guesses] : main;
    const whole = [banner, ...figures, ...remarks, remark.clearing ?? '', ...offers];
    if (layout.hasPanel) return whole;
    const result = { together: [banner, ...figures] };
    const tighter = [
      whole,
      [banner, ...figures, remarks.join(' '), ...offers],
      [result, remarks.join(' '), ...offers],
      [{ together: [result, ...remarks] }, ...offers],
      [result, main.join(' '), ...offers],
    ];
    return (
      tighter.find((each) => paragraphsFit(each, layout.messages)) ?? [
        { together: [result, ...main, ...offers] },
      ]
    );
  }

  private offers(showsFigures: boolean | undefined): Paragraph[] {
    const { keys, look, act, next } = this.host;
    const { reason, wasAvoidable } = this.remark;
    const words = {
      why: reason && 'why',
      lesson: reason?.lesson && `lesson: ${lessonTitles[reason.lesson]}`,
      train: wasAvoidable ? 'second try' : undefined,
      figures: showsFigures ? 'fewer figures' : 'all figures',
    };
    const onward = { 'next-step': next.text && `Next: ${next.text}` };
    const buttons = [words, onward].map((offered) => keyButtons(offered, keys, look, act));
    // Beside all the figures there is no room for a line each.
    return buttons.map((lines) => (showsFigures ? spaced(lines) : { lines }));
  }

  private explanation(walkthrough: Walkthrough, caption: string, layout: BoardLayout): Paragraph[] {
    const heading = { together: [this.banner, caption] };
    const messages = { ...layout.messages, height: layout.messages.height - 1 };
    return [heading, ...walkthrough.paragraphs({ ...layout, messages }, this.host.look)];
  }
}

export function outcomeBanner(won: boolean, { theme }: Look): Banner {
  return won
    ? { banner: 'You Win!', style: theme.won, emblem: TROPHY }
    : { banner: 'Game Over', style: theme.lost };
}
