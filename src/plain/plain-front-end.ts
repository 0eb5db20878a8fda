import { pick } from '../game/display.js';
import type { Game } from '../game/game.js';
import { resultOf } from '../game/metrics.js';
import { mayRedraw } from '../game/rules.js';
import { ExplainedError, InputError } from '../input/input-error.js';
import { printable } from '../input/text.js';
import { cleanUpAtExit, suspend } from '../process/signals.js';
import { gradeOfGivenBoard, wrongStart } from '../session/advice.js';
import type { Intent } from '../session/launch.js';
import type { Reason } from '../session/loss-reasons.js';
import { readProgress } from '../session/next-step.js';
import { type Plan, retryPlan } from '../session/plans.js';
import { remarkOnEnding } from '../session/remark.js';
import type { Session } from '../session/session.js';
import { nextOffer } from '../trainer/offers.js';
import { shareText } from '../wording/daily.js';
import { describeGradeFound } from '../wording/dealing.js';
import { cellName } from '../wording/names.js';
import { describeOfferAsCommand } from '../wording/path.js';
import { describeChecking, describeDealing, describeGrading } from '../wording/progress.js';
import { describeRace, describeRaceResult, introduceGhost } from '../wording/race.js';
import { fullResult, inOneLine, shortResult } from '../wording/results.js';
import { AfterGame, type Sequel } from './after-game.js';
import { PlainAssistant } from './assistant.js';
import { BoardPrinter } from './board-printer.js';
import { acceptsOffer, askSize, withPossibleGrade } from './choosing.js';
import { Dialogue, withProgress } from './dialogue.js';
import { glossaryText, helpText } from './help.js';
import { finishRequest, type WholeRequest } from './parse-line.js';
import { readOut } from './read-out.js';
import { introduceBoard, type SpokenAction, watchMove } from './spoken-moves.js';

const PROMPT = 'Pick a spot to check for a mine.\nFirst enter the row number then the column number: ';
/** For a listener, who has heard the whole of it once. */
const SHORT_PROMPT = 'Your move: ';
const CLOCK_SAVE_INTERVAL_MS = 1000;

/** The brief's dialogue: the game, line by line. */
export class PlainFrontEnd {
  private readonly dialogue = new Dialogue();
  private readonly printer: BoardPrinter;
  private readonly assistant: PlainAssistant;
  private readonly sharedTexts = new Set<string>();
  private prompt = PROMPT;
  private hasLeft = false;
  private reasonForLoss: Reason | undefined;

  constructor(
    private readonly session: Session,
    showsGrid: boolean,
  ) {
    this.printer = new BoardPrinter(this.dialogue, showsGrid);
    this.assistant = new PlainAssistant(session, this.dialogue, this.printer);
    cleanUpAtExit(() => {
      const warning = session.quit();
      this.dialogue.endLine();
      return warning;
    });
    setInterval(() => session.tick(), CLOCK_SAVE_INTERVAL_MS).unref();
    const onStop = async (): Promise<void> => {
      session.holdClock(true);
      await suspend(onStop, 'self');
      session.holdClock(false);
    };
    process.on('SIGTSTP', onStop);
  }

  async run(intent: Intent): Promise<void> {
    if (intent.kind === 'train') {
      const { PlainTrainer } = await import('./plain-trainer.js');
      await new PlainTrainer(intent, this.session, this.dialogue, this.printer).run();
    }
    let plan = await this.planFor(intent);
    while (plan) plan = await this.play(plan);
    this.session.end();
  }

  private async planFor(intent: Intent): Promise<Plan | undefined> {
    if (intent.kind === 'replay' || intent.kind === 'train') return undefined;
    if (intent.kind === 'new') {
      const size = await askSize(this.dialogue, intent.size);
      return size && this.session.planFor(size, intent.seed);
    }
    if (intent.notice) this.dialogue.say(intent.notice);
    return intent.plan;
  }

  /** Resolves to the game that the player wants next, if any. On a pipe there is one game, as in the brief. */
  private async play(asked: Plan): Promise<Plan | undefined> {
    const { game } = this.session;
    const plan = await withPossibleGrade(this.dialogue, asked);
    if (!plan) return undefined;
    await this.begin(plan);
    while (true) {
      await this.playToEnd();
      if (this.hasLeft || !this.dialogue.isAtTerminal) return undefined;
      switch (await this.askSequel()) {
        case 'quit':
          return undefined;
        case 'retry':
          return retryPlan(this.session.plan, game);
        case 'new':
          return this.session.anotherPlan() ?? this.planFor({ kind: 'new', size: {} });
        case 'undo':
          await this.act({ kind: 'undo' });
      }
    }
  }

  private async begin(plan: Plan): Promise<void> {
    if (plan.start) this.dialogue.say(`The board's start is at ${cellName(plan.start)}.`);
    this.printer.focus = plan.start ?? { row: 0, col: 0 };
    this.prompt = PROMPT;
    await this.session.begin(plan);
    if (this.dialogue.isAtTerminal) await this.explainingFailure(() => this.sayGrade());
    if (!this.printer.showsGrid) this.dialogue.say(introduceBoard(this.session.game));
    this.show();
  }

  private async sayGrade(): Promise<void> {
    const found = await withProgress(this.dialogue, describeGrading, (options) =>
      gradeOfGivenBoard(this.session, options),
    );
    if (found) this.dialogue.say(describeGradeFound(found));
  }

  /** A loss is not the end if an undo of the fatal move is already waiting. */
  private async playToEnd(): Promise<void> {
    const { game } = this.session;
    this.reasonForLoss = undefined;
    const goesOn = (): boolean =>
      !game.isOver || (game.status === 'lost' && this.dialogue.isNextAnswer('undo'));
    while (!this.hasLeft && goesOn()) {
      await this.explainingFailure(async () => this.carryOut(await this.askRequest(game), game));
    }
    // On a pipe the brief's dialogue ends with the game, but a guess rule is no part of that.
    const saysResult = this.session.recorder.isStored || mayRedraw(game.settings);
    if (game.isOver && saysResult) await this.explainingFailure(() => this.sayResult());
    this.shareNewResults();
  }

  private shareNewResults(): void {
    for (const text of Array.from(this.session.dailyResults.values(), shareText)) {
      if (!this.sharedTexts.has(text)) this.dialogue.say(text);
      this.sharedTexts.add(text);
    }
  }

  private async askSequel(): Promise<Sequel> {
    const afterGame = new AfterGame(this.session, this.dialogue, this.printer, this.reasonForLoss);
    let sequel: Sequel | undefined;
    while (!sequel) sequel = await this.explainingFailure(() => afterGame.offer());
    return sequel;
  }

  private async explainingFailure<Result>(step: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      this.dialogue.say(error.message);
      return undefined;
    }
  }

  private show(): void {
    const { game, store } = this.session;
    for (const notice of store.takeNotices()) this.dialogue.say(printable(notice));
    if (game.status === 'lost') this.dialogue.say('GameOver!');
    if (this.printer.showsGrid) this.printer.printBoard(game);
    if (game.status === 'won') this.dialogue.say('You Win!');
    if (this.dialogue.isAtTerminal) this.sayRace();
  }

  private sayRace(): void {
    const { game, plan } = this.session;
    if (!plan.ghost) return;
    if (game.status === 'ready') this.dialogue.say(introduceGhost(plan.ghost));
    else
      this.dialogue.say(game.isOver ? describeRaceResult(game, plan.ghost) : describeRace(game, plan.ghost));
  }

  private async sayResult(): Promise<void> {
    const { game, store } = this.session;
    const result = resultOf(game);
    const offer = this.dialogue.isAtTerminal ? '. Type figures for more.' : '';
    this.dialogue.say(
      store.preferences.fullFigures ? inOneLine(fullResult(result)) : inOneLine(shortResult(game)) + offer,
    );
    const remark = await withProgress(
      this.dialogue,
      (done, total) => describeChecking(result.outcome === 'lost', done, total),
      (options) => remarkOnEnding(this.session, result, options),
    );
    this.dialogue.say(remark?.text ?? '');
    this.reasonForLoss = remark?.reason;
    if (remark?.missed) this.dialogue.say(remark.missed.inWords);
    else if (remark?.reason && this.dialogue.isAtTerminal) this.dialogue.say('Type why for the reason.');
    if (remark?.clearing) this.dialogue.say(remark.clearing);
    if (remark?.guesses) this.dialogue.say(remark.guesses);
    const progress = this.dialogue.isAtTerminal && (await readProgress(store, this.session.jobs));
    if (progress) this.dialogue.say(describeOfferAsCommand(nextOffer(progress), this.printer.showsGrid));
  }

  private async act(action: SpokenAction): Promise<void> {
    const { session } = this;
    const refusal = wrongStart(session, action);
    if (refusal) throw new InputError(refusal);
    const describeMove = watchMove(session.game, action);
    while ((await this.makeMove(action)) === 'no-board') {
      this.hasLeft = !(await acceptsOffer(this.dialogue, session.game.settings, session.shortfall));
      if (this.hasLeft) return;
      await session.takeOffer(this.printer.focus);
    }
    this.dialogue.say(describeMove());
    this.show();
  }

  private makeMove(action: SpokenAction): ReturnType<Session['act']> {
    const { session, dialogue } = this;
    if (!session.needsDeal(action)) return session.act(action);
    return withProgress(dialogue, describeDealing, (options) => session.act(action, options));
  }

  private async askRequest({ grid }: Game): Promise<WholeRequest> {
    const line = await this.dialogue.ask(this.prompt);
    if (!this.printer.showsGrid) this.prompt = SHORT_PROMPT;
    return finishRequest(line, this.dialogue, grid);
  }

  private async carryOut(request: WholeRequest, game: Game): Promise<void> {
    this.session.guard.noteRequest(request.verb);
    if ('cell' in request) this.printer.focus = request.cell;
    switch (request.verb) {
      case 'pick':
        return this.act(pick(game.grid, request.cell));
      case 'flag':
        return this.act({ kind: 'flag', ...request.cell });
      case 'undo':
        if (!game.canUndo) throw new InputError('There is nothing to undo.');
        this.assistant.confirm('undo');
        return this.act({ kind: 'undo' });
      case 'quit':
        this.hasLeft = true;
        return;
      case 'show':
        return this.printer.printBoard(game);
      case 'help':
        return this.dialogue.say(helpText(this.printer.showsGrid));
      case 'glossary':
        return this.dialogue.say(glossaryText());
      case 'hint':
      case 'odds':
      case 'why':
        return this.assistant.assist(request.verb);
      default:
        return this.dialogue.say(readOut(request, game, this.printer));
    }
  }
}
