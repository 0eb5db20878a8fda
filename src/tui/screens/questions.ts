// The screens that only ask something.
import type { Size } from '../../game/geometry.js';
import { InputError } from '../../game/input-error.js';
import type { Settings } from '../../game/settings.js';
import type { Shortfall } from '../../solver/deal/grade-limits.js';
import { describeShortfall, offeredBoard } from '../../wording/dealing.js';
import { Keymap } from '../keys/keymap.js';
import { offerKeys, sealedKeys } from '../keys/tables.js';
import type { Widget } from '../terminal/element.js';
import type { Handlers, View } from '../view.js';
import { SMALLEST_BOARD_SCREEN } from '../widgets/board-layout.js';
import { paintParagraphs } from '../widgets/paragraphs.js';

const STILL_IN_PLAY = 'This ranked game is still in play. Viewing it makes it practice: no record.';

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

/**
 * Stands before the review of a ranked game in play, where the board could be studied with the clock stopped.
 * `view` may refuse, with an `InputError`.
 */
export function sealedScreen(view: () => void, back: () => void): View {
  const keys = Keymap.of(sealedKeys);
  let prompt = keys.prompt('accept', 'to go ahead');
  const accept = (): void => {
    try {
      view();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      prompt = error.message;
    }
  };
  return {
    keys,
    handlers: { accept, back },
    minimum: SMALLEST_BOARD_SCREEN,
    footer: () => ({ accept: 'view', back: 'back', help: 'help', quit: 'quit' }),
    widgets: (size) => [question([STILL_IN_PLAY, prompt], size)],
  };
}

function question(paragraphs: readonly string[], { height }: Size): Widget {
  return {
    place: { top: Math.max(0, Math.floor(height / 2) - 4), bottom: 1, left: 1, width: '100%-2' },
    paint: (canvas) => paintParagraphs(canvas, paragraphs),
  };
}
