import { centreOf } from '../../../game/geometry.js';
import { clearedShare } from '../../../game/metrics.js';
import type { CellAction } from '../../../game/moves.js';
import type { PuzzleRound } from '../../../trainer/puzzles/puzzle-round.js';
import type { DrillSet } from '../../../trainer/sets/drill-set.js';
import type { WrongAnswer } from '../../../trainer/sets/exercise.js';
import { describeSolved, PUZZLE_TASK, puzzleHeading, shortFault } from '../../../wording/drills.js';
import { clearedPercent } from '../../../wording/figures.js';
import type { Footer } from '../../view.js';
import type { ScreenParts } from '../parts.js';
import type { Caption, ExerciseHandlers } from './exercise-screen.js';
import { ExerciseScreen } from './exercise-screen.js';
import type { SetControls } from './lesson-screen.js';
/** A puzzle, played to its end. A wrong move is explained and not played. */
export class PuzzleScreen extends ExerciseScreen {
  private slip: WrongAnswer | undefined;

  constructor(
    private readonly round: PuzzleRound,
    private readonly set: DrillSet,
    private readonly controls: SetControls,
    options: ScreenParts,
  ) {
    super(round.game, centreOf(round.game.grid), options);
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    this.round.setPaused(!visible);
  }

  footer(): Footer {
    const { walkthrough } = this.assistant;
    const always = { dismiss: walkthrough ? 'close' : 'end', help: 'help', quit: 'quit' };
    if (this.game.isOver) return { open: 'next', ...always };
    if (walkthrough && !walkthrough.isAtEnd) return { ...walkthrough.footer(), ...always };
    return { open: 'open', flag: 'flag', hint: 'hint', new: 'skip', ...always };
  }

  protected ownHandlers(): ExerciseHandlers {
    return {
      hint: () => this.hint(1),
      answer: () => this.hint(Infinity),
      new: () => this.controls.goOn(),
      dismiss: () => (this.assistant.isExplaining ? this.putAway() : this.controls.end()),
    };
  }

  protected caption(): Caption {
    const { round, game, slip } = this;
    const { look } = this.options;
    const advice = this.assistant.paragraphs(look);
    const share = clearedShare(game);
    const wrong = slip && { banner: shortFault(slip), style: look.theme.lost };
    return {
      title: 'Trainer',
      detail: puzzleHeading(round, this.set),
      progress: { share, text: `${clearedPercent(share)} cleared` },
      verdict: game.isOver ? { banner: 'Solved', style: look.theme.won } : wrong,
      paragraphs: advice.length > 0 ? advice : [game.isOver ? describeSolved(round) : PUZZLE_TASK],
    };
  }

  protected takesMoves(): boolean {
    return !this.game.isOver;
  }

  protected override move(action: CellAction): void {
    const verdict = this.round.answer(action);
    if (verdict.kind === 'no-answer') return;
    this.putAway();
    if (verdict.kind !== 'wrong') return;
    this.slip = verdict;
    this.explain(verdict.cell);
  }

  protected goOn(): void {
    this.controls.goOn();
  }

  private putAway(): void {
    this.slip = undefined;
    this.assistant.dismiss();
  }

  private hint(stages: number): void {
    const { assistant } = this;
    if (this.game.isOver) return;
    const isStepping = assistant.isExplaining && !(this.slip && assistant.walkthrough?.isAtEnd);
    if (!isStepping) {
      this.slip = undefined;
      this.round.noteHint();
      assistant.hint();
    }
    if (isStepping || stages > 1) assistant.stepBy(stages);
  }
}
