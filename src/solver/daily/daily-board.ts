import type { CalendarDate } from '../../calendar/dates.js';
import type { Cell } from '../../game/geometry.js';
import type { Layout } from '../../game/layout.js';
import type { Grade } from '../../game/rules.js';
import { ExactGrader } from '../grade/exact-grader.js';
import { dailyGrade, dailySize, dailyStart } from './schedule.js';

export interface DailyBoard {
  readonly layout: Layout;
  readonly start: Cell;
  readonly grade: Grade;
}

const CELLS = dailySize.height * dailySize.width;

/** Follows docs/reference/daily.md. A date keeps its board for good, so neither the draws nor their order may change. */
export function dailyBoard(date: CalendarDate): DailyBoard {
  const grade = dailyGrade(date);
  const recipe = new Recipe(drawsFor(date));
  if (grade === 'evil') {
    recipe.drawUntil(['hard', 'evil']);
    recipe.moveUntilEvil();
  } else {
    recipe.drawUntil([grade]);
  }
  return { layout: { ...dailySize, mineAt: recipe.mineAt }, start: dailyStart, grade };
}

class Recipe {
  readonly mineAt = new Uint8Array(CELLS);
  /** The mines are kept in the order in which they were drawn. */
  private mines: number[] = [];
  private readonly grader = new ExactGrader(dailySize);

  constructor(private readonly draw: (count: number) => number) {}

  drawUntil(grades: readonly Grade[]): void {
    for (;;) {
      this.drawLayout();
      const grading = this.grader.grade(this.mineAt, dailyStart);
      if (grading && grades.includes(grading.grade)) return;
    }
  }

  /** Drawing until a board is evil would take seconds on an unlucky date. */
  moveUntilEvil(): void {
    let kept = this.grader.grade(this.mineAt, dailyStart);
    while (kept && kept.grade !== 'evil') {
      const nth = this.draw(dailySize.mines);
      const to = this.draw(CELLS);
      if (!this.isFree(to)) continue;
      const from = this.mines[nth];
      this.move(nth, to);
      const moved = this.grader.grade(this.mineAt, dailyStart);
      if (moved && moved.timesStuck >= kept.timesStuck) kept = moved;
      else this.move(nth, from);
    }
  }

  private drawLayout(): void {
    this.mineAt.fill(0);
    this.mines = [];
    while (this.mines.length < dailySize.mines) {
      const cell = this.draw(CELLS);
      if (!this.isFree(cell)) continue;
      this.mineAt[cell] = 1;
      this.mines.push(cell);
    }
  }

  private move(nth: number, to: number): void {
    this.mineAt[this.mines[nth]] = 0;
    this.mineAt[to] = 1;
    this.mines[nth] = to;
  }

  private isFree(cell: number): boolean {
    const rowsAway = Math.abs(Math.floor(cell / dailySize.width) - dailyStart.row);
    const colsAway = Math.abs((cell % dailySize.width) - dailyStart.col);
    return this.mineAt[cell] === 0 && Math.max(rowsAway, colsAway) > 1;
  }
}

/** The daily board's own random numbers, as docs/reference/daily.md sets them out. They must never change. */
export function drawsFor(date: string): (count: number) => number {
  const key = mix(Number(date.replaceAll('-', '')));
  let drawn = 0;
  return (count) => mix(mix(++drawn) ^ key) % count;
}

/** MurmurHash3's 32-bit finaliser. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
