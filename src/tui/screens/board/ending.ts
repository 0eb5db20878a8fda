import { type GameResult, resultOf } from '../../../game/metrics.js';
import type { Clipping } from '../../../session/clipping.js';
import { now } from '../../../session/now.js';
import { type Remark, remarkOnEnding } from '../../../session/remark.js';
import type { Session } from '../../../session/session.js';
import { describeChecking } from '../../../wording/progress.js';
import { type Figure, resultTable } from '../../../wording/results.js';
import type { Assistant } from '../../advice/assistant.js';
import type { Walkthrough } from '../../advice/walkthrough.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { BoardLayout } from '../../widgets/board-layout.js';
import { type Banner, type Paragraph, paragraphsFit } from '../../widgets/paragraphs.js';

/** A held key first repeats after up to 660 ms. */
const RESULT_STANDS_MS = 700;
/** Presses closer than this are a key that is held, or a finger that has yet to stop. */
const RUN_OF_PRESSES_MS = 250;

export interface EndingHost {
  readonly assistant: Assistant;
  readonly look: Look;
  readonly keys: Keymaps['board'];
  redraw(): void;
}

/** What is said beside a finished game: its outcome, its figures, and a remark that may take a moment. */
export class Ending {
  private readonly result: GameResult;
  private readonly work: BackgroundWork;
  private remark: Remark = { text: '' };
  private copies = 0;
  private standsUntil = now() + RESULT_STANDS_MS;

  constructor(
    private readonly session: Session,
    private readonly host: EndingHost,
  ) {
    const { game } = session;
    this.result = resultOf(game);
    this.work = new BackgroundWork({
      redraw: host.redraw,
      notify: (message) => {
        this.remark = { text: message };
      },
    });
    void this.work
      .run(
        (done, total) => describeChecking(game.status === 'lost', done, total),
        (options) => remarkOnEnding(session, this.result, options),
      )
      .then((remark) => {
        if (remark) this.remark = remark;
        if (remark?.missed) host.assistant.showConclusion(remark.missed.stages);
      });
  }

  get wasAvoidable(): boolean {
    return this.remark.wasAvoidable ?? false;
  }

  /** Call it for each press that would start a new game. The last ones of this game must not wipe its result. */
  givesWay(): boolean {
    if (now() >= this.standsUntil) return true;
    this.standsUntil = Math.max(this.standsUntil, now() + RUN_OF_PRESSES_MS);
    return false;
  }

  /** Each call gives the next thing there is to copy. */
  async nextClipping(): Promise<Clipping> {
    const { clippingsOf } = await import('../../../session/clipping.js');
    const clippings = clippingsOf(this.session);
    return clippings[this.copies++ % clippings.length];
  }

  stop(): void {
    this.work.stop();
  }

  get banner(): Banner {
    return outcomeBanner(this.result.outcome === 'won', this.host.look);
  }

  paragraphs(layout: BoardLayout): Paragraph[] {
    const { banner, result, remark } = this;
    const { walkthrough } = this.host.assistant;
    if (walkthrough && remark.missed) return this.explanation(walkthrough, remark.missed.caption, layout);
    const noFlags: Figure[] = result.noFlags ? [['No flags', 'NF']] : [];
    const figures = { figures: [...resultTable(result), ...noFlags] };
    const note = remark.wantsLuckTip ? this.luckTip : remark.guesses;
    // The remark comes last, so that nothing moves when it arrives.
    const usual = [banner, figures, this.work.status ?? remark.text, ...(note ? [note] : [])];
    if (!note || layout.hasPanel || paragraphsFit(usual, layout.messages)) return usual;
    return [{ ...banner, caption: remark.text }, figures, note];
  }

  private get luckTip(): string {
    return `Luck is optional. ${this.host.keys.prompt('size', 'and see Guesses or No-guess under Settings')}`;
  }

  private explanation(walkthrough: Walkthrough, caption: string, layout: BoardLayout): Paragraph[] {
    const heading = layout.hasPanel ? [this.banner, caption] : [{ ...this.banner, caption }];
    const messages = { ...layout.messages, height: layout.messages.height - 1 };
    return [...heading, ...walkthrough.paragraphs({ ...layout, messages }, this.host.look)];
  }
}

export function outcomeBanner(won: boolean, { theme }: Look): Banner {
  return won ? { banner: 'You Win!', style: theme.won } : { banner: 'Game Over', style: theme.lost };
}
