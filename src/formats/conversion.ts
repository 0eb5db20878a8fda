// Any content as the kind that a format or a command needs.

import { Game } from '../game/game.js';
import { startOf } from '../game/metrics.js';
import type { GameRecord } from '../game/moves.js';
import type { FlaggedPosition } from '../game/position.js';
import type { Board, Content } from './contents.js';
import { layoutOfPosition } from './mine.js';

export function boardOf(content: Content): Board {
  if (content.kind === 'board') return content;
  if (content.kind === 'position') return { layout: layoutOfPosition(content.position) };
  return { layout: content.record.layout, start: startOf(content.record) };
}

/** A bare board is a game with no moves. */
export function recordOf(content: Content): GameRecord {
  return content.kind === 'game' ? content.record : { layout: boardOf(content).layout, moves: [], timeMs: 0 };
}

/** A game gives what its player last saw. A bare board gets a flag on every mine, which is how .mine holds a layout. */
export function positionOf(content: Content): FlaggedPosition {
  if (content.kind === 'position') return content.position;
  const record = recordOf(content);
  const { position, status } = Game.replay(record);
  if (content.kind === 'game' && status !== 'won') return position;
  const { mineAt } = record.layout;
  return { ...position, flags: [...mineAt.keys()].filter((index) => mineAt[index]) };
}
