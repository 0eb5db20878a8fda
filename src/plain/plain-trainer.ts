import { pick } from '../game/display.js';
import type { Game } from '../game/game.js';
import type { Size } from '../game/geometry.js';
import type { CellAction } from '../game/moves.js';
import { InputError } from '../input/input-error.js';
import { printable } from '../input/text.js';
import { offerAfter, readProgress } from '../session/next-step.js';
import type { Session } from '../session/session.js';
import { type DrillAnswer, saveAnswer } from '../storage/training/answers.js';
import type { Lesson } from '../trainer/lessons/course.js';
import { PuzzleRound } from '../trainer/puzzles/puzzle-round.js';
import { DrillSet } from '../trainer/sets/drill-set.js';
import type { WrongAnswer } from '../trainer/sets/exercise.js';
import { requestFor, type TrainOptions } from '../trainer/sets/request.js';
import type { Round } from '../trainer/sets/round.js';
import {
  backToTheSpot,
  DRILL_TASK,
  describeMistake,
  describeSearch,
  describeSetSummary,
  describeSolved,
  drillHeading,
  PUZZLE_TASK,
  puzzleHeading,
  searchFailure,
  searchRemarks,
  tallyLine,
} from '../wording/drills.js';
import { stagesOf } from '../wording/explanations/stages.js';
import { techniqueTitles } from '../wording/explanations/titles.js';
import { seconds } from '../wording/figures.js';
import { plural } from '../wording/grammar.js';
import { explainHint, inWords } from '../wording/hints.js';
import { examplesOf, lessonTitles } from '../wording/lessons/lessons.js';
import { cellName } from '../wording/names.js';
import { describeOfferAsCommand } from '../wording/path.js';
import type { BoardPrinter } from './board-printer.js';
import type { Dialogue } from './dialogue.js';
import { QUESTIONS_HELP } from './help.js';
import { finishRequest, isQuestion, type WholeRequest } from './parse-line.js';
import { readOut } from './read-out.js';
import { describeAround, describeRow } from './spoken-board.js';
import { watchMove } from './spoken-moves.js';

const PROGRESS_INTERVAL_MS = 2000;
const DRILL_WORDS_LINE = 'Type 2 3, flag 2 3, hint, solution, skip, quit or help.';

type Next = 'stay' | 'next' | 'quit';

/** One set of drills, line by line. */
export class PlainTrainer {
  private readonly set: DrillSet;

  constructor(
    options: TrainOptions,
    private readonly session: Session,
    private readonly dialogue: Dialogue,
    private readonly printer: BoardPrinter,
  ) {
    const { jobs, store } = session;
    const save = (answer: DrillAnswer): void => {
      // As with games, only what is done at a terminal is stored.
      if (dialogue.isAtTerminal) saveAnswer(store, answer);
      for (const notice of store.takeNotices()) dialogue.say(printable(notice));
    };
    this.set = new DrillSet(requestFor(options), { jobs, folders: store.folders, save });
  }

  async run(): Promise<void> {
    const { set } = this;
    const lesson = set.request.kind === 'lesson' ? set.request.lesson : undefined;
    if (lesson) this.teach(lesson);
    for (let round = await this.fetch(); round; round = await this.fetch()) {
      if ((await this.play(round)) === 'quit') set.stop();
    }
    if (set.number > 0) this.sumUp();
    const progress =
      this.dialogue.isAtTerminal && (await readProgress(this.session.store, this.session.jobs));
    if (progress)
      this.dialogue.say(describeOfferAsCommand(offerAfter(set, progress), this.printer.showsGrid));
    if (!set.search) return;
    for (const remark of searchRemarks(set.search, set.number)) this.dialogue.say(remark);
    const failure = searchFailure(set.search);
    if (failure) throw new InputError(failure);
  }

  /** A long search gets a line now and then, since a bar redrawn in place is noise to a screen reader. */
  private fetch(): ReturnType<DrillSet['next']> {
    const { set, dialogue } = this;
    const timer = setInterval(() => {
      if (set.search) dialogue.say(describeSearch(set.search));
    }, PROGRESS_INTERVAL_MS);
    return set.next().finally(() => clearInterval(timer));
  }

  private sumUp(): void {
    const { summary } = this.set;
    this.dialogue.say(`\n${describeSetSummary(summary)}`);
    for (const tally of summary.techniques) this.dialogue.say(`  ${tallyLine(tally)}`);
  }

  private async play(round: Round | PuzzleRound): Promise<Next> {
    if (this.set.number > 1) this.dialogue.say('');
    if (round instanceof PuzzleRound) this.presentPuzzle(round);
    else this.present(round);
    let next: Next = 'stay';
    while (next === 'stay') {
      try {
        next = await this.carryOut(await askDrillRequest(this.dialogue, round.game.grid), round);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.dialogue.say(error.message);
      }
    }
    return next;
  }

  private present(round: Round): void {
    const { drill, game, lessons } = round;
    const { set, dialogue } = this;
    const { mistake, focus } = drill;
    for (const lesson of lessons) this.teach(lesson);
    dialogue.say(drillHeading(round, set));
    if (mistake) dialogue.say(describeMistake(mistake));
    this.printer.focus = focus;
    if (this.printer.showsGrid) this.printer.printBoard(game);
    // Finding the pattern is part of an unnamed drill, but not for someone who has to hear the board.
    if (mistake || round.namesTechnique || !this.printer.showsGrid)
      dialogue.say(`${mistake ? 'It happened' : 'Look'} near ${cellName(focus)}.`);
    if (!this.printer.showsGrid) dialogue.say(describeAround(game, focus));
    if (set.number === 1) dialogue.say(`${DRILL_TASK}\n${DRILL_WORDS_LINE}`);
  }

  private presentPuzzle(round: PuzzleRound): void {
    const { set, dialogue } = this;
    dialogue.say(`${puzzleHeading(round, set)}, with ${plural(round.game.settings.mines, 'mine')}`);
    this.showWhole(round.game);
    if (set.number === 1) dialogue.say(`${PUZZLE_TASK}\n${DRILL_WORDS_LINE}`);
  }

  private showWhole(game: Game): void {
    if (this.printer.showsGrid) this.printer.printBoard(game);
    else for (let row = 0; row < game.grid.height; row++) this.dialogue.say(describeRow(game, row));
  }

  /** In a puzzle, a hint says where to look for the next move, and the solution explains that move. */
  private async help(round: PuzzleRound, verb: 'hint' | 'solution'): Promise<Next> {
    const request = { position: round.game.position, near: this.printer.focus };
    const { jobs } = this.session;
    round.noteHint();
    const [whereToLook] = (verb === 'hint' && (await jobs.run('hintStages', request))) || [];
    this.dialogue.say(
      whereToLook
        ? `${whereToLook.title}. ${inWords(whereToLook)}`
        : ((await jobs.run('hint', request)) ?? ''),
    );
    return 'stay';
  }

  private teach(lesson: Lesson): void {
    const { dialogue } = this;
    dialogue.say(`Lesson: ${lessonTitles[lesson]}`);
    for (const { game, stages } of examplesOf(lesson)) {
      this.showWhole(game);
      dialogue.say(`${stages.map(inWords).join('\n')}\n`);
    }
  }

  private async carryOut(request: DrillRequest, round: Round | PuzzleRound): Promise<Next> {
    const { dialogue, printer } = this;
    switch (request.verb) {
      case 'pick':
        return this.answer(pick(round.game.grid, request.cell), round);
      case 'flag':
        return this.answer({ kind: 'flag', ...request.cell }, round);
      case 'solution':
        if (round instanceof PuzzleRound) return this.help(round, 'solution');
        dialogue.say(explainHint(round.showSolution(), round.position));
        return 'next';
      case 'skip':
        return 'next';
      case 'quit':
        return 'quit';
      case 'hint': {
        if (round instanceof PuzzleRound) return this.help(round, 'hint');
        const [whereToLook] = stagesOf(round.takeHint(), round.position);
        dialogue.say(`${whereToLook.title}. ${inWords(whereToLook)}`);
        return 'stay';
      }
      case 'show':
        printer.focus = request.cell;
        printer.printBoard(round.game);
        return 'stay';
      case 'help':
        dialogue.say(DRILL_HELP);
        return 'stay';
      default:
        if (!isQuestion(request))
          throw new InputError(`A drill has no ${request.verb}. Type help for what it has.`);
        dialogue.say(readOut(request, round.game, printer));
        return 'stay';
    }
  }

  private async answer(action: CellAction, round: Round | PuzzleRound): Promise<Next> {
    const { dialogue } = this;
    const describeMove = watchMove(round.game, action);
    const verdict = round.answer(action);
    if (verdict.kind === 'no-answer') {
      const isGiven = round.game.grid.viewOf(action) === 'flag';
      throw new InputError(`That cell is ${isGiven ? 'a known mine' : 'already open'}. Pick a covered cell.`);
    }
    if (verdict.kind === 'wrong') {
      dialogue.say(describeWrongAnswer(verdict));
      const why = await this.session.jobs.run('why', { position: round.game.position, cell: verdict.cell });
      dialogue.say(why ?? '');
      dialogue.say('Try again, or type solution or skip.');
      return 'stay';
    }
    if (round instanceof PuzzleRound) {
      this.printer.focus = action;
      dialogue.say(describeMove());
      if (this.printer.showsGrid) this.printer.printBoard(round.game);
      if (round.game.isOver) dialogue.say(describeSolved(round));
      return round.game.isOver ? 'next' : 'stay';
    }
    if (verdict.kind === 'elsewhere') {
      dialogue.say(inWords(backToTheSpot(round)));
      return 'stay';
    }
    const time = round.outcome === 'right' ? `, in ${seconds(round.timeMs)}` : '';
    const name = round.namesTechnique
      ? ''
      : ` The technique was "${techniqueTitles[round.drill.technique]}".`;
    dialogue.say(`Right${time}.${name}`);
    return 'next';
  }
}

function describeWrongAnswer({ cell, fault }: WrongAnswer): string {
  if (fault === 'unproved')
    return `Wrong: ${cellName(cell)} is a guess, which does not count even if it comes off.`;
  return `Wrong: ${cellName(cell)} is provably ${fault === 'mine' ? 'a mine' : 'safe'}.`;
}

const PROMPT = 'Your answer: ';
const DRILL_WORDS = ['skip', 'solution'] as const;

export type DrillRequest = WholeRequest | { readonly verb: (typeof DRILL_WORDS)[number] };

const DRILL_HELP = `Type one of these:
  2 3          open row 2, column 3; on an open number, open the cells around it
  flag 2 3     flag that cell as a mine
${QUESTIONS_HELP}
  hint         name the technique and say where to look
  solution     show an answer and why it is right
  skip         go on to the next drill
  show 2 3     on a big board, print the part around that cell
  quit         end the set
A number counts the mines that touch it, diagonals too. On the board, . is covered and F a known mine.`;

/** Whatever a game understands, and the drill's own words. */
async function askDrillRequest(dialogue: Dialogue, size: Size): Promise<DrillRequest> {
  const line = await dialogue.ask(PROMPT);
  const word = DRILL_WORDS.find((known) => known === line?.toLowerCase());
  return word ? { verb: word } : finishRequest(line, dialogue, size);
}
