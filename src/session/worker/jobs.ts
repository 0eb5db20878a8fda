import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { GameRecord } from '../../game/moves.js';
import type { FlaggedPosition, Position } from '../../game/position.js';
import { seededRandom } from '../../game/random.js';
import type { Settings } from '../../game/settings.js';
import { computeOdds } from '../../solver/count/odds.js';
import { dealSolvable, shortfallOf } from '../../solver/deal/dealer.js';
import { type CellExplanation, explainCell, findHint, type Hint } from '../../solver/explain/hint.js';
import { gradeOf } from '../../solver/grade/grade.js';
import { redrawFor } from '../../solver/luck/referee.js';
import type { RedrawRequest } from '../../solver/luck/request.js';
import { reviewWaits } from '../../solver/review/hesitations.js';
import { neededGuessesIn } from '../../solver/review/judgement.js';
import { reviewGame, reviewMoves } from '../../solver/review/review.js';
import { standingFor } from '../../statistics/records.js';
import type { Folders } from '../../storage/folders.js';
import { loadHistory } from '../../storage/history/history.js';
import { trainerJobs } from '../../trainer/jobs.js';
import type { Stage } from '../../wording/explanations/stage.js';
import { stagesOf } from '../../wording/explanations/stages.js';
import { explainHint } from '../../wording/hints.js';
import { explainFatalCell, explainMissedCell } from '../loss-reasons.js';
import { reviewLines } from '../printed-review.js';
import { paceJobs } from './pace-jobs.js';

/** `total` is given by the jobs that know it. */
export type OnProgress = (done: number, total?: number) => void;

export interface DealRequest {
  readonly settings: Settings;
  readonly seed: string;
  readonly first: Cell;
}

interface HintRequest {
  readonly position: FlaggedPosition;
  readonly near: Cell;
}

interface StandingRequest {
  readonly folders: Folders;
  readonly settings: Settings;
  readonly gameId?: string;
}

function stagesOfAll(
  answers: readonly (Hint | CellExplanation | undefined)[],
  position: FlaggedPosition,
): Stage[] {
  return answers.flatMap((answer) => (answer ? stagesOf(answer, position) : []));
}

/** The work that can take long enough to freeze a screen. Inputs and results cross a thread, so they are plain data. */
export const jobs = {
  deal: ({ settings, first, seed }: DealRequest, onProgress: OnProgress) => {
    const layout = dealSolvable(settings, first, seededRandom(seed), onProgress);
    return { layout, shortfall: layout ? undefined : shortfallOf(settings, first, seed) };
  },
  grade: ({ layout, start }: { layout: Layout; start: Cell }) => gradeOf(layout, start),
  redraw: (request: RedrawRequest) => redrawFor(request),
  odds: (position: Position) => computeOdds(position),
  hint: ({ position, near }: HintRequest) => explainHint(findHint(position, near), position),
  why: ({ position, cell }: { position: FlaggedPosition; cell: Cell }) =>
    explainHint(explainCell(position, cell), position),
  hintStages: ({ position, near }: HintRequest) => stagesOfAll([findHint(position, near)], position),
  whyStages: ({ position, cells }: { position: FlaggedPosition; cells: readonly Cell[] }) =>
    stagesOfAll(
      cells.map((cell) => explainCell(position, cell)),
      position,
    ),
  fatalCell: explainFatalCell,
  missedCell: explainMissedCell,
  neededGuesses: (record: GameRecord) => neededGuessesIn(reviewMoves(record, { comparesGuesses: false })),
  waits: (record: GameRecord) => reviewWaits(record),
  review: ({ record, fromMove }: { record: GameRecord; fromMove?: number }, onProgress: OnProgress) =>
    reviewGame(record, { fromMove, onProgress }),
  reviewLines: ({ record, isLost }: { record: GameRecord; isLost: boolean }, onProgress: OnProgress) =>
    reviewLines(record, reviewMoves(record, { onProgress }), isLost),
  /** As JSON, in which tens of thousands of games cross to another thread in half the time. */
  historyJson: (folders: Folders, onProgress: OnProgress) => JSON.stringify(loadHistory(folders, onProgress)),
  standing: ({ folders, settings, gameId }: StandingRequest, onProgress: OnProgress) =>
    standingFor(loadHistory(folders, onProgress).games, settings, gameId),
  ...paceJobs,
  ...trainerJobs,
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply = { readonly progress: number; readonly total?: number } | { readonly result: unknown };
