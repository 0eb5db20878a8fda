import type { CellAction } from '../../../game/moves.js';
import type { DrillSet } from '../../../trainer/sets/drill-set.js';
import type { AnswerVerdict } from '../../../trainer/sets/exercise.js';
import type { Round } from '../../../trainer/sets/round.js';
import {
  backToTheSpot,
  DRILL_TASK,
  describeMistake,
  drillHeading,
  markOfGuess,
  shortFault,
} from '../../../wording/drills.js';
import { stagesOf } from '../../../wording/explanations/stages.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { seconds } from '../../../wording/figures.js';
import type { Footer } from '../../view.js';
import type { Paragraph } from '../../widgets/paragraphs.js';
import type { ScreenParts } from '../parts.js';
import { type Caption, type ExerciseHandlers, ExerciseScreen } from './exercise-screen.js';
import type { SetControls } from './lesson-screen.js';

const LUCK_DOES_NOT_COUNT = 'A guess does not count, even if it comes off.';

/** After a hint, a move elsewhere or a wrong answer the player can still answer. */
type Phase = 'asking' | 'hinted' | 'elsewhere' | 'wrong' | 'right' | 'solution';

type FinalVerdict = Extract<AnswerVerdict, { kind: 'right' | 'wrong' }>;

/** One drill: the question, the verdict on each answer, and the solution. */
export class DrillScreen extends ExerciseScreen {
  private phase: Phase = 'asking';
  private verdict: FinalVerdict | undefined;

  constructor(
    private readonly round: Round,
    private readonly set: DrillSet,
    private readonly controls: SetControls,
    options: ScreenParts,
  ) {
    super(round.game, round.start, options);
    const guessed = round.drill.mistake?.guessed;
    if (guessed) this.assistant.show([markOfGuess(guessed, round.start)]);
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    this.round.setPaused(!visible);
  }

  footer(): Footer {
    const { phase, assistant } = this;
    const stepping = phase === 'asking' ? undefined : assistant.walkthrough?.footer();
    const always = { dismiss: 'end', help: 'help', quit: 'quit' };
    if (phase === 'right') return { open: 'next', answer: 'solution', ...always };
    if (phase === 'solution')
      return { open: stepping?.hint ?? 'next', 'step-back': stepping?.['step-back'], new: 'skip', ...always };
    const hint = phase === 'hinted' ? undefined : (stepping?.hint ?? 'hint');
    return {
      open: 'open',
      flag: 'flag',
      hint,
      answer: hint ? undefined : 'solution',
      new: 'skip',
      ...always,
    };
  }

  protected ownHandlers(): ExerciseHandlers {
    return {
      hint: () => this.hint(),
      answer: () => (this.phase === 'solution' ? this.assistant.stepBy(Infinity) : this.showSolution()),
      new: () => this.controls.goOn(),
      dismiss: () => this.controls.end(),
    };
  }

  protected caption(): Caption {
    const { round, set, verdict } = this;
    const { theme } = this.options.look;
    const style = verdict?.kind === 'right' ? theme.won : theme.lost;
    return {
      title: 'Trainer',
      detail: drillHeading(round, set),
      progress: setProgress(set),
      verdict: verdict && { banner: shortVerdict(verdict, round), style },
      paragraphs: this.paragraphs(),
    };
  }

  protected takesMoves(): boolean {
    return this.phase !== 'right' && this.phase !== 'solution';
  }

  protected override move(action: CellAction): void {
    const verdict = this.round.answer(action);
    if (verdict.kind === 'no-answer') return;
    this.verdict = verdict.kind === 'elsewhere' ? undefined : verdict;
    this.phase = verdict.kind;
    this.assistant.dismiss();
    if (verdict.kind === 'elsewhere') this.assistant.show([backToTheSpot(this.round)]);
    if (verdict.kind === 'wrong') this.explain(verdict.cell);
  }

  protected goOn(): void {
    const { walkthrough } = this.assistant;
    if (walkthrough && !walkthrough.isAtEnd) walkthrough.stepBy(1);
    else this.controls.goOn();
  }

  private paragraphs(): Paragraph[] {
    const { verdict, assistant } = this;
    const { look } = this.options;
    const { drill, namesTechnique } = this.round;
    const title = [{ text: techniqueTitles[drill.technique], style: look.theme.key }];
    if (this.phase === 'asking') {
      const origin = drill.mistake ? [describeMistake(drill.mistake)] : [];
      return [...(namesTechnique ? [title] : []), ...origin, DRILL_TASK];
    }
    if (this.phase === 'right') return [[{ text: 'The technique: ' }, ...title]];
    const wasGuess = this.phase === 'wrong' && verdict?.kind === 'wrong' && verdict.fault === 'unproved';
    return [...assistant.paragraphs(look), ...(wasGuess ? [LUCK_DOES_NOT_COUNT] : [])];
  }

  private get hasMoreToExplain(): boolean {
    const { isExplaining, walkthrough } = this.assistant;
    return isExplaining && !walkthrough?.isAtEnd;
  }

  private hint(): void {
    const { round, assistant } = this;
    if (this.phase === 'hinted' || this.phase === 'right') this.showSolution();
    else if (this.phase === 'solution' || this.hasMoreToExplain) assistant.stepBy(1);
    else {
      this.phase = 'hinted';
      const [whereToLook] = stagesOf(round.takeHint(), round.position);
      assistant.show([whereToLook]);
    }
  }

  private showSolution(): void {
    const { round, assistant } = this;
    if (this.phase === 'wrong') this.verdict = undefined;
    this.phase = 'solution';
    assistant.show(stagesOf(round.showSolution(), round.position));
    assistant.stepBy(1);
  }
}

/** It need not name the cell, which is in plain view. Only a first answer is timed. */
function shortVerdict(verdict: FinalVerdict, { outcome, timeMs }: Round): string {
  if (verdict.kind === 'wrong') return shortFault(verdict);
  return outcome === 'right' ? `Right, in ${seconds(timeMs)}` : 'Right';
}

/** There is no bar for mistakes, whose number is known only at the end. */
function setProgress({ total, summary, request }: DrillSet): Caption['progress'] {
  const { attempts, correct, skipped } = summary;
  if (request.kind === 'retry') return undefined;
  return {
    share: total === undefined ? undefined : (attempts + skipped) / total,
    text: attempts > 0 ? `${correct} of ${attempts} right` : '',
  };
}
