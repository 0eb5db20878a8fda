import type { GameRecord } from '../../game/moves.js';
import { gamePaceLines } from '../../session/printed-review.js';
import { paceOf } from '../../solver/review/pace.js';
import type { Findings } from './findings.js';

export function examinePace(record: GameRecord): Findings {
  return {
    size: record.layout,
    fields: () => ({ pace: paceOf(record).ms }),
    lines: () => gamePaceLines(record),
  };
}
