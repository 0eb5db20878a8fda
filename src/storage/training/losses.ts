import * as v from 'valibot';
import { ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import type { GameSummary } from '../history/summary.js';
import { FORMATS } from '../schema.js';
import { LineLog } from './line-log.js';

export const lossCauses = [
  'hunt',
  'needed-guess',
  'poor-guess',
  'needless-guess',
  'misread-pattern',
  'slip',
] as const;
export type LossCause = (typeof lossCauses)[number];

/** As much of a lost game's summary as tells it apart: after an undo it can be lost again, another way. */
export type LostGame = Pick<GameSummary, 'id' | 'timeMs' | 'clicks'>;

/** By `lossKey`. */
export type KnownLosses = Map<string, LossCause>;

const entrySchema = v.object({
  format: v.literal(FORMATS.losses),
  game: v.string(),
  cause: v.picklist(lossCauses),
});
type Entry = Omit<v.InferOutput<typeof entrySchema>, 'format'>;

export function lossKey({ id, timeMs, clicks }: LostGame): string {
  return `${id} ${timeMs} ${clicks}`;
}

/** It is a cache: whatever cannot be read is worked out again. */
export function loadLosses(folders: Folders): KnownLosses {
  const { entries } = logIn(folders).read();
  return new Map(entries.map(({ game, cause }) => [game, cause]));
}

export function saveLoss(folders: Folders, game: LostGame, cause: LossCause): void {
  // Without its cache, the work is only done again.
  reporting(folders.lossesFile, ignore, () => logIn(folders).append({ game: lossKey(game), cause }));
}

function logIn({ lossesFile }: Folders): LineLog<Entry> {
  return new LineLog<Entry>(lossesFile, 'losses', entrySchema);
}
