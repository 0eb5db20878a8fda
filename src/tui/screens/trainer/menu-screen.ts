import type { Size } from '../../../game/geometry.js';
import { clamp } from '../../../game/geometry.js';
import { knowsTheRules } from '../../../storage/memory.js';
import { type Lesson, lessons } from '../../../trainer/lessons/course.js';
import type { Strengths } from '../../../trainer/progress/strengths.js';
import type { SetRequest } from '../../../trainer/sets/request.js';
import { lessonRules, lessonTitles } from '../../../wording/lessons/lessons.js';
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
import type { ScreenParts } from '../parts.js';
import { SetScreen } from './set-screen.js';
import { TutorialScreen } from './tutorial-screen.js';

interface MenuItem {
  readonly label: string;
  /** The note stands beside the label. A technique shows its strength there instead. */
  readonly note?: string;
  /** The explanation is shown while the item is chosen. */
  readonly explanation: string;
  readonly opens: SetRequest | 'tutorial';
  readonly lesson?: Lesson;
}

const LESSON_NOTES: Partial<Record<Lesson, string>> = {
  subtracting: 'Every pattern needs it',
  guessing: 'When, and where',
};

const TUTORIAL: MenuItem = {
  label: 'Tutorial',
  note: 'How to play, in a minute',
  explanation: 'Learn the rules by playing one small game that you cannot lose.',
  opens: 'tutorial',
};

const TRAIN: MenuItem = {
  label: 'Train',
  note: 'A short set, picked for you',
  explanation:
    'Eight drills of what is due and what you find hardest. New techniques come with their lesson.',
  opens: { kind: 'due' },
};

const MENU: readonly MenuItem[] = [
  TUTORIAL,
  TRAIN,
  {
    label: 'Your mistakes',
    note: 'Where your own games went wrong',
    explanation:
      'Blunders, needless guesses and long waits from your games. Each comes back until you get it right.',
    opens: { kind: 'mistakes', paths: [] },
  },
  {
    label: 'Mixed drills',
    note: 'Every technique, unnamed',
    explanation: 'One drill of each technique in any order, with no word of which it is.',
    opens: { kind: 'mixed' },
  },
  ...lessons.map(
    (lesson): MenuItem => ({
      label: lessonTitles[lesson],
      note: LESSON_NOTES[lesson],
      explanation: lessonRules[lesson],
      opens: { kind: 'lesson', lesson },
      lesson,
    }),
  ),
];

const EXPLANATION_ROWS = 2;
/** The title, the footer, the explanation and the lines of two frames. */
const OTHER_ROWS = 8;
const FEWEST_STEPS = 3;

/** The trainer's first screen: the tutorial, the sets, and the lessons, each technique with its strength. */
export class MenuScreen implements View {
  readonly keys: Keymaps['trainer'];
  readonly minimum = SMALLEST_BOARD_SCREEN;
  private readonly loading: BackgroundWork;
  private strengths: Strengths | undefined;
  private problem: string | undefined;
  private readonly pages: FramedPages;
  private selected: number;

  readonly handlers: Handlers<Exclude<ActionOf<typeof trainerKeys>, 'next-lesson'>> = {
    ...listHandlers(
      (items) => this.selectBy(items),
      () => MENU.length,
    ),
    start: () => this.open(MENU[this.selected]),
    train: () => this.open(TRAIN),
    back: () => this.options.navigation.back(),
  };

  /** `play` leaves the trainer for a game. */
  constructor(
    private readonly options: ScreenParts,
    private readonly play: () => void,
  ) {
    this.keys = options.keymaps.trainer;
    this.pages = new FramedPages(options.look);
    this.selected = MENU.indexOf(knowsTheRules(options.store.memory) ? TRAIN : TUTORIAL);
    this.loading = new BackgroundWork({
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.problem = message;
      },
    });
  }

  /** A set may have been played meanwhile. */
  setVisible(visible: boolean): void {
    if (visible) void this.load();
  }

  close(): void {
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
    const sets = MENU.filter(({ lesson }) => !lesson);
    const steps = MENU.slice(sets.length);
    const room = Math.max(FEWEST_STEPS, height - OTHER_ROWS - sets.length);
    const first = clamp(this.selected - sets.length - (room >> 1), 0, Math.max(0, steps.length - room));
    const group = (title: string, items: readonly MenuItem[]): Group => ({
      title,
      lines: (width) => items.map((item) => this.lineOf(item, width)),
    });
    const groups = [
      group('Practice', sets),
      group('Lessons, easiest first', steps.slice(first, first + room)),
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

  private lineOf(item: MenuItem, width: number): SpanLine {
    const { look } = this.options;
    const { theme } = look;
    const isSelected = item === MENU[this.selected];
    const strength = this.strengths?.techniques.find(({ technique }) => technique === item.lesson);
    const due = strength?.isDue ? [{ text: ', due', style: theme.key }] : [];
    const details: Span[] = strength
      ? [...techniqueBar(strength, strength.strength, width - 8, look).slice(1), ...due]
      : [{ text: item.note ?? '', style: theme.muted }];
    const label = `${isSelected ? '>' : ' '} ${item.label}`.padEnd(BAR_LABEL_WIDTH + 2);
    const spans = [{ text: label, style: isSelected ? theme.selected : {} }, { text: ' ' }, ...details];
    return spans.map((span) => ({ ...span, onClick: () => this.open(item) }));
  }

  private selectBy(items: number): void {
    this.selected = clamp(this.selected + items, 0, MENU.length - 1);
    this.problem = undefined;
  }

  private open(item: MenuItem): void {
    const { options } = this;
    this.selected = MENU.indexOf(item === TUTORIAL ? TRAIN : item);
    if (item.opens === 'tutorial') options.navigation.show(new TutorialScreen(options, this.play));
    else SetScreen.open(item.opens, options);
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
