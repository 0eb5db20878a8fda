import { writeGameId } from '../formats/game-id.js';
import { startOf } from '../game/metrics.js';
import type { GameRecord } from '../game/moves.js';

/** The ID with which a friend can play a game's board from the same first cell. */
export function boardIdOf(record: GameRecord): string {
  return writeGameId({ layout: record.layout, start: startOf(record) });
}
