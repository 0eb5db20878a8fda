import { now } from '../../process/now.js';
import { readTerminalByte } from '../../process/signals.js';
import type { TileKind } from '../../storage/preferences.js';
import type { Capabilities } from './capabilities.js';
import type { Reply, Token } from './input-events.js';
import { PictureProbe } from './picture-probe.js';

/** Like most of the game's symbols, this dot takes two columns in a terminal set up for East Asian text. */
const ASK_WIDTH = '\x1b[H·\x1b[6n';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';
/** Every terminal answers this, and only after all that it had sent before. */
const ASK_LAST = '\x1b[c';
const LONGEST_WAIT_MS = 3000;
const POLL_MS = 2;

/** Asks the terminal what the environment cannot tell. No frame waits for it: late answers cause a redraw. */
export class Probe {
  /** When each `ASK_LAST` that is still unanswered was sent, oldest first. */
  private readonly askedAt: number[] = [];

  private readonly pictures: PictureProbe;

  constructor(private capabilities: Capabilities) {
    this.pictures = new PictureProbe(() => this.capabilities, process.env.TERM);
  }

  /** The player asked for pictures, and it is now certain that there can be none. */
  get lacksPictures(): boolean {
    return this.askedAt.length === 0 && this.pictures.hasFailed;
  }

  get known(): Capabilities {
    return this.capabilities;
  }

  /** Returns the questions to write. They leave a dot on the screen, which has to be cleared after them. */
  ask(tiles: TileKind): string {
    const { unicode, colours, mayHavePalette } = this.capabilities;
    this.askedAt.push(now());
    // Older terminals print a question that they do not know.
    const knowsColours = colours === 'palette' || mayHavePalette;
    return (
      (unicode ? ASK_WIDTH : '') + (knowsColours ? ASK_BACKGROUND : '') + this.pictures.ask(tiles) + ASK_LAST
    );
  }

  /** Returns the questions that a reply, another choice of tiles or a new size of window has called for. */
  askMore(tiles?: TileKind): string {
    const questions = this.pictures.ask(tiles);
    const { characterSize } = this.pictures;
    const { width, height } = this.capabilities.characterSize ?? {};
    if (characterSize?.width !== width || characterSize?.height !== height)
      this.capabilities = { ...this.capabilities, characterSize };
    if (questions === '') return '';
    this.askedAt.push(now());
    return questions + ASK_LAST;
  }

  windowChanged(): void {
    this.pictures.forgetSize();
  }

  hear(reply: Reply): void {
    const before = this.capabilities;
    this.pictures.hear(reply);
    if (reply.to === 'last') this.askedAt.shift();
    // A cursor report that was not asked for is Alt+F3, which looks just like the answer of a wide terminal.
    if (reply.to === 'cursor' && reply.x > 1 && this.askedAt.length > 0) {
      this.capabilities = { ...before, unicode: false };
    }
    // GNU screen answers `ASK_LAST` itself, before this comes. A terminal that can name its background has
    // 256 colours, whatever it is called.
    if (reply.to === 'background' && before.colours !== 'none') {
      this.capabilities = { ...before, colours: 'palette', background: reply.isLight ? 'light' : 'dark' };
    }
  }

  /**
   * Once the modes are off, reads the answers and mouse reports that are still on their way, which the shell
   * would take for typing. The process is exiting or stopping, so there is no event loop to wait in.
   */
  swallowLateInput(tokensOf: (bytes: Buffer) => Token[]): void {
    // If the terminal cannot be read, nothing is asked, since the answer would reach the shell.
    let bytes = readTerminalByte();
    if (!bytes || this.hasFallenSilent) return;
    this.askedAt.push(now());
    process.stdout.write(ASK_LAST);
    for (; bytes && !this.hasFallenSilent; bytes = readTerminalByte()) {
      if (bytes.length === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
      for (const token of tokensOf(bytes)) {
        if (token.type === 'reply' && token.to === 'last') this.askedAt.shift();
        const isInterrupted = token.type === 'key' && token.key === 'C-c';
        if (isInterrupted || this.askedAt.length === 0) return;
      }
    }
  }

  private get hasFallenSilent(): boolean {
    return this.askedAt.length > 0 && now() - this.askedAt[0] > LONGEST_WAIT_MS;
  }
}
