import type { Size } from '../../../game/geometry.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import { describeFileError } from '../../../storage/files.js';
import type { Folders } from '../../../storage/folders.js';
import { gameById, readEntry } from '../../../storage/games/find-games.js';
import type { History } from '../../../storage/history/history.js';
import { isAmongPeople, personOf, withOwners } from '../../../storage/history/people.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import type { Store } from '../../../storage/store.js';
import { byWhom, gameName } from '../../../wording/names.js';
import { describeRebuild } from '../../../wording/progress.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { type ButtonEvent, isForwards, type WheelEvent } from '../../terminal/input-events.js';
import type { Footer, View } from '../../view.js';
import { paintFrame, WHOLE_PAGE } from '../../widgets/frames.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { Navigation } from '../parts.js';
import { BestPage } from './best-page.js';
import { CalendarPage } from './calendar-page.js';
import { GameFilter } from './game-filter.js';
import { GamesPage } from './games-page.js';
import { OverviewPage } from './overview-page.js';
import { PacePage } from './pace-page.js';
import type { Page, PageHandlers, PageHost } from './page.js';
import { ProgressPage } from './progress-page.js';
import { SkillsPage } from './skills-page.js';

/** The pages, in the order of their tabs. Each is shown by the key that `statisticsKeys` gives its name. */
const PAGES = [OverviewPage, GamesPage, ProgressPage, BestPage, SkillsPage, CalendarPage, PacePage];

const WIDTH_FOR_ALL_TABS = 78;
const NOTICE_ROWS = 2;

export interface StatisticsOptions {
  readonly folders: Folders;
  readonly store: Store;
  readonly keys: Keymaps['statistics'];
  readonly look: Look;
  readonly jobs: JobRunner;
  readonly navigation: Pick<
    Navigation,
    'review' | 'resume' | 'playDaily' | 'train' | 'finishFirst' | 'back' | 'redraw'
  >;
}

/** Reads the history, and shows one of its pages at a time. */
export class StatisticsScreen implements View {
  readonly keys: Keymaps['statistics'];
  readonly minimum: Size = { width: 40, height: 12 };
  private readonly loading: BackgroundWork;
  private readonly filter: GameFilter;
  private readonly pages: readonly Page[];
  private page: Page;
  private history: History | undefined;
  private notice = '';

  constructor(private readonly options: StatisticsOptions) {
    this.keys = options.keys;
    const host: PageHost = {
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
      show: (page) => this.show(page),
      review: (id) => this.review(id),
      toggleOwner: (replay) => this.toggleOwner(replay),
    };
    this.loading = new BackgroundWork(host);
    this.filter = new GameFilter(options.keys, options.look, () => this.page.open?.());
    this.pages = PAGES.map((Kind) => new Kind({ ...options, filter: this.filter, host }));
    this.page = this.pages[0];
    void this.load();
  }

  get handlers(): PageHandlers {
    const { pages } = this;
    const handlers: PageHandlers = {
      'next-view': () => this.show(pages[(pages.indexOf(this.page) + 1) % pages.length]),
      back: () => this.options.navigation.back(),
    };
    for (const page of pages) Object.assign(handlers, { [page.name]: () => this.show(page) }, page.shortcuts);
    return { ...handlers, ...this.page.handlers };
  }

  close(): void {
    this.loading.stop();
    for (const page of this.pages) page.close?.();
  }

  setVisible(visible: boolean): void {
    if (!visible || !this.history) return;
    for (const page of this.pages) page.refresh?.();
  }

  nextTickMs(): number | undefined {
    return this.page.nextTickMs?.();
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.page.handlers[isForwards(event) ? 'next' : 'previous']?.();
  }

  /** A narrow footer drops keys from the right, so the key to other pages outlasts the key to other sizes. */
  footer(): Footer {
    const { 'next-settings': otherSettings, ...own } = this.page.footer();
    return {
      ...own,
      'next-view': 'next view',
      'next-settings': otherSettings,
      back: 'back',
      help: 'help',
      quit: 'quit',
    };
  }

  widgets(size: Size): Widget[] {
    const { notice } = this;
    return [
      titleBar('Statistics', '', this.tabs(size.width), this.options.look),
      {
        place: { ...WHOLE_PAGE, bottom: notice ? 1 + NOTICE_ROWS : 1 },
        paint: (canvas) => this.paintPage(canvas),
      },
      {
        place: { bottom: 1, height: notice ? NOTICE_ROWS : 0, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, [notice]),
      },
    ];
  }

  private async load(): Promise<void> {
    const { jobs, folders } = this.options;
    const json = await this.loading.run(describeRebuild, (options) =>
      jobs.run('historyJson', folders, options),
    );
    if (!json) return;
    const history: History = JSON.parse(json);
    this.share(history);
    const { problems } = history;
    if (problems.length > 0)
      this.notice = `Skipped ${problems.length > 1 ? `${problems.length} files, such as ` : ''}${problems[0]}`;
  }

  private share(history: History, gameId?: string): void {
    this.history = { ...history, games: withOwners(history.games, this.options.store.preferences.me) };
    this.filter.load(this.history.games, gameId);
    for (const page of this.pages) page.load?.(this.history);
  }

  private toggleOwner({ id, player }: GameSummary): void {
    const person = personOf(player);
    const { store } = this.options;
    const { me = [] } = store.preferences;
    const others = me.filter((name) => !isAmongPeople(name, [person]));
    const isClaim = others.length === me.length;
    store.choose({ me: isClaim ? [...me, person] : others });
    if (this.history) this.share(this.history, id);
    this.notice =
      store.takeNotices().join(' ') ||
      `Replays ${byWhom(person)} ${isClaim ? 'now' : 'no longer'} count as yours.`;
  }

  private show(page: Page): void {
    this.page = page;
    page.open?.();
  }

  /** On a narrow terminal only the page that is shown keeps its name. */
  private tabs(width: number): Span[] {
    const { theme } = this.options.look;
    return this.pages.map((page) => {
      const name = page === this.page || width >= WIDTH_FOR_ALL_TABS ? ` ${page.title}` : '';
      const style = page === this.page ? theme.selected : theme.muted;
      return { text: ` ${this.keys.labelOf(page.name)}${name} `, style, onClick: () => this.show(page) };
    });
  }

  private paintPage(canvas: Canvas): void {
    if (this.history) this.page.paint(canvas);
    else
      paintParagraphs(paintFrame(canvas, this.page.title, this.options.look), [this.loading.status ?? ''], 2);
  }

  private review(id: string): void {
    const { folders, navigation } = this.options;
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
