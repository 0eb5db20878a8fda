import type { JobRunner } from '../../../session/worker/runner.js';
import type { Folders } from '../../../storage/folders.js';
import type { History } from '../../../storage/history/history.js';
import type { GameSummary } from '../../../storage/history/summary.js';
import type { WorkHost } from '../../background-work.js';
import type { ActionOf, statisticsKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Canvas } from '../../terminal/canvas.js';
import type { Footer, Handlers } from '../../view.js';
import type { Navigation } from '../parts.js';
import type { GameFilter } from './game-filter.js';

const ROOMY_ROWS = 15;

type StatisticsAction = ActionOf<typeof statisticsKeys>;
export type PageHandlers = Partial<Handlers<StatisticsAction>>;

/** One tab of the statistics screen. */
export interface Page {
  /** The action that shows the page. */
  readonly name: StatisticsAction;
  readonly title: string;
  /** What keys do while this page is shown. */
  readonly handlers: PageHandlers;
  /** What keys do on every page that does not handle them itself. */
  readonly shortcuts?: PageHandlers;
  /** The screen adds the keys that all pages have. */
  footer(): Footer;
  /** It draws its own frames. It is not called until the history has been read. */
  paint(canvas: Canvas): void;
  /** Called once, on every page, when the history has been read. */
  load?(history: History): void;
  /** Called when the page is shown, and again whenever the filter changes under it. */
  open?(): void;
  /** Called on every page when the player comes back from another screen. */
  refresh?(): void;
  nextTickMs?(): number | undefined;
  close?(): void;
}

/** The screen that the pages are on. */
export interface PageHost extends WorkHost {
  show(page: Page): void;
  review(gameId: string): void;
  /** Says that the replays of this game's person are the player's own, or takes that back. */
  toggleOwner(replay: GameSummary): void;
}

/** What every page is made with. */
export interface PageParts {
  readonly folders: Folders;
  readonly look: Look;
  readonly jobs: JobRunner;
  readonly navigation: Pick<Navigation, 'resume' | 'playDaily' | 'train' | 'finishFirst'>;
  readonly filter: GameFilter;
  readonly host: PageHost;
}

/** The blank rows between the parts of a page: one, or none on a short terminal. */
export function gapOn(canvas: Canvas): number {
  return Number(canvas.height >= ROOMY_ROWS);
}
