import type { Credits } from '../../formats/contents.js';
import type { GameRecord } from '../../game/moves.js';
import { settingsOf } from '../../game/player.js';
import { eventLine, type Header, headerLine, layoutLine } from '../games/game-file.js';
import { idAt } from '../games/names.js';

export interface ImportedReplay extends Credits {
  readonly record: GameRecord;
  readonly startedAt: string;
}

export function importedId(startedAt: string, key: string): string {
  return idAt(new Date(startedAt), key);
}

export function importedHeader({ record, startedAt, player, program }: ImportedReplay): Header {
  return { startedAt, settings: settingsOf(record.layout), origin: 'imported', seed: '', player, program };
}

/** A replay that just stops cannot be resumed, so it is abandoned. */
export function importedText(header: Header, { layout, moves, timeMs }: GameRecord, isOver: boolean): string {
  const ending = isOver ? '' : eventLine({ kind: 'abandon', timeMs });
  return headerLine(header) + layoutLine(layout) + moves.map(eventLine).join('') + ending;
}
