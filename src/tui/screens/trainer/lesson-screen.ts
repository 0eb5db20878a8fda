import type { Example } from '../../../wording/lessons/examples.js';
import type { Footer } from '../../view.js';
import type { ScreenParts } from '../parts.js';
import { type Caption, type ExerciseHandlers, ExerciseScreen } from './exercise-screen.js';

/** The two ways to leave an exercise in a set. */
export interface SetControls {
  goOn(): void;
  end(): void;
}

/** One example of a lesson, and its place there. */
export interface LessonPage extends Example {
  readonly heading: string;
  /** Passes over the rest of the lesson. */
  skip(): void;
}

/** A worked example, a step at a time. */
export class LessonScreen extends ExerciseScreen {
  constructor(
    private readonly page: LessonPage,
    private readonly set: SetControls,
    options: ScreenParts,
  ) {
    super(page.game, page.stages[0].focus, options);
    this.assistant.show(page.stages);
  }

  footer(): Footer {
    const { walkthrough } = this.assistant;
    return {
      open: walkthrough?.isAtEnd ? 'go on' : 'next step',
      'step-back': walkthrough?.footer()['step-back'],
      new: 'skip',
      dismiss: 'end',
      help: 'help',
      quit: 'quit',
    };
  }

  protected ownHandlers(): ExerciseHandlers {
    return {
      hint: () => this.assistant.stepBy(1),
      answer: () => this.assistant.stepBy(Infinity),
      new: () => this.page.skip(),
      dismiss: () => this.set.end(),
    };
  }

  protected caption(): Caption {
    const paragraphs = this.assistant.paragraphs(this.options.look);
    return { title: 'Lesson', detail: this.page.heading, paragraphs };
  }

  protected takesMoves(): boolean {
    return false;
  }

  protected goOn(): void {
    if (this.assistant.walkthrough?.isAtEnd) this.set.goOn();
    else this.assistant.stepBy(1);
  }
}
