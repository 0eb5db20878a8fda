import type { GameRecord } from '../game/moves.js';
import type { Rules } from '../game/rules.js';
import type { BoardSize, Settings } from '../game/settings.js';
import type { ThemeName, TileKind } from '../storage/preferences.js';
import type { TrainOptions } from '../trainer/sets/request.js';
import type { Plan } from './plans.js';

/** A game to watch. */
export interface Replay {
  readonly title: string;
  readonly record: GameRecord;
  /** Those of a game that was played here. */
  readonly settings?: Settings;
  /** It was played by one who knew the mines, so its moves are not judged. */
  readonly isPar?: boolean;
}

/** What the player came to do. */
export type Intent =
  /** A new board, once the player has been asked for any side that is not given. */
  | { readonly kind: 'new'; readonly size: Partial<BoardSize>; readonly seed?: string }
  | { readonly kind: 'plan'; readonly plan: Plan; readonly notice?: string }
  | { readonly kind: 'replay'; readonly replay: Replay }
  | ({ readonly kind: 'train' } & TrainOptions);

/** What the command line asks of a front end. */
export interface Launch {
  readonly intent: Intent;
  /** Those that options give, for this run. */
  readonly rules: Partial<Rules>;
  readonly plain: boolean;
  /** Whether plain mode prints the board after each move. */
  readonly grid: boolean;
  readonly ascii: boolean;
  readonly mouse: boolean;
  /** False turns motion off for this run, whatever the setting. */
  readonly motion: boolean;
  readonly theme?: ThemeName;
  readonly tiles?: TileKind;
}
