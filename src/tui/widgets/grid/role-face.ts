import type { CellView } from '../../../game/grid.js';
import type { Role } from '../../../wording/explanations/stage.js';
import type { Look } from '../../look/look.js';
import type { Face } from './tile-painter.js';

/** How a cell with a part in an explanation looks, on the board and as a chip. A flag stays in view. */
export function roleFace(role: Role, view: CellView, look: Look): Face {
  const isProvedFlag = view === 'flag' && (role === 'safe' || role === 'mine');
  return {
    text: isProvedFlag ? look.glyphs.cells.flag : roleText(role, view, look),
    style: look.theme.roles[role],
  };
}

function roleText(role: Role, view: CellView, { glyphs, needsLetters }: Look): string {
  const digit = typeof view === 'number' ? String(view) : '';
  const letter = role.slice(-1);
  switch (role) {
    case 'number-a':
    case 'number-b':
    case 'number-c':
    case 'number-d':
      return needsLetters ? digit + letter : digit;
    case 'group-x':
    case 'group-y':
    case 'group-z':
      return needsLetters ? letter : '?';
    case 'area':
      return needsLetters ? `${digit}n` : digit || ' ';
    case 'known-mine':
      return glyphs.cells.flag;
    case 'known-safe':
      return needsLetters ? 's' : glyphs.safe;
    case 'supposed-mine':
      return `${glyphs.cells.mine}?`;
    case 'supposed-safe':
      return `${glyphs.safe}?`;
    case 'safe':
      return glyphs.safe;
    case 'mine':
      return glyphs.cells.mine;
    case 'guess':
      return '?';
  }
}
