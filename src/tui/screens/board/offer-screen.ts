import type { Size } from '../../../game/geometry.js';
import type { Settings } from '../../../game/settings.js';
import type { Shortfall } from '../../../solver/deal/grade-limits.js';
import { describeShortfall, offeredBoard } from '../../../wording/dealing.js';
import { Keymap } from '../../keys/keymap.js';
import { type ActionOf, offerKeys } from '../../keys/tables.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { questionWidget } from '../../widgets/messages.js';

/** Says that the board asked for could not be dealt, and offers the nearest grade or an ordinary board. */
export class OfferScreen implements View {
  readonly keys = Keymap.of(offerKeys);
  readonly minimum = SMALLEST_BOARD_SCREEN;

  constructor(
    private readonly settings: Settings,
    private readonly shortfall: Shortfall,
    readonly handlers: Handlers<ActionOf<typeof offerKeys>>,
  ) {}

  footer(): Footer {
    return {
      accept: `${this.shortfall.nearest ?? 'ordinary'} board`,
      size: 'size',
      back: 'back',
      quit: 'quit',
    };
  }

  widgets(size: Size): Widget[] {
    const { settings, shortfall } = this;
    const caveat = shortfall.nearest ? '' : ', which may need guessing';
    const paragraphs = [
      describeShortfall(settings, shortfall),
      `Press ${this.keys.labelOf('accept')} to play ${offeredBoard(shortfall)} instead${caveat}.`,
    ];
    return [questionWidget(paragraphs, size)];
  }
}
