import { Game } from '../game/game.js';
import type { Cell } from '../game/geometry.js';
import type { GameRecord } from '../game/moves.js';
import type { FlaggedPosition } from '../game/position.js';
import { type CellExplanation, explainCell, findHint } from '../solver/explain/hint.js';
import { flagTest, shownSteps } from '../solver/explain/shown-steps.js';
import { hardestOf } from '../solver/explain/step.js';
import type { Lesson } from '../trainer/lessons/course.js';
import type { Stage } from '../wording/explanations/stage.js';
import { stagesOf } from '../wording/explanations/stages.js';
import { explainHint } from '../wording/hints.js';
import { cellName } from '../wording/names.js';

/** What could be known of a cell before a game's last move. */
export interface Reason {
  readonly cell: Cell;
  /** Over a proof, whose first steps may be far from the cell. */
  readonly heading: string;
  /** For the screen, and in words. */
  readonly stages: readonly Stage[];
  readonly inWords: string;
  /** The one that teaches it. A proof that is too long to show has none. */
  readonly lesson: Lesson | undefined;
}

export interface ReasonRequest {
  readonly record: GameRecord;
  readonly cell: Cell;
}

/** Why that cell was a mine, safe or neither. */
export function explainFatalCell({ record, cell }: ReasonRequest): Reason | undefined {
  const position = positionBeforeLastMove(record);
  const answer = explainCell(position, cell);
  return answer && reasonFrom(answer, position);
}

/** The easiest safe cell near that one. */
export function explainMissedCell({ record, cell }: ReasonRequest): Reason | undefined {
  const position = positionBeforeLastMove(record);
  const hint = findHint(position, cell);
  return hint?.kind === 'safe' ? reasonFrom(hint, position) : undefined;
}

function positionBeforeLastMove({ layout, moves, seenMines }: GameRecord): FlaggedPosition {
  return Game.replay({ layout, moves: moves.slice(0, -1), seenMines }).position;
}

function reasonFrom(answer: CellExplanation, position: FlaggedPosition): Reason {
  return {
    cell: { row: answer.row, col: answer.col },
    heading: headingFor(answer),
    stages: stagesOf(answer, position),
    inWords: explainHint(answer, position),
    lesson: lessonFor(answer, position),
  };
}

function headingFor(answer: CellExplanation): string {
  if (answer.kind === 'undecided') return '';
  return `Why ${cellName(answer)} was ${answer.kind === 'safe' ? 'safe' : 'a mine'}:`;
}

function lessonFor(answer: CellExplanation, position: FlaggedPosition): Lesson | undefined {
  if (answer.kind === 'undecided') return 'guessing';
  if (answer.steps.length === 0) return undefined;
  return hardestOf(shownSteps(answer.steps, answer, flagTest(position))).technique;
}
