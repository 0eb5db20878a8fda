import type { GameRecord } from '../game/moves.js';
import { mayRedraw } from '../game/rules.js';
import { reviewClicks } from '../solver/review/clicks.js';
import { reviewWaits } from '../solver/review/hesitations.js';
import { neededGuessesIn, summarise } from '../solver/review/judgement.js';
import { paceOf } from '../solver/review/pace.js';
import type { ReviewedMove } from '../solver/review/review.js';
import { seconds } from '../wording/figures.js';
import { describeNeededGuesses } from '../wording/luck.js';
import { cellName } from '../wording/names.js';
import { describeClicks, paceLines } from '../wording/pace.js';
import {
  describeHesitations,
  describeLoss,
  describeSummary,
  describeVerdict,
  describeWait,
} from '../wording/review.js';

/** A whole review as text. */
export function reviewLines(record: GameRecord, review: Iterable<ReviewedMove>, isLost: boolean): string[] {
  const risky = riskyMoves(review);
  return [
    ...verdictLines(risky, record),
    ...waitLines(record),
    isLost ? describeLoss(risky[risky.length - 1], record) : '',
  ].filter(Boolean);
}

/** The safe moves, which are nearly all of a long game, change nothing in the text. */
function riskyMoves(review: Iterable<ReviewedMove>): ReviewedMove[] {
  const risky: ReviewedMove[] = [];
  for (const move of review) {
    if (move.verdict !== 'safe') risky.push(move);
  }
  return risky;
}

function verdictLines(risky: readonly ReviewedMove[], record: GameRecord): string[] {
  const afterFirst = risky.filter(({ verdict }) => verdict !== 'first');
  return [
    describeSummary(summarise(risky)),
    mayRedraw(record)
      ? `Played with ${record.guesses} guesses. ${describeNeededGuesses(neededGuessesIn(risky))}`
      : '',
    ...afterFirst.map((move) => moveLine(move.moveIndex, record, describeVerdict(move))),
  ];
}

function waitLines(record: GameRecord): string[] {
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

export function gamePaceLines(record: GameRecord): string[] {
  const clicks = reviewClicks(record);
  return [describeClicks(clicks), ...paceLines(paceOf(record, clicks))];
}
