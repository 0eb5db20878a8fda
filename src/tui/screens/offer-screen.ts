import type { Size } from '../../game/geometry.js';
import type { Settings } from '../../game/settings.js';
import type { Shortfall } from '../../solver/deal/grade-limits.js';
import { describeShortfall, offeredBoard } from '../../wording/dealing.js';
import { Keymap } from '../keys/keymap.js';
import { offerKeys } from '../keys/tables.js';
import type { Widget } from '../terminal/element.js';
import type { Handlers, View } from '../view.js';
import { SMALLEST_BOARD_SCREEN } from '../widgets/board-layout.js';
import { paintParagraphs } from '../widgets/paragraphs.js';

/** Says that the board asked for could not be dealt, and offers the nearest grade or an ordinary board. */
export function offerScreen(
  settings: Settings,
  shortfall: Shortfall,
  handlers: Handlers<'accept' | 'size' | 'back'>,
): View {
  const keys = Keymap.of(offerKeys);
  const caveat = shortfall.nearest ? '' : ', which may need guessing';
  const offer = keys.prompt('accept', `to play ${offeredBoard(shortfall)} instead${caveat}`);
  return {
    keys,
    handlers,
    minimum: SMALLEST_BOARD_SCREEN,
    footer: () => ({
      accept: `${shortfall.nearest ?? 'ordinary'} board`,
      size: 'size',
      back: 'back',
      quit: 'quit',
    }),
    widgets: (size) => [question([describeShortfall(settings, shortfall), offer], size)],
  };
}

function question(paragraphs: readonly string[], { height }: Size): Widget {
  return {
    place: { top: Math.max(0, Math.floor(height / 2) - 4), bottom: 1, left: 1, width: '100%-2' },
    paint: (canvas) => paintParagraphs(canvas, paragraphs),
  };
}
