import type { Game, Status } from '../../game/game.js';
import { hundredths } from '../../wording/figures.js';
import type { Look } from '../look/look.js';
import type { Rectangle } from '../terminal/canvas.js';
import type { Widget } from '../terminal/element.js';

const NARROWEST = 26;
const FACES: Readonly<Record<Status, string>> = { ready: ':)', playing: ':)', won: 'B)', lost: ':(' };

export interface StatusLine {
  readonly frame: Rectangle;
  readonly isPressing: boolean;
  readonly onFaceClick: () => void;
}

/** The mine counter, the face and the clock, over the board as on the desktop. */
export function statusLine(
  game: Game,
  { frame, isPressing, onFaceClick }: StatusLine,
  { theme }: Look,
): Widget {
  const width = Math.max(frame.width - 2, NARROWEST);
  const time = game.isOver ? hundredths(game.timeMs) : String(Math.floor(game.timeMs / 1000));
  return {
    place: {
      top: frame.y - 1,
      left: Math.max(0, frame.x + Math.floor((frame.width - width) / 2)),
      width,
      height: 1,
    },
    paint: (canvas) => {
      canvas.write(0, 0, [
        { text: 'Mines ', style: theme.muted },
        { text: String(game.minesLeft), style: theme.key },
      ]);
      canvas.writeCentred(0, [
        { text: ` ${isPressing ? ':o' : FACES[game.status]} `, style: theme.bar, onClick: onFaceClick },
      ]);
      canvas.writeRight(0, [
        { text: 'Time ', style: theme.muted },
        { text: time, style: theme.key },
      ]);
    },
  };
}
