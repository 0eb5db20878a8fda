import { Game } from '../../game/game.js';
import { resultOf } from '../../game/metrics.js';
import type { GameRecord } from '../../game/moves.js';
import { longestWaits, reviewWaits } from '../../solver/review/hesitations.js';
import { type ReviewedMove, reviewGame, withoutSpoilers } from '../../solver/review/review.js';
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

export function examineGame(record: GameRecord, player: string | undefined, sealed: boolean): Findings {
  const result = resultOf(Game.replay(record));
  const review = sealed ? withoutSpoilers(reviewGame(record)) : reviewGame(record);
  const summary = summarise(review);
  const { bbbv, openings, outcome, timeMs, clicks } = result;
  const notable = review.filter(({ verdict }) => verdict !== 'safe' && verdict !== 'first');
  return {
    size: record.layout,
    fields: () => ({
      bbbv,
      openings,
      outcome,
      timeMs,
      clicks,
      review: review.map(entryFor),
    }),
    lines: () => [
      player ? `Player: ${printable(player)}` : '',
      `${capitalised(outcome)}. ${resultFigures(result).join(', ')}.`,
      `${plural(openings, 'opening')}. Clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord.`,
      describeSummary(summary),
      ...notable.map((move) => moveLine(move.moveIndex, record, describeVerdict(move))),
      ...waitLines(record, sealed),
      outcome === 'lost' ? describeLoss(review[review.length - 1]) : '',
    ],
  };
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

function entryFor(move: ReviewedMove): object {
  const { row, col, verdict, odds, bestOdds, exact, risk, unavoidable } = move;
  const wrongFlags = move.wrongFlags?.map((flag) => ({ ...flag, row: flag.row + 1, col: flag.col + 1 }));
  return { row: row + 1, col: col + 1, verdict, odds, bestOdds, exact, risk, unavoidable, wrongFlags };
}
