import { type GameResult, resultOf } from '../../../game/metrics.js';
import type { Clipping } from '../../../session/clipping.js';
import { now } from '../../../session/now.js';
import { type Remark, remarkOnEnding } from '../../../session/remark.js';
import type { Session } from '../../../session/session.js';
import { describeChecking } from '../../../wording/progress.js';
import { type Figure, resultTable } from '../../../wording/results.js';
import { BackgroundWork } from '../../background-work.js';
import type { Look } from '../../look/look.js';
import type { Banner, Paragraph } from '../../widgets/paragraphs.js';

/** A held key first repeats after up to 660 ms. */
const RESULT_STANDS_MS = 700;
/** Presses closer than this are a key that is held, or a finger that has yet to stop. */
const RUN_OF_PRESSES_MS = 250;

/** What is said beside a finished game: its outcome, its figures, and a remark that may take a moment. */
export class Ending {
  private readonly result: GameResult;
  private readonly work: BackgroundWork;
  private remark: Remark = { text: '' };
  private copies = 0;
  private standsUntil = now() + RESULT_STANDS_MS;

  constructor(
    private readonly session: Session,
    redraw: () => void,
  ) {
    const { game } = session;
    this.result = resultOf(game);
    this.work = new BackgroundWork({
      redraw,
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

  paragraphs(look: Look): Paragraph[] {
    const { result } = this;
    const noFlags: Figure[] = result.noFlags ? [['No flags', 'NF']] : [];
    // The remark comes last, so that nothing moves when it arrives.
    return [
      outcomeBanner(result.outcome === 'won', look),
      { figures: [...resultTable(result), ...noFlags] },
      this.work.status ?? this.remark.text,
    ];
  }
}

export function outcomeBanner(won: boolean, { theme }: Look): Banner {
  return won ? { banner: 'You Win!', style: theme.won } : { banner: 'Game Over', style: theme.lost };
}
