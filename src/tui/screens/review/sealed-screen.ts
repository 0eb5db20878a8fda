import type { Size } from '../../../game/geometry.js';
import { InputError } from '../../../game/input-error.js';
import { Keymap } from '../../keys/keymap.js';
import { type ActionOf, sealedKeys } from '../../keys/tables.js';
import type { Widget } from '../../terminal/element.js';
import type { Footer, Handlers, View } from '../../view.js';
import { SMALLEST_BOARD_SCREEN } from '../../widgets/board-layout.js';
import { questionWidget } from '../../widgets/messages.js';

const WARNING = 'This ranked game is still in play. Viewing it makes it practice: no record.';

type SealedHandlers = Handlers<ActionOf<typeof sealedKeys>>;

/** Stands before the viewer of a ranked game in play, where the board could be studied with the clock stopped. */
export class SealedScreen implements View {
  readonly keys = Keymap.of(sealedKeys);
  readonly minimum = SMALLEST_BOARD_SCREEN;
  readonly handlers: SealedHandlers;
  private problem: string | undefined;

  /** `accept` may refuse, with an `InputError`. */
  constructor({ accept, back }: SealedHandlers) {
    this.handlers = { accept: () => this.attempt(accept), back };
  }

  footer(): Footer {
    return { accept: 'view', back: 'back', help: 'help', quit: 'quit' };
  }

  widgets(size: Size): Widget[] {
    const offer = `Press ${this.keys.labelOf('accept')} to go ahead.`;
    return [questionWidget([WARNING, this.problem ?? offer], size)];
  }

  private attempt(accept: () => void): void {
    try {
      accept();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
    }
  }
}
