import type { Size } from '../../../game/geometry.js';
import { type DrillAnswer, saveAnswer } from '../../../storage/training/answers.js';
import { type Lesson, lessonAfter } from '../../../trainer/lessons/course.js';
import { DrillSet } from '../../../trainer/sets/drill-set.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import type { Round } from '../../../trainer/sets/round.js';
import { describeSearch, describeSetSummary, searchFailure, searchRemarks } from '../../../wording/drills.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { describeNextLesson, examplesOf, lessonTitles } from '../../../wording/lessons/lessons.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { techniqueBar } from '../../widgets/bars.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { paintFrame } from '../../widgets/frames.js';
import { type Paragraph, paintColumn } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { ScreenParts } from '../parts.js';
import { DrillScreen } from './drill-screen.js';
import { LessonScreen, type SetControls } from './lesson-screen.js';

const WIDEST = 76;
const TALLEST = 22;

/** Runs a set by opening its lessons and drills over itself. It shows the wait for one, and the summary. */
export class SetScreen implements View {
  readonly keys: Keymaps['trainer'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  private readonly set: DrillSet;
  private readonly fetching: BackgroundWork;
  private readonly problems: string[] = [];
  private hasEnded = false;

  readonly handlers: Handlers<string> = {
    start: () => this.startAnother(this.hasDrills ? { ...this.request, seed: undefined } : this.sequel),
    train: () => {
      const lesson = this.set.summary.toPractise;
      this.startAnother(lesson && { kind: 'lesson', lesson });
    },
    'next-lesson': () => this.startAnother(this.sequel),
    back: () => (this.hasEnded ? this.options.navigation.back() : this.end()),
  };

  constructor(
    private readonly request: SetRequest,
    private readonly options: ScreenParts,
  ) {
    const { jobs, store, navigation } = options;
    const notify = (problem: string): void => void this.problems.push(problem);
    const save = (answer: DrillAnswer): void => saveAnswer(store, answer);
    this.keys = options.keymaps.trainer.narrowedTo({
      start: undefined,
      train: undefined,
      'next-lesson': undefined,
      back: undefined,
      help: undefined,
      quit: undefined,
    });
    this.fetching = new BackgroundWork({ redraw: navigation.redraw, notify });
    this.set = new DrillSet(request, { jobs, folders: store.folders, save, onProgress: navigation.redraw });
  }

  static open(request: SetRequest, options: ScreenParts): void {
    const screen = new SetScreen(request, options);
    options.navigation.show(screen);
    screen.teach(request.kind === 'lesson' ? [request.lesson] : [], () => screen.fetchNext());
  }

  isBusy(): boolean {
    return this.fetching.status !== undefined;
  }

  close(): void {
    this.fetching.stop();
    this.set.stop();
  }

  footer(): Footer {
    if (!this.hasEnded) return { back: 'stop', help: 'help', quit: 'quit' };
    const { toPractise } = this.set.summary;
    return {
      'next-lesson': this.sequel && (this.sequel.kind === 'lesson' ? 'next lesson' : 'mixed drills'),
      start: this.hasDrills ? 'another set' : undefined,
      train: toPractise && `drill ${techniqueTitles[toPractise]}`,
      back: 'back',
      help: 'help',
      quit: 'quit',
    };
  }

  widgets(size: Size): Widget[] {
    const { look } = this.options;
    const width = Math.min(WIDEST, size.width);
    const height = Math.min(TALLEST, size.height - 2);
    const paint = (canvas: Canvas): void => {
      const inside = paintFrame(canvas, this.hasEnded ? 'Summary' : 'One moment', look);
      paintColumn(inside, this.hasEnded ? this.summary(inside.width) : this.waiting(), look);
    };
    return [
      titleBar('Trainer', '', [], look),
      { place: { top: 'center', left: 'center', width, height }, paint },
    ];
  }

  private get hasDrills(): boolean {
    return this.set.number > 0 && this.request.kind !== 'retry';
  }

  /** A lesson leads to the next one, and the last to mixed drills. */
  private get sequel(): SetRequest | undefined {
    if (this.request.kind !== 'lesson') return undefined;
    const lesson = lessonAfter(this.request.lesson);
    return lesson ? { kind: 'lesson', lesson } : { kind: 'mixed' };
  }

  private waiting(): Paragraph[] {
    const { status } = this.fetching;
    const { search } = this.set;
    return status ? [status, search ? describeSearch(search) : ''] : [];
  }

  private summary(width: number): Paragraph[] {
    const { look } = this.options;
    const { summary, search, number } = this.set;
    const troubles = [
      ...this.problems,
      ...(search ? [...searchRemarks(search, number), searchFailure(search) ?? ''] : []),
    ];
    const { request, keys } = this;
    const onward =
      request.kind === 'lesson'
        ? [`${describeNextLesson(request.lesson)} ${keys.prompt('next-lesson', 'to go on')}`]
        : [];
    if (number === 0) return [...troubles, ...onward];
    const bars = summary.techniques.map((tally) =>
      techniqueBar(tally, tally.correct / tally.attempts, width, look),
    );
    return [describeSetSummary(summary), { lines: bars }, ...troubles, ...onward];
  }

  private fetchNext(): void {
    const wait = this.request.kind === 'mistakes' ? 'Looking for mistakes...' : 'Making a drill...';
    const fetched = this.fetching.run(
      () => wait,
      () => this.set.next(),
    );
    this.options.navigation.finishFirst(
      fetched.then((round) => (round ? this.present(round) : this.end(true))),
    );
  }

  private present(round: Round): void {
    const { options } = this;
    const drill = (): void =>
      options.navigation.show(
        new DrillScreen(
          round,
          this.set,
          this.controls(() => this.fetchNext()),
          options,
        ),
      );
    round.setPaused(true);
    this.teach(round.lessons, drill);
  }

  private teach([lesson, ...later]: readonly Lesson[], then: () => void): void {
    if (lesson) this.showExample(lesson, 0, () => this.teach(later, then));
    else then();
  }

  private showExample(lesson: Lesson, index: number, afterLesson: () => void): void {
    const examples = examplesOf(lesson);
    const place = examples.length > 1 ? `, ${index + 1} of ${examples.length}` : '';
    const page = {
      ...examples[index],
      heading: `${lessonTitles[lesson]}${place}`,
      skip: this.controls(afterLesson).goOn,
    };
    const next =
      index + 1 < examples.length ? () => this.showExample(lesson, index + 1, afterLesson) : afterLesson;
    this.options.navigation.show(new LessonScreen(page, this.controls(next), this.options));
  }

  /** Going on and ending the set both close the exercise first. */
  private controls(next: () => void): SetControls {
    const closing = (then: () => void) => (): void => {
      this.options.navigation.back();
      then();
    };
    return { goOn: closing(next), end: closing(() => this.end()) };
  }

  /** A set that was only glanced at, or is one retried moment, needs no summary. */
  private end(ranOut = false): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.close();
    this.problems.push(...this.options.store.takeNotices());
    const hasNews = this.request.kind !== 'retry' && (ranOut || this.set.summary.attempts > 0);
    if (!hasNews && this.problems.length === 0) this.options.navigation.back();
  }

  private startAnother(request: SetRequest | undefined): void {
    if (!request || !this.hasEnded) return;
    this.options.navigation.back();
    SetScreen.open(request, this.options);
  }
}
