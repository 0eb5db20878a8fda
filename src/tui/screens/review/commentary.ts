import type { Game } from '../../../game/game.js';
import { type Cell, sameCell } from '../../../game/geometry.js';
import { isMark } from '../../../game/grid.js';
import type { GameRecord, Move } from '../../../game/moves.js';
import type { Replay } from '../../../session/launch.js';
import type { JobRunner, RunOptions } from '../../../session/worker/runner.js';
import type { Hesitation } from '../../../solver/review/hesitations.js';
import { isMistake, summarise } from '../../../solver/review/judgement.js';
import type { ReviewedMove } from '../../../solver/review/review.js';
import type { Role } from '../../../wording/explanations/stage.js';
import { shortCellName } from '../../../wording/names.js';
import {
  describeHesitations,
  describeLoss,
  describeSummary,
  describeVerdict,
  describeWait,
} from '../../../wording/review.js';
import type { Look } from '../../look/look.js';
import type { Paragraph } from '../../widgets/paragraphs.js';

const VERBS = { reveal: 'Open', chord: 'Chord', flag: 'Flag', question: 'Question mark' } as const;

/** What the review has to say of each move. It is empty until the solver has been through the game. */
export class Commentary {
  readonly summary: readonly string[];
  private readonly byMove: ReadonlyMap<number, ReviewedMove>;

  constructor(
    readonly reviewed: readonly ReviewedMove[] = [],
    readonly waits: readonly Hesitation[] = [],
  ) {
    this.byMove = new Map(reviewed.map((move) => [move.moveIndex, move]));
    this.summary =
      reviewed.length > 0 ? [describeSummary(summarise(reviewed)), describeHesitations(waits)] : [];
  }

  /** Resolves to nothing if the review is stopped. */
  static async on({ record }: Replay, jobs: JobRunner, options: RunOptions): Promise<Commentary | undefined> {
    const reviewed = await jobs.run('review', { record }, options);
    if (!reviewed) return undefined;
    return new Commentary(reviewed, await jobs.run('waits', record, options));
  }

  get mistakes(): ReviewedMove[] {
    return this.reviewed.filter(isMistake);
  }

  /** The cell to point out on the board before a move: a safe one that was missed, or a better guess. */
  markAt(moveIndex: number): { cell: Cell; role: Role } | undefined {
    const safeCell = this.safeCellAt(moveIndex);
    if (safeCell) return { cell: safeCell, role: 'safe' };
    const betterGuess = this.byMove.get(moveIndex)?.betterGuess;
    return betterGuess && { cell: betterGuess, role: 'guess' };
  }

  /** Returns the cell that decided the move's verdict and, unless it was a sure mine, any safe cell missed. */
  cellsToExplain(moveIndex: number, move: Move, game: Game): Cell[] {
    if (move.kind === 'idle') return [];
    const reviewed = this.byMove.get(moveIndex);
    const wrongFlag = reviewed?.wrongFlags?.find(({ provable }) => provable);
    const own = wrongFlag ?? reviewed?.riskiest ?? game.targetsOf(move).at(0) ?? move;
    const missed = reviewed?.risk === 1 ? undefined : this.safeCellAt(moveIndex);
    const cells = missed && !sameCell(missed, own) ? [own, missed] : [own];
    return cells.filter((cell) => isMark(game.grid.viewOf(cell)));
  }

  describeMove(moveIndex: number, move: Move, note: string | undefined, { theme }: Look): Paragraph[] {
    const wait = this.waitAt(moveIndex);
    const waited = wait ? [describeWait(wait)] : [];
    if (move.kind === 'idle') return ['Wasted: a right click that did nothing.', ...waited];
    const reviewed = this.byMove.get(moveIndex);
    const action = { text: `${VERBS[move.kind]} ${shortCellName(move)}`, style: theme.key };
    if (reviewed) return [[action, { text: `  ${describeVerdict(reviewed)}` }], ...waited];
    return [[action], ...waited, ...(note ? [note] : [])];
  }

  describeFatalMove(record: GameRecord): string {
    const fatal = this.byMove.get(record.moves.length - 1);
    return fatal ? describeLoss(fatal, record) : '';
  }

  /** The cell that the player could have opened instead, or sooner. */
  private safeCellAt(moveIndex: number): Cell | undefined {
    const finding = this.waitAt(moveIndex)?.finding;
    return this.byMove.get(moveIndex)?.safeCell ?? (finding?.kind === 'safe-cell' ? finding.cell : undefined);
  }

  private waitAt(moveIndex: number): Hesitation | undefined {
    return this.waits.find((wait) => wait.moveIndex === moveIndex);
  }
}
