import type { Cell } from '../game/geometry.js';
import { printable } from '../input/text.js';
import type { Mistake } from '../trainer/drills/drill.js';
import type { Search } from '../trainer/mistakes/stream.js';
import type { TechniqueTally } from '../trainer/progress/tally.js';
import type { PuzzleRound } from '../trainer/puzzles/puzzle-round.js';
import type { DrillSet } from '../trainer/sets/drill-set.js';
import type { WrongAnswer } from '../trainer/sets/exercise.js';
import type { Round } from '../trainer/sets/round.js';
import type { SetSummary } from '../trainer/sets/summary.js';
import { numberOn } from './explanations/phrases.js';
import { type Stage, say, stage } from './explanations/stage.js';
import { techniqueTitles } from './explanations/titles.js';
import { seconds } from './figures.js';
import { plural } from './grammar.js';
import { cellName } from './names.js';

export const DRILL_TASK = 'Open a cell that must be safe, or flag one that must be a mine.';
export const PUZZLE_TASK = 'Clear the board by logic alone. A guess is refused, even if it would come off.';
const BAR_WIDTH = 20;
const TITLE_WIDTH = 17;

/** What happened at the position, with nothing of the answer. */
export function describeMistake({ kind, wasFatal, waitMs, guessed }: Mistake): string {
  if (kind === 'hesitation') return `You thought for ${seconds(waitMs)} here.`;
  if (!guessed) return 'You lost here, with a move that the numbers ruled out.';
  return `You ${wasFatal ? 'lost on a guess' : 'guessed'} here, at ${cellName(guessed)}, but a cell was provably safe.`;
}

/** It has no words of its own, since `describeMistake` names the cell. */
export function markOfGuess(guessed: Cell, focus: Cell): Stage {
  return stage('', [], focus, [{ role: 'guess', cells: [guessed] }]);
}

/** For a right move elsewhere on the board. */
export function backToTheSpot({ drill: { focus }, game }: Round): Stage {
  const number = numberOn(game.grid, focus);
  const sentences = [
    say`That move is right too, but the game was not lost there.`,
    say`Look around the ${number}. What must be safe there, or a mine?`,
  ];
  return stage('Back to the spot', sentences, focus);
}

export function drillHeading({ drill, namesTechnique }: Round, { number, total, request }: DrillSet): string {
  if (request.kind === 'retry') return 'The moment again';
  const count = total === undefined ? `${number}` : `${number} of ${total}`;
  return `Drill ${count}${namesTechnique ? `: ${techniqueTitles[drill.technique]}` : ''}`;
}

const SHORT_FAULTS = { mine: 'that is a mine', safe: 'that is safe', unproved: 'that is a guess' } as const;

export function shortFault({ fault }: WrongAnswer): string {
  return `Wrong: ${SHORT_FAULTS[fault]}`;
}

export function puzzleHeading({ puzzle }: PuzzleRound, { number, total }: DrillSet): string {
  return `Puzzle${total === 1 ? '' : ` ${number} of ${total}`}: ${techniqueTitles[puzzle.technique]}`;
}

export function describeSolved({ isClean, outcome, timeMs }: PuzzleRound): string {
  if (isClean) return `Clean, in ${seconds(timeMs)}: no slip and no hint.`;
  return `Solved, but not clean: it took a ${outcome === 'right' ? 'hint' : 'second try'}.`;
}

export function describeSetSummary({ attempts, correct, skipped, meanTimeMs }: SetSummary): string {
  const parts = [
    attempts > 0 ? `${correct} of ${attempts} right` : 'Nothing answered',
    ...(meanTimeMs === undefined ? [] : [`${seconds(meanTimeMs)} for a right answer`]),
    ...(skipped > 0 ? [`${skipped} skipped`] : []),
  ];
  return `${parts.join(', ')}.`;
}

export function tallyLine({ technique, attempts, correct }: TechniqueTally): string {
  return `${techniqueTitles[technique].padEnd(TITLE_WIDTH)}${correct} of ${attempts} right`;
}

/** An ASCII bar and the count. */
export function describeSearch({ done, total, bad }: Search): string {
  const filled = total === 0 ? BAR_WIDTH : Math.floor((BAR_WIDTH * done) / total);
  const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
  return `[${bar}] ${done} of ${plural(total, 'file')}${bad > 0 ? `, ${bad} bad` : ''}`;
}

/** Once a search is over: the first few bad files by name, their count, and whether it was in vain. */
export function searchRemarks(search: Search, drills: number): string[] {
  const { done, bad, problems } = search;
  return [
    ...problems.map((problem) => `Skipped ${printable(problem)}`),
    ...(bad > 0 ? [`${bad} of ${plural(done, 'file')} could not be read.`] : []),
    ...(drills === 0 && !searchFailure(search) ? ['No mistakes are left to practise in these games.'] : []),
  ];
}

/** Bad files are only counted, unless there is nothing else. */
export function searchFailure({ total, bad }: Search): string | undefined {
  if (total === 0) return 'There is no game to read. Play a few, and your mistakes will come back as drills.';
  return bad === total ? 'There is no game to read.' : undefined;
}
