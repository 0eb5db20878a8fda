import type { CellAction } from '../../../game/moves.js';
import { type Slip, TUTORIAL_LENGTH, Tutorial } from '../../../trainer/lessons/tutorial.js';
import type { Footer } from '../../view.js';
import { outcomeBanner } from '../board/ending.js';
import type { ScreenParts } from '../parts.js';
import { type Caption, type ExerciseHandlers, ExerciseScreen } from './exercise-screen.js';
import { describeSlip, type TutorialKeys, tutorialStage } from './tutorial-text.js';

/** The rules, learnt by playing one small game. */
export class TutorialScreen extends ExerciseScreen {
  private slip: Slip | undefined;
  private isHinting = false;

  /** `onDone` is called when the player goes on after winning. */
  constructor(
    options: ScreenParts,
    private readonly onDone: () => void,
    private readonly tutorial = new Tutorial(),
  ) {
    super(tutorial.game, { row: 0, col: 0 }, options);
    options.store.remember({ tutorialOpened: true });
    this.showStep();
  }

  footer(): Footer {
    if (this.game.isOver) return { open: 'play a game', dismiss: 'back', help: 'help', quit: 'quit' };
    if (this.tutorial.isReading) return { open: 'go on', dismiss: 'back', help: 'help', quit: 'quit' };
    const hint = this.tutorial.step.name === 'finish' ? 'hint' : undefined;
    const stepping = this.assistant.walkthrough?.footer();
    const leaving = { dismiss: 'back', help: 'help', quit: 'quit' };
    if (this.isHinting) return { open: 'open', flag: 'flag', hint: stepping?.hint, ...leaving };
    return { left: hint ? undefined : 'move', open: 'open', flag: 'flag', hint, ...leaving };
  }

  protected ownHandlers(): ExerciseHandlers {
    const leave = (): void => this.options.navigation.back();
    return { hint: () => this.hint(1), answer: () => this.hint(Infinity), new: leave, dismiss: leave };
  }

  protected caption(): Caption {
    const { look } = this.options;
    const { progress, step } = this.tutorial;
    const told = this.assistant.paragraphs(look);
    const slip = this.slip && [{ text: describeSlip(this.slip, step, this.keyNames), style: look.theme.bad }];
    // Below the board there are few rows, so the correction goes first there.
    const withSlip = slip && (this.board.area.layout.hasPanel ? [...told, slip] : [slip, ...told]);
    return {
      title: 'Tutorial',
      detail: '',
      progress: {
        share: progress / TUTORIAL_LENGTH,
        text: `Step ${Math.min(progress + 1, TUTORIAL_LENGTH)} of ${TUTORIAL_LENGTH}`,
      },
      verdict: this.game.isOver ? outcomeBanner(true, look) : undefined,
      paragraphs: withSlip ?? told,
    };
  }

  protected takesMoves(): boolean {
    return !this.game.isOver && !this.tutorial.isReading;
  }

  protected override move(action: CellAction): void {
    this.slip = this.tutorial.play(action);
    if (!this.slip) this.showStep();
  }

  /** A correction says more than a nudge would. */
  protected override nudge(message: string): void {
    if (!this.slip) super.nudge(message);
  }

  protected goOn(): void {
    if (this.game.isOver) {
      this.onDone();
    } else {
      this.tutorial.readOn();
      this.showStep();
    }
  }

  private get keyNames(): TutorialKeys {
    const { keys } = this;
    return {
      move: keys.labelOf('left') || 'with the mouse',
      open: keys.labelOf('open'),
      flag: keys.labelOf('flag'),
      hint: keys.prompt('hint', 'for a hint, here and in any game'),
    };
  }

  private showStep(): void {
    this.isHinting = false;
    this.assistant.show([
      tutorialStage(this.tutorial.step, this.game.grid, this.board.cursor, this.keyNames),
    ]);
  }

  /** In a guided step a hint takes the cursor to the cell. In the last step it is an ordinary hint. */
  private hint(stages: number): void {
    const { step } = this.tutorial;
    this.slip = undefined;
    if ('move' in step) this.board.grid.viewport.moveTo(step.move);
    if (step.name !== 'finish') return;
    if (!this.isHinting) this.assistant.hint();
    if (this.isHinting || stages > 1) this.assistant.stepBy(stages);
    this.isHinting = true;
  }
}
