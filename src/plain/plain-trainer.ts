import { pick } from '../game/display.js';
import { InputError } from '../game/input-error.js';
import type { CellAction } from '../game/moves.js';
import { cleanUpAtExit } from '../session/signals.js';
import { explainCell } from '../solver/explain/hint.js';
import type { Technique } from '../solver/explain/techniques.js';
import { AttemptWriter } from '../storage/attempts.js';
import { workedExample } from '../trainer/lessons/worked-example.js';
import { DrillSet, type SetParts } from '../trainer/sets/drill-set.js';
import type { SetRequest } from '../trainer/sets/request.js';
import type { Round } from '../trainer/sets/round.js';
import {
  DRILL_TASK,
  describeMistake,
  describeSetSummary,
  describeSource,
  describeWrongAnswer,
  RIGHT_BUT_ELSEWHERE,
  tallyLine,
} from '../wording/drills.js';
import { inWords } from '../wording/explanations/in-words.js';
import { stagesOf } from '../wording/explanations/stages.js';
import { techniqueTitles } from '../wording/explanations/titles.js';
import { seconds } from '../wording/figures.js';
import { explainHint, explainStep } from '../wording/hints.js';
import { introductionTo } from '../wording/lessons.js';
import { cellName } from '../wording/names.js';
import { printable } from '../wording/printable.js';
import { BoardPrinter } from './board-printer.js';
import { Dialogue } from './dialogue.js';
import { askDrillRequest, DRILL_HELP, type DrillRequest } from './drill-line.js';

const DRILL_WORDS_LINE = 'Type 2 3, flag 2 3, hint, solution, skip, quit or help.';

type Next = 'stay' | 'next' | 'quit';

export interface PlainTrainerParts extends Pick<SetParts, 'jobs' | 'folders' | 'onProgress'> {
  /** As with games, only what is done at a terminal is stored. */
  readonly isStored: boolean;
  /** Called as each wait for a drill begins and ends. Nothing is printed meanwhile. */
  readonly onWaiting: (isWaiting: boolean) => void;
}

/** One set of drills, line by line. */
export class PlainTrainer {
  readonly set: DrillSet;
  private readonly dialogue = new Dialogue();
  private readonly printer = new BoardPrinter(this.dialogue);

  constructor(
    request: SetRequest,
    private readonly parts: PlainTrainerParts,
  ) {
    const writer = new AttemptWriter(parts.folders, (problem) => this.dialogue.say(printable(problem)));
    this.set = new DrillSet(request, { ...parts, save: parts.isStored ? writer.save : undefined });
    cleanUpAtExit(() => this.dialogue.endLine());
  }

  async run(): Promise<void> {
    const { set, dialogue } = this;
    for (let round = await this.fetch(); round; round = await this.fetch()) {
      if ((await this.play(round)) === 'quit') set.stop();
    }
    if (set.number === 0) return;
    dialogue.say(`\n${describeSetSummary(set.summary)}`);
    for (const tally of set.summary.techniques) dialogue.say(`  ${tallyLine(tally)}`);
  }

  private fetch(): Promise<Round | undefined> {
    const { onWaiting } = this.parts;
    onWaiting(true);
    return this.set.next().finally(() => onWaiting(false));
  }

  private async play(round: Round): Promise<Next> {
    if (this.set.number > 1) this.dialogue.say('');
    this.present(round);
    let next: Next = 'stay';
    while (next === 'stay') {
      try {
        next = this.carryOut(await askDrillRequest(this.dialogue, round.game.grid), round);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.dialogue.say(error.message);
      }
    }
    return next;
  }

  private present({ drill, game, namesTechnique, followsLesson }: Round): void {
    const { set, dialogue } = this;
    const { technique, mistake, focus } = drill;
    if (followsLesson) this.teach(technique);
    const count = set.total === undefined ? `${set.number}` : `${set.number} of ${set.total}`;
    dialogue.say(`Drill ${count}${namesTechnique ? `: ${techniqueTitles[technique]}` : ''}`);
    if (mistake) dialogue.say(`${describeSource(drill)} ${describeMistake(mistake)}`);
    this.printer.focus = focus;
    this.printer.printBoard(game);
    dialogue.say(`${mistake ? 'It happened' : 'Look'} near ${cellName(focus)}.`);
    if (set.number === 1) dialogue.say(`${DRILL_TASK}\n${DRILL_WORDS_LINE}`);
  }

  private teach(technique: Technique): void {
    const { game, step } = workedExample(technique);
    this.dialogue.say([`Lesson: ${techniqueTitles[technique]}`, ...introductionTo(technique)].join('\n'));
    this.printer.printBoard(game);
    this.dialogue.say(`${explainStep(step)}\n`);
  }

  private carryOut(request: DrillRequest, round: Round): Next {
    const { dialogue, printer } = this;
    switch (request.verb) {
      case 'pick':
        return this.answer(pick(round.game.grid, request.cell), round);
      case 'flag':
        return this.answer({ kind: 'flag', ...request.cell }, round);
      case 'solution':
        dialogue.say(explainHint(round.showSolution(), round.position));
        return 'next';
      case 'skip':
        return 'next';
      case 'quit':
        return 'quit';
      case 'hint': {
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
        throw new InputError(`A drill has no ${request.verb}. Type help for what it has.`);
    }
  }

  private answer(action: CellAction, round: Round): Next {
    const { dialogue } = this;
    const verdict = round.answer(action);
    if (verdict.kind === 'no-answer') {
      const isGiven = round.game.grid.viewOf(action) === 'flag';
      throw new InputError(`That cell is ${isGiven ? 'a known mine' : 'already open'}. Pick a covered cell.`);
    }
    if (verdict.kind === 'right') {
      const time = round.outcome === 'right' ? `, in ${seconds(round.timeMs)}` : '';
      const name = round.namesTechnique
        ? ''
        : ` The technique was "${techniqueTitles[round.drill.technique]}".`;
      dialogue.say(`Right${time}.${name}`);
      if (verdict.elsewhere)
        dialogue.say(`${RIGHT_BUT_ELSEWHERE}\n${explainHint(round.showSolution(), round.position)}`);
      return 'next';
    }
    dialogue.say(describeWrongAnswer(verdict));
    dialogue.say(explainHint(explainCell(round.position, verdict.cell), round.position));
    dialogue.say('Try again, or type solution or skip.');
    return 'stay';
  }
}
