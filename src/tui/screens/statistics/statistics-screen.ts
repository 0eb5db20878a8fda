import { clamp, type Size } from '../../../game/geometry.js';
import type { JobRunner } from '../../../session/worker/runner.js';
import { describeFileError } from '../../../storage/file-errors.js';
import { gameById } from '../../../storage/find-games.js';
import type { Folders } from '../../../storage/folders.js';
import { isSealed, readGameFile } from '../../../storage/game-file.js';
import { type SettingStatistics, statisticsOf } from '../../../storage/statistics.js';
import type { GameSummary } from '../../../storage/summary.js';
import { plural } from '../../../wording/grammar.js';
import { settingsName } from '../../../wording/names.js';
import { gameHeading, gameLine, NO_GAMES, statisticsLines } from '../../../wording/statistics.js';
import { BackgroundWork } from '../../background-work.js';
import type { Keymaps } from '../../keys/keymaps.js';
import { listHandlers } from '../../keys/movement.js';
import type { ActionOf, statisticsKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import type { ButtonEvent, WheelEvent } from '../../terminal/input-events.js';
import { isForwards } from '../../terminal/input-events.js';
import type { Footer, Handlers, View } from '../../view.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { Navigation } from '../navigation.js';

const PAGE_WIDTH = 78;
const NOTICE_ROWS = 2;

export interface StatisticsOptions {
  readonly folders: Folders;
  readonly keys: Keymaps['statistics'];
  readonly look: Look;
  readonly jobs: JobRunner;
  readonly navigation: Pick<Navigation, 'review' | 'resume' | 'back' | 'redraw'>;
}

/** One page for each combination of settings: its figures, and its games from the newest. */
export class StatisticsScreen implements View {
  readonly keys: Keymaps['statistics'];
  readonly minimum: Size = { width: 40, height: 12 };
  private readonly loading: BackgroundWork;
  private pages: readonly SettingStatistics[] | undefined;
  private pageIndex = 0;
  private selected = 0;
  private firstListed = 0;
  private listRows = 1;
  private notice = '';

  readonly handlers: Handlers<ActionOf<typeof statisticsKeys>> = {
    ...listHandlers(
      (games) => this.selectBy(games),
      () => this.listRows,
    ),
    'next-settings': () => this.turnPage(1),
    'previous-settings': () => this.turnPage(-1),
    review: () => this.review(),
    resume: () => {
      const game = this.selectedGame;
      if (game?.outcome === 'unfinished') this.notice = this.options.navigation.resume(game.id) ?? '';
    },
    back: () => this.options.navigation.back(),
  };

  constructor(private readonly options: StatisticsOptions) {
    this.keys = options.keys;
    this.loading = new BackgroundWork({
      redraw: options.navigation.redraw,
      notify: (message) => {
        this.notice = message;
      },
    });
    void this.load();
  }

  close(): void {
    this.loading.stop();
  }

  onMouse(event: ButtonEvent | WheelEvent): void {
    if (event.type === 'wheel') this.selectBy(isForwards(event) ? 1 : -1);
  }

  footer(): Footer {
    const game = this.selectedGame;
    return {
      review: game && 'review',
      next: game && 'choose',
      resume: game?.outcome === 'unfinished' ? 'resume' : undefined,
      'next-settings': (this.pages?.length ?? 0) > 1 ? 'settings' : undefined,
      back: 'back',
      help: 'help',
      quit: 'quit',
    };
  }

  widgets(size: Size): Widget[] {
    const { page, notice } = this;
    const width = Math.min(PAGE_WIDTH, size.width - 2);
    const status = this.pages ? NO_GAMES : (this.loading.status ?? '');
    return [
      titleBar('Statistics', '', [], this.options.look),
      {
        place: { top: 1, bottom: notice ? 1 + NOTICE_ROWS : 2, left: 'center', width },
        paint: (canvas) => (page ? this.paintPage(canvas, page) : paintParagraphs(canvas, [status], 2)),
      },
      {
        place: { bottom: 1, height: notice ? NOTICE_ROWS : 1, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, [notice]),
      },
    ];
  }

  private get page(): SettingStatistics | undefined {
    return this.pages?.[this.pageIndex];
  }

  private get selectedGame(): GameSummary | undefined {
    return this.page?.games.at(-1 - this.selected);
  }

  private async load(): Promise<void> {
    const { jobs, folders } = this.options;
    const history = await this.loading.run(
      (read) => `Reading history: ${plural(read, 'game')} so far.`,
      (options) => jobs.run('history', folders, options),
    );
    if (!history) return;
    const { games, problems } = history;
    this.pages = statisticsOf(games);
    if (problems.length > 0)
      this.notice = `Skipped ${problems.length > 1 ? `${problems.length} files, such as ` : ''}${problems[0]}`;
  }

  private paintPage(canvas: Canvas, page: SettingStatistics): void {
    const { theme, glyphs } = this.options.look;
    const gap = canvas.height > 14 ? [[]] : [];
    const heading: Span[][] = [
      ...gap,
      this.pageHeading(page),
      ...gap,
      ...statisticsLines(page, glyphs.bars).map((text) => [{ text: `  ${text}` }]),
      ...gap,
      [{ text: `  ${gameHeading('Started')}`, style: theme.muted }],
    ];
    for (const [y, spans] of heading.entries()) canvas.write(0, y, spans);
    canvas.writeRight(heading.length - 1, [
      { text: ` ${this.selected + 1} of ${page.games.length}`, style: theme.muted },
    ]);

    this.listRows = Math.max(1, canvas.height - heading.length);
    this.firstListed = clamp(this.firstListed, this.selected - this.listRows + 1, this.selected);
    const end = Math.min(page.games.length, this.firstListed + this.listRows);
    for (let index = this.firstListed; index < end; index++) {
      const isSelected = index === this.selected;
      const text = `  ${gameLine(page.games[page.games.length - 1 - index], 'Started')}`.padEnd(canvas.width);
      const onClick = (): void => {
        this.selected = index;
        if (isSelected) this.review();
      };
      canvas.write(0, heading.length + index - this.firstListed, [
        { text, style: isSelected ? theme.selected : {}, onClick },
      ]);
    }
  }

  private pageHeading(page: SettingStatistics): Span[] {
    const { theme, glyphs } = this.options.look;
    const name = { text: `  ${settingsName(page.settings)}  `, style: theme.key };
    const pageCount = this.pages?.length ?? 0;
    if (pageCount === 1) return [name];
    return [
      name,
      { text: ` ${glyphs.arrows.left} `, onClick: () => this.turnPage(-1) },
      { text: `${this.pageIndex + 1} of ${pageCount}`, style: theme.muted },
      { text: ` ${glyphs.arrows.right} `, onClick: () => this.turnPage(1) },
    ];
  }

  private selectBy(games: number): void {
    this.selected = clamp(this.selected + games, 0, (this.page?.games.length ?? 1) - 1);
  }

  private turnPage(step: number): void {
    const pageCount = this.pages?.length;
    if (!pageCount) return;
    this.pageIndex = (this.pageIndex + step + pageCount) % pageCount;
    this.selected = 0;
  }

  private review(): void {
    const { folders, navigation } = this.options;
    const id = this.selectedGame?.id;
    if (id === undefined) return;
    try {
      const entry = gameById(folders, id);
      const stored = entry && readGameFile(entry.path);
      const record = stored?.game.record;
      if (stored && record)
        navigation.review({ title: settingsName(stored.settings), record, sealed: isSealed(stored) });
      else this.notice = 'That game is no longer stored.';
    } catch (error) {
      this.notice = describeFileError(id, error);
    }
  }
}
