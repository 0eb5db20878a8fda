import type { Cell, Size } from '../../game/geometry.js';
import type { Keymaps } from '../keys/keymaps.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import { keyButton } from '../widgets/footer.js';
import type { MouseMode } from './board-mouse.js';

const NARROWEST_WITH_SWITCH = 40;

export interface CornerOptions {
  readonly look: Look;
  readonly mouse: MouseMode;
  readonly keys: Keymaps['board'];
}

/** What the left button does, and where the cursor is. */
export function titleCorner(board: Size, cursor: Cell, terminal: Size, options: CornerOptions): Span[] {
  const padded = (value: number, most: number): string => String(value + 1).padEnd(String(most).length);
  const place = { text: `Row ${padded(cursor.row, board.height)} Col ${padded(cursor.col, board.width)}` };
  return options.mouse.isOn && terminal.width >= NARROWEST_WITH_SWITCH
    ? [...switchButton(options), place]
    : [place];
}

function switchButton({ keys, mouse, look }: CornerOptions): Span[] {
  const [key, word] = keyButton(
    keys.labelOf('flag-switch'),
    mouse.leftFlags ? 'click flags' : 'click opens',
    look,
    () => {
      mouse.leftFlags = !mouse.leftFlags;
    },
  );
  return [key, mouse.leftFlags ? { ...word, style: look.theme.selected } : word, { text: '   ' }];
}
