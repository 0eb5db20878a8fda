import type { Size } from '../../../game/geometry.js';
import { clamp } from '../../../game/geometry.js';
import type { Lesson } from '../../../trainer/lessons/course.js';
import { nextStepOn, offerFor } from '../../../trainer/offers.js';
import type { PathStep } from '../../../trainer/path.js';
import { PATH } from '../../../trainer/path.js';
import type { Strengths } from '../../../trainer/progress/strengths.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import { lessonRules, lessonTitles } from '../../../wording/lessons/lessons.js';
import { boardOf, explainChallenge } from '../../../wording/path.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { listHandlers } from '../../keys/movement.js';
import type { ActionOf, trainerKeys } from '../../keys/tables.js';
import type { Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { BAR_LABEL_WIDTH, techniqueBar } from '../../widgets/bars.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import type { Group } from '../../widgets/frames.js';
import { FramedPages, WHOLE_PAGE } from '../../widgets/frames.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { SpanLine } from '../../widgets/wrap-spans.js';
import { NextLine } from '../next-line.js';
import type { ScreenParts } from '../parts.js';

interface MenuItem {
  readonly label: string;
  /** The note stands beside the label. A technique shows its strength there instead. */
  readonly note?: string;
  /** The explanation is shown while the item is chosen. */
  readonly explanation: string;
}

const LESSON_NOTES: Partial<Record<Lesson, string>> = {
  subtracting: 'Every pattern needs it',
  guessing: 'When, and where',
};

const SETS: readonly (MenuItem & { readonly request: SetRequest })[] = [
  {
    label: 'Train',
    note: 'A short set, picked for you',
    explanation:
      'Eight drills of what is due and what you find hardest. New techniques come with their lesson.',
    request: { kind: 'due' },
  },
  {
    label: 'Puzzles',
    note: 'Small boards, all logic',
    explanation:
      'Four boards of growing size that need what is due, and what you find hardest, again and again.',
    request: { kind: 'puzzles' },
  },
  {
    label: 'Your mistakes',
    note: 'Where your own games went wrong',
    explanation:
      'Blunders, needless guesses and long waits from your games. Each comes back until you get it right.',
    request: { kind: 'mistakes', paths: [] },
  },
  {
    label: 'Mixed drills',
    note: 'Every technique, unnamed',
    explanation: 'One drill of each technique in any order, with no word of which it is.',
    request: { kind: 'mixed' },
  },
];

function itemFor(step: PathStep): MenuItem {
  if (step.kind === 'win') return { label: `Win ${boardOf(step)}`, explanation: explainChallenge(step) };
  if (step.kind === 'lesson') {
    const { lesson } = step;
    return { label: lessonTitles[lesson], note: LESSON_NOTES[lesson], explanation: lessonRules[lesson] };
  }
  const explanation = 'Learn the rules by playing one small game that you cannot lose.';
  return { label: 'Tutorial', note: 'How to play, in a minute', explanation };
}

const MENU: readonly MenuItem[] = [...PATH.map(itemFor), ...SETS];

const LABEL_WIDTH = 28;
const EXPLANATION_ROWS = 2;
/** The title, the footer, the explanation and the lines of two frames. */
const OTHER_ROWS = 8;
const FEWEST_STEPS = 3;

/** The trainer's first screen: the path, with each technique's strength, and the sets. */
export class MenuScreen implements View {
  readonly keys: Keymaps['trainer'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  private readonly loading: BackgroundWork;
  private strengths: Strengths | undefined;
  private problem: string | undefined;
  private readonly pages: FramedPages;
  private readonly next: NextLine;
  /** Until the player moves it, the choice rests on the next step. */
  private chosen: number | undefined;

  readonly handlers: Handlers<ActionOf<typeof trainerKeys>> = {
    ...listHandlers(
      (items) => this.selectBy(items),
      () => MENU.length,
    ),
    start: () => this.options.navigation.finishFirst(this.next.read().then(() => this.open(this.selected))),
    train: () => this.options.navigation.take({ kind: 'due' }),
    'next-lesson': () => this.next.take(),
    back: () => this.options.navigation.back(),
  };

  constructor(private readonly options: ScreenParts) {
    this.keys = options.keymaps.trainer;
    this.pages = new FramedPages(options.look);
    this.next = new NextLine(options);
    this.loading = new BackgroundWork({
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.problem = message;
      },
    });
  }

  /** A set may have been played meanwhile. */
  setVisible(visible: boolean): void {
    if (!visible) return;
    this.next.outdate();
    void this.next.read().then(() => this.load());
  }

  close(): void {
    this.next.outdate();
    this.loading.stop();
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.selectBy(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    return { start: 'start', next: 'choose', train: 'train', back: 'back', help: 'help', quit: 'quit' };
  }

  widgets({ height }: Size): Widget[] {
    const { look } = this.options;
    const room = Math.max(FEWEST_STEPS, height - OTHER_ROWS - SETS.length);
    const first = clamp(this.selected - (room >> 1), 0, Math.max(0, PATH.length - room));
    const places = [...MENU.keys()];
    const group = (title: string, shown: readonly number[]): Group => ({
      title,
      lines: (width) => shown.map((place) => this.lineOf(place, width)),
    });
    const done = this.next.progress?.states.filter((state) => state === 'done').length ?? 0;
    const groups = [
      group(
        `The path: ${done} of ${PATH.length} steps done`,
        places.slice(first, Math.min(PATH.length, first + room)),
      ),
      group('Practice', places.slice(PATH.length)),
    ];
    const explanation = this.problem ?? MENU[this.selected].explanation;
    return [
      titleBar('Trainer', '', [], look),
      {
        place: { ...WHOLE_PAGE, bottom: 1 + EXPLANATION_ROWS },
        paint: (canvas) => this.pages.paint(canvas, groups),
      },
      {
        place: { height: EXPLANATION_ROWS, bottom: 1, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, [explanation]),
      },
    ];
  }

  private get selected(): number {
    const { progress } = this.next;
    return this.chosen ?? (progress ? (nextStepOn(progress) ?? PATH.length) : 0);
  }

  private lineOf(place: number, width: number): SpanLine {
    const { theme, glyphs } = this.options.look;
    const isSelected = place === this.selected;
    const tick = this.next.progress?.states[place] === 'done' ? glyphs.safe : ' ';
    const spans = [
      { text: isSelected ? '> ' : '  ', style: theme.key },
      { text: `${tick} `, style: theme.good },
      { text: MENU[place].label.padEnd(LABEL_WIDTH - 4), style: isSelected ? theme.selected : {} },
      { text: ' ' },
      ...this.detailsOf(place, width - LABEL_WIDTH),
    ];
    return spans.map((span) => ({ ...span, onClick: () => this.open(place) }));
  }

  private detailsOf(place: number, width: number): Span[] {
    const { look } = this.options;
    const step = PATH.at(place);
    const strength = this.strengths?.techniques.find(
      ({ technique }) => step?.kind === 'lesson' && technique === step.lesson,
    );
    if (!strength) return [{ text: MENU[place].note ?? '', style: look.theme.muted }];
    const wantsPuzzle = this.next.progress?.states[place] === 'wants-puzzle';
    const remark = strength.isDue ? ', due' : '';
    const [, ...bar] = techniqueBar(strength, strength.strength, width + BAR_LABEL_WIDTH - 4, look);
    return [...bar, { text: wantsPuzzle ? ', puzzle to do' : remark, style: look.theme.key }];
  }

  private selectBy(items: number): void {
    this.chosen = clamp(this.selected + items, 0, MENU.length - 1);
    this.problem = undefined;
  }

  /** After a step of the path, the choice moves on to the next. */
  private open(place: number): void {
    const step = PATH.at(place);
    this.chosen = step ? undefined : place;
    const state = this.next.progress?.states[place] ?? 'to-do';
    this.options.navigation.take(step ? offerFor(step, state) : SETS[place - PATH.length].request);
  }

  private async load(): Promise<void> {
    const { jobs, store } = this.options;
    const strengths = await this.loading.run(
      () => '',
      (options) => jobs.run('strengths', store.folders, options),
    );
    if (!strengths) return;
    this.strengths = strengths;
    this.problem = strengths.problem;
  }
}
