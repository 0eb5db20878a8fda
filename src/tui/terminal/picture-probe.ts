import type { Size } from '../../game/geometry.js';
import type { TileKind } from '../../storage/preferences.js';
import type { Capabilities } from './capabilities.js';
import type { Reply } from './input-events.js';

const ASK_NAME = '\x1b[>q';
const ASK_CHARACTER_SIZE = '\x1b[16t';
/** An image of one pixel, which is checked and not kept. */
const ASK_GRAPHICS = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
/** Other terminals answer the query too, but leave old images behind. */
const TRUSTED = /^(xterm-)?(kitty|ghostty|konsole)\b/i;
/** A reply that claims more pixels than this to a character is not believed. */
const MOST_PIXELS = 256;

/**
 * Finds out whether tiles can be pictures. Some terminals print a graphics code as text, and tmux takes it for a
 * title, so none is sent until the terminal's name is known to be good or the player asks for pictures.
 */
export class PictureProbe {
  private wish: TileKind = 'characters';
  private isTrusted: boolean;
  private readonly asked = new Set<string>();
  private takesGraphics = false;
  private measured: Size | undefined;

  constructor(
    private readonly capabilities: () => Capabilities,
    term = '',
  ) {
    this.isTrusted = TRUSTED.test(term);
  }

  /** The pixels of a character, if tiles are to be pictures. */
  get characterSize(): Size | undefined {
    return this.mayTry && this.takesGraphics ? this.measured : undefined;
  }

  /** It holds only once all questions have had their answers. */
  get hasFailed(): boolean {
    return this.wish === 'pictures' && !this.characterSize;
  }

  /** Returns the questions that this wish calls for, and that have not been asked. */
  ask(wish: TileKind = this.wish): string {
    this.wish = wish;
    if (this.mayTry) return this.once(ASK_GRAPHICS) + this.once(ASK_CHARACTER_SIZE);
    return this.isPossible ? this.once(ASK_NAME) : '';
  }

  /** The font may have changed with the window. */
  forgetSize(): void {
    this.asked.delete(ASK_CHARACTER_SIZE);
  }

  hear(reply: Reply): void {
    if (reply.to === 'name') this.isTrusted = TRUSTED.test(reply.name);
    if (reply.to === 'graphics') this.takesGraphics = reply.isOk;
    if (reply.to === 'character-size') {
      const { width, height } = reply;
      const isSound = [width, height].every((pixels) => pixels > 0 && pixels <= MOST_PIXELS);
      this.measured = isSound ? { width, height } : undefined;
    }
  }

  private get isPossible(): boolean {
    const { unicode, colours, multiplexed } = this.capabilities();
    return this.wish !== 'characters' && unicode && colours === 'palette' && !multiplexed;
  }

  private get mayTry(): boolean {
    return this.isPossible && (this.isTrusted || this.wish === 'pictures');
  }

  private once(question: string): string {
    if (this.asked.has(question)) return '';
    this.asked.add(question);
    return question;
  }
}
