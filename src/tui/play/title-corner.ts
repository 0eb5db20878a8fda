import type { Size } from '../../game/geometry.js';
import type { Store } from '../../storage/store.js';
import type { Keymaps } from '../keys/keymaps.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import { keyButton } from '../widgets/buttons.js';
import type { MouseMode } from './board-mouse.js';
import type { PlayableBoard } from './playable-board.js';

const NARROWEST_WITH_SWITCH = 60;

export interface CornerOptions {
  readonly look: Look;
  readonly mouse: MouseMode;
  readonly store: Store;
  readonly keys: Keymaps['board'];
}

/** For a player who is clicking cells, what the left button does. Without colour to light the rulers, the cursor's place. */
export function titleCorner(board: PlayableBoard, terminal: Size, options: CornerOptions): Span[] {
  const { cursor, size } = board;
  const { mouse, store, look } = options;
  const padded = (value: number, most: number): string => String(value + 1).padEnd(String(most).length);
  const text = `   Row ${padded(cursor.row, size.height)} Col ${padded(cursor.col, size.width)}`;
  const place = look.colours === 'none' ? [{ text }] : [];
  const applies = mouse.isOn && (mouse.hasClicked || store.preferences.clickToFlag) && board.takesMoves;
  return applies && terminal.width >= NARROWEST_WITH_SWITCH
    ? [...switchButton(board, options), ...place]
    : place;
}

function switchButton(board: PlayableBoard, { keys, store, look }: CornerOptions): Span[] {
  const { clickToFlag } = store.preferences;
  const words = `Click to flag: ${clickToFlag ? 'on' : 'off'}`;
  const [key, word] = keyButton(keys.labelOf('flag-switch'), words, look, board.handlers['flag-switch']);
  return [key, clickToFlag ? { ...word, style: look.theme.selected } : word];
}
