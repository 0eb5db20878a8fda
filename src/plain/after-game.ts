import { resultOf } from '../game/metrics.js';
import { InputError } from '../input/input-error.js';
import type { Reason } from '../session/loss-reasons.js';
import type { Session } from '../session/session.js';
import { describeReviewing, FINDING_PAR } from '../wording/progress.js';
import { fullResult, inOneLine, parFigures } from '../wording/results.js';
import type { BoardPrinter } from './board-printer.js';
import { type Dialogue, withProgress } from './dialogue.js';
import { AFTER_GAME_HELP, glossaryText } from './help.js';
import { isQuestion, parseLine } from './parse-line.js';
import { readOut } from './read-out.js';

export type Sequel = 'undo' | 'new' | 'retry' | 'quit';

/** What a player at a terminal is offered once the game has ended. */
export class AfterGame {
  constructor(
    private readonly session: Session,
    private readonly dialogue: Dialogue,
    private readonly printer: BoardPrinter,
    /** Why the game was lost. */
    private readonly reason: Reason | undefined,
  ) {}

  /** Nothing if the answer needs only a reply, so that the offer still stands. */
  async offer(): Promise<Sequel | undefined> {
    const undo = this.session.game.status === 'lost' ? 'undo, ' : '';
    const answer = await this.dialogue.ask(`Type ${undo}review, new, retry or quit: `);
    const line = answer?.toLowerCase() ?? 'quit';
    if (line === 'new' || line === 'retry') return line;
    if (line === 'review') await this.review();
    else if (line === 'why') this.sayWhy();
    else if (line === 'lesson') await this.takeLesson();
    else if (line === 'figures') await this.sayFigures();
    else if (line === 'short') this.shortenResults();
    else if (line !== '') return this.reply(line);
    return undefined;
  }

  private reply(line: string): Sequel | undefined {
    const { dialogue, printer } = this;
    const { game } = this.session;
    const request = parseLine(line, game.grid);
    if (request.verb === 'quit' || request.verb === 'undo') return request.verb;
    if (isQuestion(request)) dialogue.say(readOut(request, game, printer));
    else if (request.verb === 'help') dialogue.say(AFTER_GAME_HELP);
    else if (request.verb === 'glossary') dialogue.say(glossaryText());
    else if (request.verb === 'show') {
      printer.focus = request.cell;
      printer.printBoard(game);
    } else throw new InputError('The game is over.');
    return undefined;
  }

  private sayWhy(): void {
    const { reason, dialogue } = this;
    if (!reason) throw new InputError('There is no loss to explain.');
    dialogue.say(reason.inWords);
    if (reason.lesson) dialogue.say('Type lesson to learn this.');
  }

  private async takeLesson(): Promise<void> {
    const lesson = this.reason?.lesson;
    if (!lesson) throw new InputError('This game calls for no lesson.');
    const { PlainTrainer } = await import('./plain-trainer.js');
    await new PlainTrainer({ lesson, paths: [] }, this.session, this.dialogue, this.printer).run();
  }

  private async sayFigures(): Promise<void> {
    const { game, jobs, store } = this.session;
    const par = await withProgress(
      this.dialogue,
      () => FINDING_PAR,
      (options) => jobs.run('par', game.grid.layout, options),
    );
    this.dialogue.say(inOneLine(fullResult(resultOf(game))));
    this.dialogue.say(inOneLine([parFigures(par)]));
    if (store.preferences.fullFigures) return;
    store.choose({ fullFigures: true });
    this.dialogue.say('Results will now have full figures. Type short to go back.');
  }

  private shortenResults(): void {
    this.session.store.choose({ fullFigures: false });
    this.dialogue.say('Results will now be short.');
  }

  private async review(): Promise<void> {
    const { game, jobs } = this.session;
    const { record } = game;
    if (!record) return;
    const lines = await withProgress(
      this.dialogue,
      (done) => describeReviewing(done, record.moves.length),
      async (options) => [
        ...((await jobs.run('reviewLines', { record, isLost: game.status === 'lost' }, options)) ?? []),
        ...((await jobs.run('paceLines', record, options)) ?? []),
      ],
    );
    for (const line of lines ?? []) this.dialogue.say(line);
  }
}
