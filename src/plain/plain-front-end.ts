import { pick } from '../game/display.js';
import type { Command, DealRequest, FrontEnd, Setup } from '../game/front-end.js';
import type { Game } from '../game/game.js';
import { InputError } from '../game/input-error.js';
import type { Layout } from '../game/layout.js';
import { resultOf } from '../game/metrics.js';
import type { CellAction } from '../game/moves.js';
import { firstMoveAdvice, remarkOnEnding } from '../session/advice.js';
import type { Intent } from '../session/launch.js';
import { newPlan, ordinaryPlan, type Plan } from '../session/plans.js';
import { type Help, PracticeGuard } from '../session/practice-guard.js';
import type { Recorder } from '../session/recorder.js';
import { cleanUpAtExit, suspend } from '../session/signals.js';
import type { JobRunner } from '../session/worker/runner.js';
import { noBoardFound } from '../wording/dealing.js';
import { explainHint } from '../wording/hints.js';
import { cellName } from '../wording/names.js';
import { printable } from '../wording/printable.js';
import { resultFigures } from '../wording/results.js';
import { askSize } from './ask-size.js';
import { BoardPrinter } from './board-printer.js';
import { Dialogue } from './dialogue.js';
import { HELP, parseLine, type Request } from './parse-line.js';

const PROMPT = 'Pick a spot to check for a mine.\nFirst enter the row number then the column number: ';
const CLOCK_SAVE_INTERVAL_MS = 1000;

/** The brief's dialogue: one game, line by line. */
export class PlainFrontEnd implements FrontEnd {
  private readonly dialogue = new Dialogue();
  private readonly printer = new BoardPrinter(this.dialogue);
  private plan: Plan | undefined;
  private nextPlan: Plan | undefined;
  private game: Game | undefined;
  private readonly queued: Command[] = [];
  private readonly guard: PracticeGuard;

  constructor(
    private readonly intent: Intent,
    private readonly recorder: Recorder,
    private readonly jobs: JobRunner,
  ) {
    this.guard = new PracticeGuard(recorder);
    cleanUpAtExit(() => {
      recorder.quit();
      this.dialogue.endLine();
    });
    setInterval(() => recorder.saveClock(), CLOCK_SAVE_INTERVAL_MS).unref();
    const onStop = (): void => {
      recorder.holdClock(true);
      suspend(onStop, 'self');
      recorder.holdClock(false);
    };
    process.on('SIGTSTP', onStop);
  }

  async askSetup(): Promise<Setup | undefined> {
    this.plan = this.plan ? this.nextPlan : await this.firstPlan();
    this.nextPlan = undefined;
    if (!this.plan) return undefined;
    this.recorder.begin(this.plan);
    this.printer.focus = this.plan.start ?? this.printer.focus;
    return this.plan;
  }

  show(game: Game): void {
    this.game = game;
    this.recorder.watch(game);
    for (const notice of this.recorder.notices.splice(0)) this.dialogue.say(printable(notice));
    if (this.queued.length > 0) return;
    if (game.status === 'lost') this.dialogue.say('GameOver!');
    this.printer.printBoard(game);
    if (game.status === 'won') this.dialogue.say('You Win!');
  }

  async nextCommand(game: Game): Promise<Command> {
    let command = this.queued.shift() ?? (game.isOver ? await this.afterEnding(game) : undefined);
    while (!command) {
      try {
        command = await this.carryOut(await this.askRequest(game), game);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.dialogue.say(error.message);
      }
    }
    return command;
  }

  async dealNoGuess(request: DealRequest): Promise<Layout | undefined> {
    const layout = (await this.jobs.run('deal', request))?.layout;
    if (layout || !this.plan || !this.game) return layout;
    this.dialogue.say(noBoardFound(request.settings));
    const answer = await this.dialogue.ask('Play an ordinary board instead? Type yes or no: ');
    this.queued.push({ kind: 'leave' });
    if (/^y(es)?$/i.test(answer ?? '')) {
      this.nextPlan = ordinaryPlan(this.plan, this.game, request.first);
      this.queued.push({ kind: 'reveal', row: request.first.row, col: request.first.col });
    }
    return undefined;
  }

  private async firstPlan(): Promise<Plan | undefined> {
    const { intent } = this;
    if (intent.kind !== 'ask') {
      if (intent.kind !== 'plan') return undefined;
      if (intent.notice) this.dialogue.say(intent.notice);
      if (intent.plan.start) this.dialogue.say(`The board's start is at ${cellName(intent.plan.start)}.`);
      return intent.plan;
    }
    const settings = await askSize(this.dialogue, intent.given);
    return settings && newPlan(settings, intent.seed);
  }

  /** The program ends with its game, as in the brief, unless an undo of the fatal move is already waiting. */
  private async afterEnding(game: Game): Promise<Command | undefined> {
    if (game.status === 'lost' && this.dialogue.isNextAnswer('undo')) return undefined;
    if (this.recorder.kind.stored) {
      const result = resultOf(game);
      this.dialogue.say(resultFigures(result).join(', '));
      this.dialogue.say((await remarkOnEnding(game, result, this.recorder, this.jobs)) ?? '');
    }
    return { kind: 'leave' };
  }

  private async askRequest({ grid }: Game): Promise<Request> {
    const line = await this.dialogue.ask(PROMPT);
    if (line === undefined) return { verb: 'quit' };
    const request = parseLine(line, grid);
    if (request.verb !== 'row-only') return request;
    const column = await this.dialogue.ask('Now the column number: ');
    return column === undefined || column === 'quit'
      ? { verb: 'quit' }
      : parseLine(`${line} ${column}`, grid);
  }

  /** Returns the command for `Game`, or nothing if the request is answered here. */
  private async carryOut(request: Request, game: Game): Promise<Command | undefined> {
    this.guard.noteRequest(request.verb);
    if ('cell' in request) this.printer.focus = request.cell;
    switch (request.verb) {
      case 'pick':
        return this.explained(pick(game.grid, request.cell), game);
      case 'flag':
        return this.explained({ kind: 'flag', ...request.cell }, game);
      case 'undo':
        if (!game.canUndo) throw new InputError('There is nothing to undo.');
        if (!game.isOver) this.confirm('undo');
        return { kind: 'undo' };
      case 'quit':
        return { kind: 'leave' };
      case 'row-only':
        throw new InputError('A move needs a column as well as a row.');
      case 'show':
        this.printer.printBoard(game);
        return undefined;
      case 'help':
        this.dialogue.say(HELP);
        return undefined;
      case 'hint':
      case 'odds':
        await this.assist(request.verb, game);
        return undefined;
    }
  }

  /** Says why a move will do nothing, which the board alone would leave a listener to work out. */
  private explained(action: CellAction, game: Game): CellAction {
    const view = game.grid.viewOf(action);
    const isOpen = typeof view === 'number';
    if (action.kind === 'flag' ? isOpen : view === 0) this.dialogue.say('That cell is already open.');
    else if (action.kind === 'reveal' && view === 'flag')
      this.dialogue.say('That cell is flagged. Remove the flag to open it.');
    else if (action.kind === 'chord' && game.targetsOf(action).length === 0) {
      this.dialogue.say(
        `That cell is already open. It opens its other neighbours once exactly ${view} of them are flagged.`,
      );
    }
    return action;
  }

  private async assist(kind: 'hint' | 'odds', game: Game): Promise<void> {
    const advice = this.plan && firstMoveAdvice(game, this.plan);
    if (advice) return this.dialogue.say(advice);
    this.confirm(kind);
    const { position } = game;
    if (kind === 'hint') {
      const answer = await this.jobs.run('hint', { position, near: this.printer.focus });
      return this.dialogue.say(explainHint(answer?.hint));
    }
    const odds = await this.jobs.run('odds', position);
    if (odds) this.printer.printOdds(game, odds);
  }

  private confirm(help: Help): void {
    const warning = this.guard.ask(help);
    if (warning) throw new InputError(`${warning} Type ${help} again to go ahead.`);
  }
}
