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

const BASICS = { left: 'move', open: 'open', flag: 'flag' } as const;

const FOOTERS = {
  ready: { ...BASICS, size: 'size' },
  playing: { ...BASICS, hint: 'hint' },
  paused: { pause: 'go on', new: 'new', size: 'size', statistics: 'stats' },
  won: { new: 'new', review: 'review', size: 'size', statistics: 'stats' },
  lost: { new: 'new', undo: 'undo', review: 'review', size: 'size' },
} as const satisfies Record<string, BoardFooter>;

export interface BoardState {
  readonly paused: boolean;
  readonly walkthrough: Walkthrough | undefined;
  readonly ending: Ending | undefined;
  readonly isDaily: boolean;
  readonly showsOdds: boolean;
  readonly hasProved: boolean;
}

export function boardFooter(game: Game, state: BoardState): BoardFooter {
  return { ...ownKeys(game, state), help: 'help', quit: 'quit' };
}

function ownKeys(
  game: Game,
  { paused, walkthrough, ending, isDaily, showsOdds, hasProved }: BoardState,
): BoardFooter {
  if (paused) return FOOTERS.paused;
  if (walkthrough && game.isOver)
    return {
      ...walkthrough.footer(),
      answer: undefined,
      lesson: ending?.lesson && 'lesson',
      dismiss: 'result',
    };
  if (walkthrough?.isAtEnd)
    return {
      open: 'open',
      'play-proved': hasProved ? 'play all' : undefined,
      ...walkthrough.footer(),
      dismiss: 'close',
    };
  if (walkthrough) return { ...walkthrough.footer(), dismiss: 'close' };
  if (isDaily && game.isOver)
    return { copy: 'copy result', review: 'review', size: 'size', statistics: 'stats' };
  if (showsOdds && !game.isOver) return { ...BASICS, odds: 'hide odds' };
  if (hasProved) return { 'play-proved': 'play all', open: 'open', flag: 'flag', dismiss: 'close' };
  return FOOTERS[game.status];
}

export function boardTitle(
  plan: Plan,
  labels: readonly string[],
  corner: readonly Span[],
  look: Look,
): Widget {
  return titleBar('Minesweeper', [gameName(plan), ...labels].join(', '), corner, look);
}
