import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { gradeNames } from '../../src/game/rules.js';
import { levels, settingsWith } from '../../src/game/settings.js';
import { dailyBoard } from '../../src/solver/daily/daily-board.js';
import { dailyGrade } from '../../src/solver/daily/schedule.js';
import { dealSolvable, shortfallOf } from '../../src/solver/deal/dealer.js';
import { cpuMs, report, sum, times } from './measure.js';

const BOARDS = 200;
const DAYS = 3653;

const spread = (samples) =>
  `mean ${(sum(samples) / samples.length).toFixed(1)}, worst ${Math.round(Math.max(...samples))} ms CPU`;

export function benchGrades() {
  const random = seededRandom('bench');
  for (const [level, size] of Object.entries(levels)) {
    for (const grade of gradeNames) {
      const samples = times(BOARDS, () => {
        const first = cellAt(size, random(size.height * size.width));
        return cpuMs(() => {
          if (!dealSolvable(settingsWith(size, { grade }), first, random))
            throw new Error(`No ${grade} board was dealt for ${level}`);
        });
      });
      report(`${level}, ${grade}`, spread(samples), 'mean under 250, worst 2000');
    }
  }

  for (const [height, width, mines] of [
    [5, 5, 3],
    [9, 9, 3],
    [16, 30, 300],
    [100, 100, 10],
  ]) {
    const deal = [settingsWith({ height, width, mines }, { grade: 'evil' }), { row: 2, col: 2 }];
    const ms = cpuMs(() => dealSolvable(...deal, random) ?? shortfallOf(...deal, 'bench'));
    report(`Giving up on evil ${height}x${width} with ${mines}`, `${Math.round(ms)} ms CPU`);
  }

  const dates = times(DAYS, (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10));
  for (const grade of gradeNames) {
    const samples = dates
      .filter((date) => dailyGrade(date) === grade)
      .map((date) => cpuMs(() => dailyBoard(date)));
    report(`Daily board, ${grade}, 2026 to 2035`, spread(samples));
  }
}
