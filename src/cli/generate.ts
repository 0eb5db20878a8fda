import type { CalendarDate } from '../calendar/dates.js';
import { writeTextBoard } from '../formats/text-board.js';
import { type Cell, centreOf, isOnBoard } from '../game/geometry.js';
import { Grid } from '../game/grid.js';
import type { Layout } from '../game/layout.js';
import { freshSeed, type Random, seededRandom } from '../game/random.js';
import { type Settings, settingsWith } from '../game/settings.js';
import { InputError } from '../input/input-error.js';
import { dailyBoard } from '../solver/daily/daily-board.js';
import { dealBoard, shortfallOf } from '../solver/deal/dealer.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import { describeShortfall } from '../wording/dealing.js';
import { DEALING } from '../wording/progress.js';
import { completeSize, givenRules, givenSize, type SizeOptions } from './options.js';
import { print, UsageError } from './output.js';
import { ProgressLine } from './progress-line.js';

export interface GenerateOptions extends SizeOptions {
  readonly start?: string;
  readonly count?: number;
  readonly daily?: CalendarDate;
}

export async function generate(options: GenerateOptions): Promise<number> {
  if (options.daily !== undefined) return generateDaily(options.daily, options);
  const settings = settingsWith(completeSize(givenSize(options)), givenRules(options));
  const start = options.start === undefined ? centreOf(settings) : parseStart(options.start, settings);
  const seed = options.seed ?? freshSeed();
  const random = seededRandom(seed);
  for (let dealt = 0; dealt < (options.count ?? 1); dealt++) {
    const layout = deal(settings, start, random) ?? refuse(settings, shortfallOf(settings, start, seed));
    const board = writeTextBoard({ layout, start });
    await print(dealt > 0 ? `\n${board}` : board);
  }
  return 0;
}

async function generateDaily(date: CalendarDate, options: GenerateOptions): Promise<number> {
  if (Object.keys(options).length > 1)
    throw new UsageError('--daily gives the whole board, so it cannot go with any other option.');
  await print(writeTextBoard(dailyBoard(date)));
  return 0;
}

function deal(settings: Settings, start: Cell, random: Random): Layout | undefined {
  const grid = new Grid(settings.height, settings.width);
  const progress = new ProgressLine(settings.noGuess ? `${DEALING}...` : undefined);
  const isDealt = dealBoard(grid, settings, start, random);
  progress.end();
  return isDealt ? grid.layout : undefined;
}

function refuse(settings: Settings, shortfall: Shortfall): never {
  throw new InputError(`${describeShortfall(settings, shortfall)} ${adviceFor(settings, shortfall)}`);
}

function adviceFor({ grade }: Settings, { nearest }: Shortfall): string {
  if (nearest === 'no-guess') return 'Use --no-guess in place of --grade.';
  if (nearest) return `Use --grade ${nearest}.`;
  return `Use fewer mines, or leave out ${grade ? '--grade' : '--no-guess'} for an ordinary board.`;
}

function parseStart(text: string, { height, width }: Settings): Cell {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  const start = match && { row: Number(match[1]) - 1, col: Number(match[2]) - 1 };
  if (start && isOnBoard({ height, width }, start)) return start;
  throw new UsageError(
    `--start must be ROW,COL with a row from 1 to ${height} and a column from 1 to ${width}, not "${text}".`,
  );
}
