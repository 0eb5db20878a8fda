import type { Credits } from '../../formats/contents.js';
import type { GameRecord } from '../../game/moves.js';
import {
  consistent,
  defaultRules,
  type RuleName,
  type RuleValue,
  rulesFrom,
  rulesOf,
  valueIn,
} from '../../game/rules.js';
import { settingsWith } from '../../game/settings.js';
import { eventLine, type Header, headerLine, layoutLine, type StoredGame } from '../games/game-file.js';
import { practiceOf } from '../games/ranking.js';
import { factsOf } from '../history/summary.js';

export interface ImportedReplay extends Credits {
  readonly record: GameRecord;
  /** It stands in for a date that the replay lacks. */
  readonly fileTime: Date;
}

/** What a stored game would say of itself as a replay. */
export function creditsOfStored(stored: StoredGame): Credits {
  const { player, program, settings } = stored;
  const startedAt = stored.undated ? undefined : stored.startedAt;
  return { player, program, startedAt, rules: rulesOf(settings), practice: practiceOf(stored) };
}

export function factsIn({ startedAt, player, practice, rules = {} }: Credits): string[] {
  return factsOf({
    ...consistent(rules),
    dated: Boolean(startedAt),
    player: player ?? null,
    practice: Boolean(practice),
  });
}

/** A replay does not say what its first click was sure to be. */
export function importedHeader(replay: ImportedReplay): Header {
  const { record, startedAt, fileTime, player, program, rules, practice } = replay;
  return {
    startedAt: startedAt ?? fileTime.toISOString(),
    settings: settingsWith(record.layout, { ...rules, firstClick: 'any' }),
    origin: 'imported',
    seed: '',
    player,
    program,
    undated: startedAt ? undefined : true,
    practice,
  };
}

/** A stored replay, with whatever another copy of the game knows better. */
export function mended(stored: StoredGame, copy: ImportedReplay, isEarlyImport: boolean): ImportedReplay {
  const known = creditsOfStored(stored);
  const [better, other] = isEarlyImport ? [copy, known] : [known, copy];
  // An early import of this very file took the file's time for its date.
  const isDateMadeUp =
    isEarlyImport && (known.program === copy.program || known.startedAt === copy.fileTime.toISOString());
  const ruleOf = (name: RuleName): RuleValue | undefined =>
    [better, other]
      .map(({ rules = {} }) => valueIn(rules, name))
      .find(({ value }) => value !== defaultRules[name]);
  return {
    record: stored.game.record ?? copy.record,
    fileTime: new Date(stored.startedAt),
    startedAt: isDateMadeUp ? copy.startedAt : (better.startedAt ?? other.startedAt),
    player: better.player ?? other.player,
    program: known.program ?? copy.program,
    practice: better.practice ?? other.practice,
    rules: rulesFrom(ruleOf),
  };
}

/** A replay that just stops cannot be resumed, so it is abandoned. */
export function importedText(header: Header, { layout, moves, timeMs }: GameRecord, isOver: boolean): string {
  const ending = isOver ? '' : eventLine({ kind: 'abandon', timeMs });
  return headerLine(header) + layoutLine(layout) + moves.map(eventLine).join('') + ending;
}
