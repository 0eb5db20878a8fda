import { Game } from '../../game/game.js';
import { type GameResult, resultOf } from '../../game/metrics.js';
import type { GameRecord } from '../../game/moves.js';
import { longestWaits, reviewWaits } from '../../solver/review/hesitations.js';
import { type ReviewedMove, reviewMoves, withoutSpoilers } from '../../solver/review/review.js';
import { summarise } from '../../solver/review/summary.js';
import { seconds } from '../../wording/figures.js';
import { capitalised, plural } from '../../wording/grammar.js';
import { cellName } from '../../wording/names.js';
import { printable } from '../../wording/printable.js';
import { resultFigures } from '../../wording/results.js';
import {
  describeHesitations,
  describeLoss,
  describeSummary,
  describeVerdict,
  describeWait,
} from '../../wording/review.js';
import type { Findings } from './findings.js';

export type OnMove = (movesDone: number, moveCount: number) => void;

export function examineGame(
  record: GameRecord,
  player: string | undefined,
  sealed: boolean,
  onMove?: OnMove,
): Findings {
  const result = resultOf(Game.replay(record));
  const { bbbv, openings, outcome, timeMs, clicks } = result;
  const onProgress = (movesDone: number): void => onMove?.(movesDone, record.moves.length);
  const review = (): Iterable<ReviewedMove> => reviewMoves(record, { onProgress });
  return {
    size: record.layout,
    fields: () => ({ bbbv, openings, outcome, timeMs, clicks, review: entriesFor(review()) }),
    lines: () => {
      const risky = riskyMoves(review());
      return [
        player ? `Player: ${printable(player)}` : '',
        ...resultLines(result),
        ...verdictLines(sealed ? withoutSpoilers(risky) : risky, record),
        ...waitLines(record, sealed),
        outcome === 'lost' ? describeLoss(risky[risky.length - 1]) : '',
      ];
    },
  };
}

/** A generator, so that `jsonPieces` can print each entry and let it go. */
function* entriesFor(review: Iterable<ReviewedMove>): Generator<object, void> {
  for (const move of review) {
    const { row, col, verdict, odds, bestOdds, exact, risk, unavoidable } = move;
    const wrongFlags = move.wrongFlags?.map((flag) => ({ ...flag, row: flag.row + 1, col: flag.col + 1 }));
    yield { row: row + 1, col: col + 1, verdict, odds, bestOdds, exact, risk, unavoidable, wrongFlags };
  }
}

/** The safe moves, which are nearly all of a long game, change nothing in the text. */
function riskyMoves(review: Iterable<ReviewedMove>): ReviewedMove[] {
  const risky: ReviewedMove[] = [];
  for (const move of review) {
    if (move.verdict !== 'safe') risky.push(move);
  }
  return risky;
}

function resultLines(result: GameResult): string[] {
  const { outcome, openings, clicks } = result;
  return [
    `${capitalised(outcome)}. ${resultFigures(result).join(', ')}.`,
    `${plural(openings, 'opening')}. Clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord.`,
  ];
}

function verdictLines(risky: readonly ReviewedMove[], record: GameRecord): string[] {
  const afterFirst = risky.filter(({ verdict }) => verdict !== 'first');
  return [
    describeSummary(summarise(risky)),
    ...afterFirst.map((move) => moveLine(move.moveIndex, record, describeVerdict(move))),
  ];
}

function waitLines(record: GameRecord, sealed: boolean): string[] {
  if (sealed) return [describeHesitations(longestWaits(record))];
  const waits = reviewWaits(record);
  return [
    describeHesitations(waits),
    ...waits.map((wait) => moveLine(wait.moveIndex, record, describeWait(wait))),
  ];
}

function moveLine(moveIndex: number, { moves }: GameRecord, sentence: string): string {
  const move = moves[moveIndex];
  const place = move.kind === 'idle' ? '' : `, ${cellName(move)}`;
  return `  Move ${moveIndex + 1} at ${seconds(move.timeMs)}${place}. ${sentence}`;
}
