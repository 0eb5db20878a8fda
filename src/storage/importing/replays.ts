import type { Credits } from '../../formats/contents.js';
import type { GameRecord } from '../../game/moves.js';
import { rulesOf } from '../../game/rules.js';
import { settingsWith } from '../../game/settings.js';
import { eventLine, type Header, headerLine, layoutLine, type StoredGame } from '../games/game-file.js';
import { idAt } from '../games/names.js';
import { practiceOf } from '../games/ranking.js';

export interface ImportedReplay extends Credits {
  readonly record: GameRecord;
  readonly startedAt: string;
}

export function importedId(startedAt: string, key: string): string {
  return idAt(new Date(startedAt), key);
}

/** What a stored game would say of itself as a replay. */
export function creditsOfStored(stored: StoredGame): Credits {
  const { player, program, startedAt, settings } = stored;
  return { player, program, startedAt, rules: rulesOf(settings), practice: practiceOf(stored) };
}

/** A replay does not say what its first click was sure to be. */
export function importedHeader({
  record,
  startedAt,
  player,
  program,
  rules,
  practice,
}: ImportedReplay): Header {
  const settings = settingsWith(record.layout, { ...rules, firstClick: 'any' });
  return { startedAt, settings, origin: 'imported', seed: '', player, program, practice };
}

/** A replay that just stops cannot be resumed, so it is abandoned. */
export function importedText(header: Header, { layout, moves, timeMs }: GameRecord, isOver: boolean): string {
  const ending = isOver ? '' : eventLine({ kind: 'abandon', timeMs });
  return headerLine(header) + layoutLine(layout) + moves.map(eventLine).join('') + ending;
}
