import { Game } from '../../game/game.js';
import { type GameResult, resultOf } from '../../game/metrics.js';
import type { GameRecord } from '../../game/moves.js';
import { gamePaceLines, reviewLines } from '../../session/printed-review.js';
import { isMistake } from '../../solver/review/judgement.js';
import { paceOf } from '../../solver/review/pace.js';
import { type ReviewedMove, reviewMoves } from '../../solver/review/review.js';
import { capitalised, plural } from '../../wording/grammar.js';
import { fullResult, inOneLine } from '../../wording/results.js';
import { countedFromOne } from '../json.js';
import type { Findings } from './findings.js';

export type OnMove = (movesDone: number, moveCount: number) => void;

export function examineGame(record: GameRecord, onMove?: OnMove): Findings {
  const result = resultOf(Game.replay(record));
  const { bbbv, openings, outcome, timeMs, clicks, usefulClicks } = result;
  const onProgress = (movesDone: number): void => onMove?.(movesDone, record.moves.length);
  const review = (): Iterable<ReviewedMove> => reviewMoves(record, { onProgress });
  return {
    size: record.layout,
    fields: () => ({ bbbv, openings, outcome, timeMs, clicks, usefulClicks, review: entriesFor(review()) }),
    lines: () => [...resultLines(result), ...reviewLines(record, review(), outcome === 'lost')],
  };
}

/** A generator, so that `jsonPieces` can print each entry and let it go. */
function* entriesFor(review: Iterable<ReviewedMove>): Generator<object, void> {
  for (const move of review) {
    const { verdict, odds, bestOdds, exact, risk, unavoidable } = move;
    const wrongFlags = move.wrongFlags?.map((flag) => ({ ...flag, ...countedFromOne(flag) }));
    const mistake = isMistake(move);
    // Not spread: over half a million moves, that takes longer than judging them.
    const { row, col } = countedFromOne(move);
    yield { row, col, verdict, mistake, odds, bestOdds, exact, risk, unavoidable, wrongFlags };
  }
}

function resultLines(result: GameResult): string[] {
  const { outcome, openings, clicks } = result;
  const clickCounts = `Clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord.`;
  return [
    `${capitalised(outcome)}. ${inOneLine(fullResult(result))}.`,
    `${plural(openings, 'opening')}. ${clickCounts}`,
  ];
}

export function examinePace(record: GameRecord): Findings {
  return {
    size: record.layout,
    fields: () => ({ pace: paceOf(record).ms }),
    lines: () => gamePaceLines(record),
  };
}
