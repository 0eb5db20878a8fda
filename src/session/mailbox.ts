import type { Action, Timed } from '../game/moves.js';
import type { Player, Setup } from '../game/player.js';

/** A setup of nothing ends the program. */
type Request = { readonly setup: Setup | undefined } | { readonly action: Action };

interface Letter {
  readonly request: Request;
  readonly answer: (move: Timed<Action> | undefined) => void;
}

/** `Game` asks, as the brief has it, while a front end tells. Their requests meet here, in order. */
export class Mailbox implements Player {
  private readonly letters: Letter[] = [];
  private onLetter: (() => void) | undefined;
  private lastMove: Timed<Action> | undefined;

  /** Resolves once `Game` has carried the request out, to the move that it made, if any. */
  send(request: Request): Promise<Timed<Action> | undefined> {
    return new Promise((answer) => {
      this.letters.push({ request, answer });
      this.onLetter?.();
    });
  }

  async askSetup(): Promise<Setup | undefined> {
    const request = await this.nextRequest();
    return 'setup' in request ? request.setup : undefined;
  }

  /** A new setup stays in the box, for `askSetup`. */
  async askAction(): Promise<Action | undefined> {
    this.letters.shift()?.answer(this.lastMove);
    this.lastMove = undefined;
    const request = await this.nextRequest();
    return 'action' in request ? request.action : undefined;
  }

  noteMove(move: Timed<Action>): void {
    this.lastMove = move;
  }

  private async nextRequest(): Promise<Request> {
    if (this.letters.length === 0) {
      await new Promise<void>((resolve) => {
        this.onLetter = resolve;
      });
    }
    return this.letters[0].request;
  }
}
