import type { GameRecord } from '../../game/moves.js';
import { isMistakeOfLogic } from '../../solver/review/judgement.js';
import { type ReplayFile, readReplay } from '../../sources/replay-files.js';
import { describeFileError, isMissing } from '../../storage/files.js';
import type { Drill } from '../drills/drill.js';
import { fatalMoveOf, lapseAt, lapsesOf } from './lapses.js';
import { isRepeat } from './repeats.js';
import { retake } from './retake.js';

/** One game should not fill a set. */
const MOST_DRILLS_A_GAME = 4;
/** Each lapse costs a count of the whole board, so a huge game gets only a few. */
const CELLS_EXAMINED_A_GAME = 20_000;
const FEWEST_LAPSES_EXAMINED = 2;
/** Positions this few clicks apart look like one board. */
const CLICKS_ON_ONE_BOARD = 3;
const BATCH_MS = 100;

export interface Batch {
  readonly drills: readonly Drill[];
  readonly filesRead: number;
  /** There is a sentence for each file that could not be read. */
  readonly problems: readonly string[];
}

/** Makes a drill of the move that lost the game, if that move was a blunder or a needless guess. */
export function fatalDrill(record: GameRecord, source: string | null = null): Drill | undefined {
  const fatal = fatalMoveOf(record);
  return fatal && isMistakeOfLogic(fatal) ? retake(record, lapseAt(fatal, record), source) : undefined;
}

/** A fatal mistake comes first, and no two drills are about the same point or the same moment. */
export function drillsFromGame(record: GameRecord, source: string): Drill[] {
  const affordable = Math.max(FEWEST_LAPSES_EXAMINED, CELLS_EXAMINED_A_GAME / record.layout.mineAt.length);
  const drills: Drill[] = [];
  const drilledMoves: number[] = [];
  for (const lapse of lapsesOf(record).slice(0, affordable)) {
    if (drilledMoves.some((move) => Math.abs(move - lapse.moveIndex) <= CLICKS_ON_ONE_BOARD)) continue;
    const drill = retake(record, lapse, source);
    if (!drill || drills.some((other) => isRepeat(drill, other))) continue;
    drills.push(drill);
    drilledMoves.push(lapse.moveIndex);
    if (drills.length === MOST_DRILLS_A_GAME) break;
  }
  return drills;
}

/** Reads files in order until one gives drills, or it is time to report progress. */
export function readBatch(files: readonly ReplayFile[]): Batch {
  const deadline = performance.now() + BATCH_MS;
  const drills: Drill[] = [];
  const problems: string[] = [];
  let filesRead = 0;
  for (const file of files) {
    filesRead++;
    try {
      const record = readReplay(file);
      if (record) drills.push(...drillsFromGame(record, file.id ?? file.path));
    } catch (error) {
      // A stored game moves to another folder when it ends.
      if (file.id === undefined || !isMissing(error)) problems.push(describeFileError(file.path, error));
    }
    if (drills.length > 0 || performance.now() > deadline) break;
  }
  return { drills, filesRead, problems };
}
