import type { Size } from '../../../game/geometry.js';
import { offerAfter } from '../../../session/next-step.js';
import { type DrillAnswer, saveAnswer } from '../../../storage/training/answers.js';
import type { Lesson } from '../../../trainer/lessons/course.js';
import type { Offer } from '../../../trainer/offers.js';
import { PuzzleRound } from '../../../trainer/puzzles/puzzle-round.js';
import { DrillSet } from '../../../trainer/sets/drill-set.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import type { Round } from '../../../trainer/sets/round.js';
import { describeSearch, describeSetSummary, searchFailure, searchRemarks } from '../../../wording/drills.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { examplesOf, lessonTitles } from '../../../wording/lessons/lessons.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { techniqueBar } from '../../widgets/bars.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { keyButtons } from '../../widgets/buttons.js';
import { paintFrame } from '../../widgets/frames.js';
import { type Paragraph, paintColumn } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import { NextLine } from '../next-line.js';
import type { ScreenParts } from '../parts.js';
import { DrillScreen } from './drill-screen.js';
import { LessonScreen, type SetControls } from './lesson-screen.js';
import { PuzzleScreen } from './puzzle-screen.js';

const WIDEST = 76;
const TALLEST = 22;
const WAITS: Partial<Record<SetRequest['kind'], string>> = {
  mistakes: 'Looking for mistakes...',
  puzzles: 'Making a puzzle...',
};

/** Runs a set by opening its lessons and drills over itself. It shows the wait for one, and the summary. */
export class SetScreen implements View {
  readonly keys: Keymaps['trainer'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  private readonly set: DrillSet;
  private readonly fetching: BackgroundWork;
  private readonly next: NextLine;
  private readonly problems: string[] = [];
  private hasEnded = false;

  readonly handlers: Handlers<string> = {
    start: () => (this.hasDrills ? this.startAnother({ ...this.request, seed: undefined }) : this.goOn()),
    train: () => {
      const lesson = this.set.summary.toPractise;
      this.startAnother(lesson && { kind: 'lesson', lesson });
    },
    'next-lesson': () => this.goOn(),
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
    const take = (offer: Offer): void => {
      navigation.back();
      navigation.take(offer);
    };
    this.next = new NextLine({ jobs, store, navigation: { ...navigation, take } }, (progress) =>
      offerAfter(this.set, progress),
    );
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

  private goOn(): void {
    if (this.hasEnded) this.next.take();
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
    const { text } = this.next;
    const onward = [
      { lines: keyButtons({ 'next-lesson': text && `Next: ${text}` }, this.keys, look, () => this.goOn()) },
    ];
    if (number === 0) return [troubles.length > 0 ? '' : 'That is the whole lesson.', ...troubles, ...onward];
    const bars = summary.techniques.map((tally) =>
      techniqueBar(tally, tally.correct / tally.attempts, width, look),
    );
    return [describeSetSummary(summary), { lines: bars }, ...troubles, ...onward];
  }

  private fetchNext(): void {
    const wait = WAITS[this.request.kind] ?? 'Making a drill...';
    const fetched = this.fetching.run(
      () => wait,
      () => this.set.next(),
    );
    this.options.navigation.finishFirst(
      fetched.then((round) => (round ? this.present(round) : this.end(true))),
    );
  }

  private present(round: Round | PuzzleRound): void {
    const { options, set } = this;
    const { show } = options.navigation;
    const controls = this.controls(() => this.fetchNext());
    round.setPaused(true);
    if (round instanceof PuzzleRound) show(new PuzzleScreen(round, set, controls, options));
    else this.teach(round.lessons, () => show(new DrillScreen(round, set, controls, options)));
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
    else void this.next.read();
  }

  private startAnother(request: SetRequest | undefined): void {
    if (!request || !this.hasEnded) return;
    this.options.navigation.back();
    SetScreen.open(request, this.options);
  }
}
