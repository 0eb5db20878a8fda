import type { Game } from '../../../game/game.js';
import type { Cell, Size } from '../../../game/geometry.js';
import { hasChosenRules, type Plan } from '../../../session/plans.js';
import { boardName, settingsName } from '../../../wording/names.js';
import type { Walkthrough } from '../../advice/walkthrough.js';
import type { Habits } from '../../habits.js';
import type { Keymap } from '../../keys/keymap.js';
import type { ActionOf, boardKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { keyButton } from '../../widgets/footer.js';
import { titleBar } from '../../widgets/title-bar.js';

export type BoardAction = ActionOf<typeof boardKeys>;
type BoardFooter = Partial<Record<BoardAction, string>>;

const BASICS = { left: 'move', open: 'open', flag: 'flag', hint: 'hint', new: 'new' } as const;
const FOOTERS = {
  ready: { ...BASICS, size: 'size' },
  playing: { ...BASICS, pause: 'pause' },
  paused: { pause: 'go on', new: 'new', size: 'size', statistics: 'stats' },
  over: { new: 'new', retry: 'retry', review: 'review', undo: 'undo', size: 'size', statistics: 'stats' },
} as const satisfies Record<string, BoardFooter>;
const NARROWEST_WITH_SWITCH = 40;

export function boardFooter(game: Game, paused: boolean, walkthrough: Walkthrough | undefined): BoardFooter {
  if (walkthrough && !paused) {
    const moves = walkthrough.isAtEnd ? { open: 'open', flag: 'flag' } : {};
    return { ...moves, ...walkthrough.footer(), dismiss: 'close', help: 'help', quit: 'quit' };
  }
  const moment = game.status === 'won' || game.status === 'lost' ? 'over' : game.status;
  return { ...FOOTERS[paused ? 'paused' : moment], help: 'help', quit: 'quit' };
}

export interface BoardTitle {
  readonly plan: Plan;
  readonly labels: readonly string[];
  readonly cursor: Cell;
  /** Nothing without a mouse, which has no buttons to switch. */
  readonly habits: Habits | undefined;
  readonly keys: Keymap<BoardAction>;
}

export function boardTitle(
  { plan, labels, cursor, habits, keys }: BoardTitle,
  terminal: Size,
  look: Look,
): Widget {
  const { settings } = plan;
  const name = hasChosenRules(plan) ? settingsName(settings) : boardName(settings);
  const padded = (value: number, most: number): string => String(value + 1).padEnd(String(most).length);
  const place = {
    text: `Row ${padded(cursor.row, settings.height)} Col ${padded(cursor.col, settings.width)}`,
  };
  const button =
    habits && terminal.width >= NARROWEST_WITH_SWITCH
      ? switchButton(keys.labelOf('flag-switch'), habits, look)
      : [];
  return titleBar('Minesweeper', [name, ...labels].join(', '), [...button, place], look);
}

function switchButton(label: string, habits: Habits, look: Look): Span[] {
  const [key, word] = keyButton(label, habits.leftFlags ? 'click flags' : 'click opens', look, () => {
    habits.leftFlags = !habits.leftFlags;
  });
  return [key, habits.leftFlags ? { ...word, style: look.theme.selected } : word, { text: '   ' }];
}
