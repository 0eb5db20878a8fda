import type { Game, Status } from '../../../game/game.js';
import { shareAt } from '../../../game/ghost.js';
import { clearedShare } from '../../../game/metrics.js';
import type { Session } from '../../../session/session.js';
import { clearedPercent, hundredths } from '../../../wording/figures.js';
import { introduceGhost } from '../../../wording/race.js';
import type { Look } from '../../look/look.js';
import type { Canvas, Span } from '../../terminal/canvas.js';
import { progressBar } from '../../widgets/bars.js';
import type { Paragraph } from '../../widgets/paragraphs.js';

const FACES: Readonly<Record<Status, string>> = { ready: ':)', playing: ':)', won: 'B)', lost: ':(' };
/** One line this wide has room for the progress and the best time too. */
const ROOMY_LINE = 60;

export interface Scoreboard {
  readonly game: Game;
  readonly bestMs: number | undefined;
  readonly isPressing: boolean;
  readonly onFaceClick: () => void;
}

/** The mine counter, the face and the clock as on the desktop, with the progress and the personal best. */
export function paintScoreboard(
  canvas: Canvas,
  { game, bestMs, isPressing, onFaceClick }: Scoreboard,
  look: Look,
): void {
  const { theme } = look;
  const share = clearedShare(game);
  const time = game.isOver ? hundredths(game.timeMs) : String(Math.floor(game.timeMs / 1000));
  const counter = [
    { text: 'Mines ', style: theme.muted },
    { text: String(game.minesLeft), style: theme.bad },
  ];
  const clock = [
    { text: 'Time ', style: theme.muted },
    { text: time, style: theme.key },
  ];
  // A win needs no share, and its remark tells how it stands to the best.
  const note = (text: string): Span => ({ text: game.status === 'won' ? '' : text, style: theme.muted });
  const cleared = note(`${clearedPercent(share)} cleared`);
  const best = note(bestMs === undefined ? '' : `Best ${hundredths(bestMs)}`);
  const isAllInOneLine = canvas.height === 1 && canvas.width >= ROOMY_LINE;
  const gap = { text: '   ' };

  canvas.write(0, 0, isAllInOneLine ? [...counter, gap, cleared] : counter);
  canvas.writeRight(0, isAllInOneLine ? [best, gap, ...clock] : clock);
  canvas.writeCentred(0, [
    { text: ` ${isPressing ? ':o' : FACES[game.status]} `, style: theme.selected, onClick: onFaceClick },
  ]);
  canvas.write(0, 2, progressBar(share, canvas.width, look));
  canvas.write(0, 3, [cleared]);
  canvas.writeRight(3, [best]);
}

/** A bar this wide, with its name and figure, fills the narrowest panel. */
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
