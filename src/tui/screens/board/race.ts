import { shareAt } from '../../../game/ghost.js';
import { clearedShare } from '../../../game/metrics.js';
import type { Session } from '../../../session/session.js';
import { clearedPercent } from '../../../wording/figures.js';
import { introduceGhost } from '../../../wording/race.js';
import type { Look } from '../../look/look.js';
import type { Span } from '../../terminal/canvas.js';
import { progressBar } from '../../widgets/bars.js';
import type { Paragraph } from '../../widgets/paragraphs.js';

/** With a name and a figure, it fills the narrowest panel. */
const BAR_WIDTH = 15;

/** The ghost's progress beside the player's. Nothing unless the game is a race. */
export function raceParagraphs({ game, plan: { ghost } }: Session, look: Look): Paragraph[] {
  if (!ghost) return [];
  if (game.status === 'ready') return [introduceGhost(ghost)];
  const lane = (name: string, share: number): Span[] => [
    { text: name.padEnd(6), style: look.theme.muted, isWhole: true },
    ...progressBar(share, BAR_WIDTH, look),
    { text: clearedPercent(share).padStart(5), isWhole: true },
  ];
  return [lane('You', clearedShare(game)), lane('Ghost', shareAt(ghost, game.timeMs))];
}
