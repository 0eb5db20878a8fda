import { isMark } from '../game/grid.js';
import { InputError } from '../input/input-error.js';
import { firstMoveAdvice } from '../session/advice.js';
import type { Session } from '../session/session.js';
import type { Help } from '../wording/advice.js';
import type { BoardPrinter } from './board-printer.js';
import type { Dialogue } from './dialogue.js';

/** Gives the help that makes a game practice, after a warning where that costs a record. */
export class PlainAssistant {
  constructor(
    private readonly session: Session,
    private readonly dialogue: Dialogue,
    private readonly printer: BoardPrinter,
  ) {}

  async assist(verb: 'hint' | 'odds' | 'why'): Promise<void> {
    const { dialogue, printer } = this;
    const { game, jobs } = this.session;
    const advice = firstMoveAdvice(this.session);
    if (advice) return dialogue.say(advice.text);
    if (verb === 'why' && !isMark(game.grid.viewOf(printer.focus)))
      throw new InputError('That cell is already open.');
    this.confirm(verb);
    const { position } = game;
    if (verb === 'hint')
      return dialogue.say((await jobs.run('hint', { position, near: printer.focus })) ?? '');
    if (verb === 'why') return dialogue.say((await jobs.run('why', { position, cell: printer.focus })) ?? '');
    const odds = await jobs.run('odds', position);
    if (odds) printer.printOdds(game, odds);
  }

  confirm(help: Help): void {
    const warning = this.session.guard.askForHelp(help);
    if (warning) throw new InputError(`${warning} Type ${help} again to go ahead.`);
  }
}
