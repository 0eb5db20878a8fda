import type { Board } from '../formats/contents.js';
import { Game } from '../game/game.js';
import { centreOf, windowAround } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import { measureBoard, resultOf } from '../game/metrics.js';
import type { GameRecord } from '../game/moves.js';
import type { FlaggedPosition } from '../game/position.js';
import type { BoardSize } from '../game/settings.js';
import { oddsOf, solve } from '../solver/count/odds.js';
import { isClearedByLogic } from '../solver/deal/clearing.js';
import { findHint } from '../solver/explain/hint.js';
import { reviewGame, withoutSpoilers } from '../solver/review/review.js';
import { summarise } from '../solver/review/summary.js';
import { columnsThatFit, describeWindow } from '../wording/board-table.js';
import { seconds } from '../wording/figures.js';
import { capitalised, plural } from '../wording/grammar.js';
import { explainHint } from '../wording/hints.js';
import { cellName, sizeName } from '../wording/names.js';
import { describeImpossibility, oddsTable } from '../wording/odds.js';
import { printable } from '../wording/printable.js';
import { resultFigures } from '../wording/results.js';
import { describeHesitations, describeLoss, describeSummary, describeVerdict } from '../wording/review.js';
import { displayName, type Source } from './sources.js';

const MOST_ROWS_OF_ODDS = 50;

/** One analysis, in the two forms that `analyze` prints. */
export interface Report {
  json(): object;
  text(): string;
}

interface Findings {
  readonly size: BoardSize;
  fields(): object;
  lines(): string[];
}

export function reportOn(source: Source, index: number): Report {
  const content = source.contents[index];
  let findings: Findings;
  if (content.kind === 'board') findings = examineBoard(content);
  else if (content.kind === 'position') findings = examinePosition(content.position);
  else findings = examineGame(content.record, content.player, source.sealed);

  const { height, width, mines } = findings.size;
  const which = source.contents.length > 1 ? ` ${index + 1} of ${source.contents.length}` : '';
  const heading = `${printable(displayName(source.name))}: ${content.kind}${which}, ${sizeName(findings.size)}`;
  return {
    json: () => ({ file: source.name, kind: content.kind, height, width, mines, ...findings.fields() }),
    text: () => [heading, ...findings.lines().filter(Boolean)].join('\n'),
  };
}

function examineBoard({ layout, start }: Board): Findings {
  const { bbbv, openings } = measureBoard(layout);
  const noGuess = start && isClearedByLogic(layout, start);
  const solvability =
    start && `From ${cellName(start)}, ${noGuess ? 'logic alone clears it' : 'it needs a guess'}.`;
  return {
    size: layout,
    fields: () => ({ bbbv, openings, noGuess }),
    lines: () => [`3BV ${bbbv}, ${plural(openings, 'opening')}.`, solvability ?? ''],
  };
}

function examinePosition(position: FlaggedPosition): Findings {
  const solved = solve(position);
  if ('impossible' in solved) throw new InputError(describeImpossibility(position, solved));
  const odds = oddsOf(solved);
  const hint = findHint(position, centreOf(position), solved);
  const reason = explainHint(hint);
  const { height, width } = position;
  const window = windowAround(position, hint ?? centreOf(position), {
    height: MOST_ROWS_OF_ODDS,
    width: columnsThatFit(position, process.stdout),
  });
  const isPartial = window.height < height || window.width < width;
  const rowOfOdds = (row: number): (number | null)[] =>
    Array.from(odds.chances.subarray(row * width, (row + 1) * width), (chance) =>
      Number.isNaN(chance) ? null : chance,
    );
  return {
    size: position,
    fields: () => ({
      exact: odds.exact,
      odds: Array.from({ length: height }, (_, row) => rowOfOdds(row)),
      hint: hint
        ? { row: hint.row + 1, col: hint.col + 1, odds: hint.kind === 'safe' ? 0 : hint.odds, reason }
        : null,
    }),
    lines: () => [
      oddsTable(position, odds, window),
      isPartial ? `Showing ${describeWindow(window)}; --json gives all.` : '',
      reason,
    ],
  };
}

function examineGame(record: GameRecord, player: string | undefined, sealed: boolean): Findings {
  const result = resultOf(Game.replay(record));
  const review = sealed ? withoutSpoilers(reviewGame(record)) : reviewGame(record);
  const summary = summarise(review, record);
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
      review: review.map(({ row, col, verdict, odds, bestOdds, exact }) => {
        return { row: row + 1, col: col + 1, verdict, odds, bestOdds, exact };
      }),
    }),
    lines: () => [
      player ? `Player: ${printable(player)}` : '',
      `${capitalised(outcome)}. ${resultFigures(result).join(', ')}.`,
      `${plural(openings, 'opening')}. Clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord.`,
      describeSummary(summary),
      ...notable.map(
        (move) =>
          `  Move ${move.moveIndex + 1} at ${seconds(move.timeMs)}, ${cellName(move)}. ${describeVerdict(move)}`,
      ),
      describeHesitations(summary),
      outcome === 'lost' ? describeLoss(review[review.length - 1]) : '',
    ],
  };
}
