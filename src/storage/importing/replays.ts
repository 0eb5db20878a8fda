// Other programs' games, as they are stored here.
import { createHash } from 'node:crypto';
import type { Credits } from '../../formats/contents.js';
import type { GameRecord } from '../../game/moves.js';
import { settingsOf } from '../../game/player.js';
import { eventLine, type Header, headerLine, layoutLine } from '../games/game-file.js';
import { idAt } from '../games/names.js';

const KEY_LENGTH = 12;
const KEY_IN_ID = /^\d{8}-\d{6}-([\da-f]{12})/;

export interface ImportedReplay extends Credits {
  readonly record: GameRecord;
  readonly startedAt: string;
}

export function digestOf(data: string | Uint8Array, length: number): string {
  return createHash('sha256').update(data).digest('hex').slice(0, length);
}

/**
 * Tells games apart by the board, and the place and time of each click that could open a cell. Converting a file
 * keeps those, but may lose its question marks, its date or its name. Stored ids hold it, so it must never change.
 */
export function playKey({ layout, moves }: GameRecord): string {
  const clicks = moves.flatMap((move) =>
    move.kind === 'reveal' || move.kind === 'chord' ? `${move.timeMs} ${move.row} ${move.col}` : [],
  );
  return digestOf([layout.width, layout.mineAt.join(''), ...clicks].join('\n'), KEY_LENGTH);
}

export function importedId(startedAt: string, key: string): string {
  return idAt(new Date(startedAt), key);
}

/** Nothing for a file that was named by hand. */
export function keyInId(id: string): string | undefined {
  return KEY_IN_ID.exec(id)?.[1];
}

export function importedHeader({ record, startedAt, player, program }: ImportedReplay): Header {
  return { startedAt, settings: settingsOf(record.layout), origin: 'imported', seed: '', player, program };
}

/** A replay that just stops cannot be resumed, so it is abandoned. */
export function importedText(header: Header, { layout, moves, timeMs }: GameRecord, isOver: boolean): string {
  const ending = isOver ? '' : eventLine({ kind: 'abandon', timeMs });
  return headerLine(header) + layoutLine(layout) + moves.map(eventLine).join('') + ending;
}
