import { type GameResult, resultOf } from '../../../game/metrics.js';
import { remarkOnEnding } from '../../../session/advice.js';
import type { Session } from '../../../session/session.js';
import { resultFigures } from '../../../wording/results.js';
import { BackgroundWork } from '../../background-work.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { Paragraph } from '../../widgets/paragraphs.js';

/** What is said under a finished game: its outcome, its figures, and a remark that may take a moment. */
export class Ending {
  private readonly result: GameResult;
  private readonly work: BackgroundWork;
  private remark = '';

  constructor(session: Session, redraw: () => void) {
    const { game } = session;
    this.result = resultOf(game);
    this.work = new BackgroundWork({
      redraw,
      notify: (message) => {
        this.remark = message;
      },
    });
    void this.work
      .run(
        () => (game.status === 'lost' ? 'Checking whether that was avoidable...' : 'Checking the records...'),
        (options) => remarkOnEnding(session, this.result, options),
      )
      .then((remark) => {
        if (remark) this.remark = remark;
      });
  }

  stop(): void {
    this.work.stop();
  }

  paragraphs(look: Look): Paragraph[] {
    const figures = resultFigures(this.result).map((figure, index) => ({
      text: index > 0 ? `  ${figure}` : figure,
    }));
    return [
      [outcomeBanner(this.result.outcome === 'won', look)],
      this.work.status ?? (this.remark || ' '),
      figures,
    ];
  }
}

export function outcomeBanner(won: boolean, { theme }: Look): Span {
  return won ? { text: ' You Win! ', style: theme.safe } : { text: ' Game Over ', style: theme.exploded };
}
