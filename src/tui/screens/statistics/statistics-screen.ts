import { msToNextMinute } from '../../../game/dates.js';
import type { Size } from '../../../game/geometry.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import { type Measure, measures } from '../../../statistics/records.js';
import { type Selection, select } from '../../../statistics/selection.js';
import { type SettingStatistics, statisticsOf } from '../../../statistics/statistics.js';
import { describeFileError } from '../../../storage/files.js';
import type { Folders } from '../../../storage/folders.js';
import { gameById, readEntry } from '../../../storage/games/find-games.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import { techniqueTitles } from '../../../wording/explanations/titles.js';
import { capitalised } from '../../../wording/grammar.js';
import { gameName } from '../../../wording/names.js';
import { describeRebuild } from '../../../wording/progress.js';
import { MEASURE_NAMES } from '../../../wording/results.js';
import { NO_GAMES, statisticsLines, statisticsName } from '../../../wording/statistics.js';
import { BackgroundWork, type WorkHost } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { listHandlers } from '../../keys/movement.js';
import type { ActionOf, statisticsKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { Navigation } from '../parts.js';
import { DailyPage } from './daily-page.js';
import { GameFinder } from './game-finder.js';
import { GameList } from './game-list.js';
import { PacePage } from './pace-page.js';
import { LEGEND, paintProgress } from './progress-page.js';
import { SkillsPage } from './skills-page.js';

const PAGE_WIDTH = 78;
const NOTICE_ROWS = 2;
const ROOMY_ROWS = 15;
const DAYS_A_WEEK = 7;
const VIEWS = ['games', 'progress', 'best', 'skills', 'calendar', 'pace'] as const;
type ViewName = (typeof VIEWS)[number];

export interface StatisticsOptions {
  readonly folders: Folders;
  readonly keys: Keymaps['statistics'];
  readonly look: Look;
  readonly jobs: JobRunner;
  readonly navigation: Pick<
    Navigation,
    'review' | 'resume' | 'playDaily' | 'train' | 'finishFirst' | 'back' | 'redraw'
  >;
}

/** The games, charts, best games and pace of one combination of settings at a time, the player's skills, and the daily boards. */
export class StatisticsScreen implements View {
  readonly keys: Keymaps['statistics'];
  readonly minimum: Size = { width: 40, height: 12 };
  private readonly loading: BackgroundWork;
  private pages: readonly SettingStatistics[] | undefined;
  private pageIndex = 0;
  private view: ViewName = 'games';
  private order: Measure = 'time';
  private list: GameList | undefined;
  private readonly finder: GameFinder;
  private readonly skills: SkillsPage;
  private readonly pace: PacePage;
  private daily: DailyPage | undefined;
  private notice = '';

  readonly handlers: Handlers<ActionOf<typeof statisticsKeys>> = {
    ...listHandlers(
      (rows) => this.moveBy(rows),
      () => (this.view === 'calendar' ? DAYS_A_WEEK : (this.list?.rows ?? 1)),
    ),
    games: () => this.show('games'),
    progress: () => this.show('progress'),
    best: () => this.show('best'),
    skills: () => this.show('skills'),
    calendar: () => this.show('calendar'),
    pace: () => this.show('pace'),
    'next-view': () => this.show(VIEWS[(VIEWS.indexOf(this.view) + 1) % VIEWS.length]),
    result: () => this.choose('result'),
    period: () => this.choose('period'),
    order: () => {
      if (this.view === 'games') return this.choose('order');
      if (this.view === 'best') this.order = measures[(measures.indexOf(this.order) + 1) % measures.length];
      this.show('best');
    },
    train: () => this.options.navigation.finishFirst(this.drillWeakest()),
    'next-settings': () => this.turnPage(1),
    'previous-settings': () => this.turnPage(-1),
    review: () => (this.view === 'calendar' ? this.daily?.playChosen() : this.review()),
    resume: () => {
      const game = this.selectedGame;
      if (game?.outcome === 'unfinished') this.notice = this.options.navigation.resume(game.id) ?? '';
    },
    back: () => this.options.navigation.back(),
  };

  constructor(private readonly options: StatisticsOptions) {
    this.keys = options.keys;
    const host: WorkHost = {
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
    };
    this.loading = new BackgroundWork(host);
    this.finder = new GameFinder(options.keys, options.look);
    this.skills = new SkillsPage(options, host);
    this.pace = new PacePage(options, host);
    void this.load();
  }

  close(): void {
    this.loading.stop();
    this.skills.stop();
    this.pace.stop();
  }

  /** Drills may have been done meanwhile. */
  setVisible(visible: boolean): void {
    if (visible && this.pages) void this.skills.readStrengths();
  }

  nextTickMs(): number | undefined {
    return this.view === 'calendar' ? msToNextMinute() : undefined;
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.moveBy(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    const game = this.selectedGame;
    const { weakest, hiddenLines } = this.skills;
    const scroll = this.view === 'skills' && hiddenLines > 0 ? 'scroll' : undefined;
    const always = { back: 'back', help: 'help', quit: 'quit' };
    if (this.view === 'calendar')
      return {
        review: 'play',
        previous: 'day',
        'previous-settings': 'month',
        'next-view': 'next view',
        ...always,
      };
    return {
      review: game && 'review',
      // There is no room for both this and the way to other settings.
      next: game && !this.hasOtherSettings ? 'choose' : scroll,
      order: this.view === 'best' ? 'order' : undefined,
      resume: game?.outcome === 'unfinished' ? 'resume' : undefined,
      train:
        this.view === 'skills' ? `drill ${weakest ? techniqueTitles[weakest] : 'the basics'}` : undefined,
      'next-view': 'next view',
      'next-settings': this.hasOtherSettings ? 'other settings' : undefined,
      ...always,
    };
  }

  widgets(size: Size): Widget[] {
    const { notice } = this;
    const width = Math.min(PAGE_WIDTH, size.width - 2);
    return [
      titleBar('Statistics', '', this.tabs(size.width), this.options.look),
      {
        place: { top: 1, bottom: notice ? 1 + NOTICE_ROWS : 1, left: 'center', width },
        paint: (canvas) => this.paintView(canvas),
      },
      {
        place: { bottom: 1, height: notice ? NOTICE_ROWS : 0, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, [notice]),
      },
    ];
  }

  private get page(): SettingStatistics | undefined {
    return this.pages?.[this.pageIndex];
  }

  private get selectedGame(): GameSummary | undefined {
    return this.list?.selectedGame;
  }

  private get hasOtherSettings(): boolean {
    return this.view !== 'skills' && this.view !== 'calendar' && (this.pages?.length ?? 0) > 1;
  }

  private moveBy(rows: number): void {
    if (this.view === 'skills') this.skills.scrollBy(rows);
    else if (this.view === 'calendar') this.daily?.moveBy(rows);
    else this.list?.selectBy(rows);
  }

  private async load(): Promise<void> {
    const { jobs, folders } = this.options;
    const history = await this.loading.run(describeRebuild, (options) =>
      jobs.run('history', folders, options),
    );
    if (!history) return;
    const { games, days, problems } = history;
    this.daily = new DailyPage(days, this.options.look, (date) => this.options.navigation.playDaily(date));
    this.pages = statisticsOf(games);
    this.show(this.view);
    void this.skills.readStrengths();
    void this.skills.analyse(games);
    if (problems.length > 0)
      this.notice = `Skipped ${problems.length > 1 ? `${problems.length} files, such as ` : ''}${problems[0]}`;
  }

  private async drillWeakest(): Promise<void> {
    const { skills } = this;
    if (!skills.weakest) await skills.readStrengths();
    const technique = skills.weakest;
    this.options.navigation.train(technique ? { kind: 'lesson', lesson: technique } : { kind: 'due' });
  }

  private show(view: ViewName): void {
    const { page } = this;
    const lists: Partial<Record<ViewName, readonly GameSummary[]>> = {
      games: page && view === 'games' ? select(page.games, this.finder.selection) : undefined,
      best: page?.best[this.order],
    };
    const games = lists[view];
    this.view = view;
    if (page && view === 'pace') void this.pace.read(page);
    this.list = games?.length ? new GameList(games, this.options.look, () => this.review()) : undefined;
  }

  /** The charts follow the period too. */
  private choose(choice: keyof Selection): void {
    this.finder.step(choice, this.page?.games ?? []);
    this.show(choice === 'period' && this.view === 'progress' ? 'progress' : 'games');
  }

  /** On a narrow terminal only the one that is shown keeps its name. */
  private tabs(width: number): Span[] {
    const { theme } = this.options.look;
    return VIEWS.map((view) => {
      const name = view === this.view || width >= PAGE_WIDTH ? ` ${capitalised(view)}` : '';
      const style = view === this.view ? theme.selected : theme.muted;
      return { text: ` ${this.keys.labelOf(view)}${name} `, style, onClick: () => this.show(view) };
    });
  }

  private paintView(canvas: Canvas): void {
    const { page, view, list } = this;
    const gap = Number(canvas.height >= ROOMY_ROWS);
    if (this.daily && view === 'calendar') this.daily.paint(canvas, gap);
    else if (this.pages && view === 'skills') this.skills.paint(canvas, gap);
    else if (!page) paintParagraphs(canvas, [this.pages ? NO_GAMES : (this.loading.status ?? '')], 2);
    else {
      canvas.write(0, gap, this.pageHeading(page));
      const top = 1 + 2 * gap;
      if (view === 'games') this.paintGames(canvas, top, page);
      else if (view === 'progress') this.paintCharts(canvas, top, page);
      else if (view === 'pace') this.pace.paint(canvas, top, page);
      else {
        canvas.write(2, top, [{ text: describeBest(page, this.order) }]);
        list?.paint(canvas, top + 1 + gap);
      }
    }
  }

  private paintGames(canvas: Canvas, top: number, page: SettingStatistics): void {
    const lines = statisticsLines(page, this.options.look.glyphs.bars);
    for (const [y, text] of lines.entries()) canvas.write(2, top + y, [{ text }]);
    const y = top + lines.length + Number(canvas.height >= ROOMY_ROWS);
    canvas.write(
      2,
      y,
      this.finder.buttons(['result', 'period', 'order'], (choice) => this.choose(choice)),
    );
    if (this.list) this.list.paint(canvas, y + 1);
    else canvas.write(2, y + 1, [{ text: 'No game fits these choices.' }]);
  }

  private paintCharts(canvas: Canvas, top: number, page: SettingStatistics): void {
    const { look } = this.options;
    const legend = { text: `  ${LEGEND}`, style: look.theme.muted };
    const chartsTop = Math.max(top, 2);
    canvas.write(2, chartsTop - 1, [
      ...this.finder.buttons(['period'], (choice) => this.choose(choice)),
      legend,
    ]);
    paintProgress(canvas, chartsTop, page, this.finder.selection.period, look);
  }

  private pageHeading(page: SettingStatistics): Span[] {
    const { theme, glyphs } = this.options.look;
    const name = { text: `  ${statisticsName(page)}  `, style: theme.key };
    const pageCount = this.pages?.length ?? 0;
    if (pageCount === 1) return [name];
    return [
      name,
      { text: ` ${glyphs.arrows.left} `, onClick: () => this.turnPage(-1) },
      { text: `${this.pageIndex + 1} of ${pageCount}`, style: theme.muted },
      { text: ` ${glyphs.arrows.right} `, onClick: () => this.turnPage(1) },
    ];
  }

  private turnPage(step: number): void {
    const pageCount = this.pages?.length;
    if (this.view === 'calendar') this.daily?.turn(step);
    if (!pageCount || !this.hasOtherSettings) return;
    this.pageIndex = (this.pageIndex + step + pageCount) % pageCount;
    this.show(this.view);
  }

  private review(): void {
    const { folders, navigation } = this.options;
    const id = this.selectedGame?.id;
    if (id === undefined) return;
    try {
      const entry = gameById(folders, id);
      const found = entry && readEntry(folders, entry);
      const record = found?.stored.game.record;
      if (found && record)
        navigation.review({
          title: [gameName(found.stored), found.stored.player].filter(Boolean).join(', by '),
          record,
          settings: found.stored.settings,
        });
      else this.notice = 'That game is no longer stored.';
    } catch (error) {
      this.notice = describeFileError(id, error);
    }
  }
}

function describeBest({ best, imported }: SettingStatistics, order: Measure): string {
  const name = MEASURE_NAMES[order];
  return best[order].length > 0
    ? `Your best ${imported ? 'imported' : 'ranked'} wins, by ${name}.`
    : `No win has set a record for ${name} yet.`;
}
