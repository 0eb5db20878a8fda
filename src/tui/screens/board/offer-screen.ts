import type { Size } from '../../../game/geometry.js';
import type { BoardSize } from '../../../game/settings.js';
import { noBoardFound } from '../../../wording/dealing.js';
import { Keymap } from '../../keys/keymap.js';
import { type ActionOf, offerKeys } from '../../keys/tables.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { paintParagraphs } from '../../widgets/paragraphs.js';

/** Says that no no-guess board could be dealt, and offers an ordinary one. */
export class OfferScreen implements View {
  readonly keys = Keymap.of(offerKeys);
  readonly minimum = SMALLEST_BOARD_SCREEN;

  constructor(
    private readonly size: BoardSize,
    readonly handlers: Handlers<ActionOf<typeof offerKeys>>,
  ) {}

  footer(): Footer {
    return { accept: 'ordinary board', size: 'size', back: 'back', quit: 'quit' };
  }

  widgets({ height }: Size): Widget[] {
    const paragraphs = [
      noBoardFound(this.size),
      `Press ${this.keys.labelOf('accept')} to play an ordinary board instead, which may need guessing.`,
    ];
    return [
      {
        place: { top: Math.max(0, Math.floor(height / 2) - 4), bottom: 1, left: 1, width: '100%-2' },
        paint: (canvas) => paintParagraphs(canvas, paragraphs),
      },
    ];
  }
}
