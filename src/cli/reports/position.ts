import { centreOf, indexOf, windowAround } from '../../game/geometry.js';
import type { FlaggedPosition, Position } from '../../game/position.js';
import { InputError } from '../../input/input-error.js';
import { type Impossibility, oddsOf, solve } from '../../solver/count/odds.js';
import { findHint } from '../../solver/explain/hint.js';
import type { Step } from '../../solver/explain/step.js';
import { columnsThatFit, describeWindow } from '../../wording/board-table.js';
import { explainHint, explainStep } from '../../wording/hints.js';
import { cellName } from '../../wording/names.js';
import { oddsTable } from '../../wording/odds.js';
import { countedFromOne } from '../json.js';
import type { Findings } from './findings.js';

const MOST_ROWS_OF_ODDS = 50;

export function examinePosition(position: FlaggedPosition): Findings {
  const solved = solve(position);
  if ('impossible' in solved) throw new InputError(describeImpossibility(position, solved));
  const odds = oddsOf(solved);
  const hint = findHint(position, centreOf(position), solved);
  const reason = explainHint(hint, position);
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
        ? {
            ...countedFromOne(hint),
            odds: hint.kind === 'safe' ? 0 : hint.odds,
            reason,
            steps: hint.steps.map((step) => stepFields(step, position)),
          }
        : null,
    }),
    lines: () => [
      oddsTable(position, odds, window),
      isPartial ? `Showing ${describeWindow(window)}; --json gives all.` : '',
      reason,
    ],
  };
}

function stepFields(step: Step, position: FlaggedPosition): Record<string, unknown> {
  return {
    technique: step.technique,
    numbers: step.numbers.map(countedFromOne),
    usesTotal: step.total !== undefined,
    safeCells: step.safeCells.map(countedFromOne),
    mineCells: step.mineCells.map(countedFromOne),
    text: explainStep(step, position),
  };
}

export function describeImpossibility(position: Position, reason: Impossibility): string {
  if (reason.impossible === 'total') {
    return `The position is impossible: its numbers cannot be met with a mine total of ${position.mines}.`;
  }
  const number = `the ${position.numbers[indexOf(position, reason.number)]} at ${cellName(reason.number)}`;
  const cause =
    reason.impossible === 'alone' ? 'by the covered cells around it' : 'together with the numbers near it';
  return `The position is impossible: ${number} cannot be met ${cause}.`;
}
