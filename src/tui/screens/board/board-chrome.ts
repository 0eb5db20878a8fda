import type { Game } from '../../../game/game.js';
import type { Plan } from '../../../session/plans.js';
import { gameName } from '../../../wording/names.js';
import type { Walkthrough } from '../../advice/walkthrough.js';
import type { ActionOf, boardKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import type { Widget } from '../../terminal/element.js';
import { titleBar } from '../../widgets/title-bar.js';
import type { Ending } from './ending.js';

export type BoardAction = ActionOf<typeof boardKeys>;
type BoardFooter = Partial<Record<BoardAction, string>>;

const BASICS = { left: 'move', open: 'open', flag: 'flag', hint: 'hint', new: 'new' } as const;
const AGAIN = { new: 'new', retry: 'retry', review: 'review' } as const;

const FOOTERS = {
  ready: { ...BASICS, size: 'size' },
  playing: { ...BASICS, pause: 'pause' },
  paused: { pause: 'go on', new: 'new', size: 'size', statistics: 'stats' },
  won: { ...AGAIN, size: 'size', statistics: 'stats', copy: 'copy ID' },
  lost: { ...AGAIN, undo: 'undo', size: 'size', statistics: 'stats', copy: 'copy ID' },
} as const satisfies Record<string, BoardFooter>;

export interface BoardState {
  readonly paused: boolean;
  readonly walkthrough: Walkthrough | undefined;
  readonly ending: Ending | undefined;
  readonly isDaily: boolean;
  readonly showsOdds: boolean;
  readonly hasProved: boolean;
}

export function boardFooter(
  game: Game,
  { paused, walkthrough, ending, isDaily, showsOdds, hasProved }: BoardState,
): BoardFooter {
  if (walkthrough && game.isOver)
    return {
      dismiss: 'result',
      lesson: ending?.lesson && 'lesson',
      ...walkthrough.footer(),
      new: 'new',
      undo: 'undo',
      help: 'help',
      quit: 'quit',
    };
  if (walkthrough && !paused) {
    const moves = walkthrough.isAtEnd
      ? { open: 'open', flag: 'flag', 'play-proved': hasProved ? 'play all' : undefined }
      : {};
    return { ...moves, ...walkthrough.footer(), dismiss: 'close', help: 'help', quit: 'quit' };
  }
  if (showsOdds && !paused && !game.isOver)
    return { ...BASICS, new: undefined, odds: 'hide odds', help: 'help', quit: 'quit' };
  if (hasProved && !paused)
    return {
      ...BASICS,
      new: undefined,
      'play-proved': 'play all',
      dismiss: 'close',
      help: 'help',
      quit: 'quit',
    };
  const secondChance = ending?.wasAvoidable ? { train: 'try that move', review: 'review' } : {};
  const reason = ending?.hasReason ? { new: 'new', why: 'why' } : {};
  const sharing = isDaily && game.isOver ? { copy: 'copy result' } : {};
  return {
    ...sharing,
    ...reason,
    ...secondChance,
    ...FOOTERS[paused ? 'paused' : game.status],
    ...sharing,
    help: 'help',
    quit: 'quit',
  };
}

export function boardTitle(
  plan: Plan,
  labels: readonly string[],
  corner: readonly Span[],
  look: Look,
): Widget {
  return titleBar('Minesweeper', [gameName(plan), ...labels].join(', '), corner, look);
}
