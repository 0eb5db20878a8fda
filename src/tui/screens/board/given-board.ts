import { gradeOfGivenBoard } from '../../../session/advice.js';
import type { Session } from '../../../session/session.js';
import type { GradeFound } from '../../../solver/grade/grade.js';
import { describeMarkedStart } from '../../../wording/advice.js';
import { describeGradeFound } from '../../../wording/dealing.js';
import { describeGrading } from '../../../wording/progress.js';
import { BackgroundWork, type WorkHost } from '../../background-work.js';

/** What is said of a board that came with a start, such as a friend's: where that is, and its grade from there. */
export class GivenBoard {
  private readonly work: BackgroundWork;
  private hasAsked = false;
  private found: GradeFound | undefined;

  constructor(
    private readonly session: Session,
    host: WorkHost,
  ) {
    this.work = new BackgroundWork(host);
  }

  /** Grades the board once. Call it after the first frame, which starting the worker would hold up. */
  async findGrade(): Promise<void> {
    if (this.hasAsked || !this.session.plan.isStartGiven) return;
    this.hasAsked = true;
    this.found = await this.work.run(describeGrading, (options) => gradeOfGivenBoard(this.session, options));
  }

  stop(): void {
    this.work.stop();
  }

  get labels(): string[] {
    return this.found?.grade ? [this.found.grade] : [];
  }

  /** They are shown only until a cell is opened. */
  get paragraphs(): string[] {
    const { plan, game } = this.session;
    if (!plan.isStartGiven || !plan.start || game.status !== 'ready') return [];
    return [
      describeMarkedStart(plan.start),
      this.found ? describeGradeFound(this.found) : (this.work.status ?? ''),
    ];
  }
}
