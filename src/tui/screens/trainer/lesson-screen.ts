import type { Technique } from '../../../solver/explain/techniques.js';
import { workedExample } from '../../../trainer/lessons/worked-example.js';
import { stage } from '../../../wording/explanations/stage.js';
import { stagesOfStep } from '../../../wording/explanations/stages.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { introductionTo } from '../../../wording/lessons.js';
import type { Footer } from '../../view.js';
import type { ScreenParts } from '../parts.js';
import { type Caption, type ExerciseHandlers, ExerciseScreen } from './exercise-screen.js';

/** How an exercise in a set is left. */
export interface SetControls {
  goOn(): void;
  end(): void;
}

/** A technique's idea, and then its worked example a step at a time. */
export class LessonScreen extends ExerciseScreen {
  constructor(
    private readonly technique: Technique,
    private readonly set: SetControls,
    options: ScreenParts,
    { game, step } = workedExample(technique),
  ) {
    const focus = step.numbers.at(0) ?? { row: 0, col: 0 };
    super(game, focus, options);
    const [idea, ...remarks] = introductionTo(technique);
    const numbers = [{ role: 'area', cells: step.numbers } as const];
    const worked = stagesOfStep(step);
    const solved = worked[worked.length - 1].marks;
    this.assistant.show([
      stage(techniqueTitles[technique], [[idea]], focus, numbers),
      ...worked,
      ...remarks.map((remark) => stage('With flags nearby', [[remark]], focus, solved)),
    ]);
  }

  footer(): Footer {
    const { walkthrough } = this.assistant;
    return {
      open: walkthrough?.isAtEnd ? 'try it' : 'next step',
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
      new: () => this.set.goOn(),
      dismiss: () => this.set.end(),
    };
  }

  protected caption(): Caption {
    const paragraphs = this.assistant.paragraphs(this.options.look);
    return { title: 'Lesson', detail: techniqueTitles[this.technique], paragraphs };
  }

  protected takesMoves(): boolean {
    return false;
  }

  protected goOn(): void {
    if (this.assistant.walkthrough?.isAtEnd) this.set.goOn();
    else this.assistant.stepBy(1);
  }
}
