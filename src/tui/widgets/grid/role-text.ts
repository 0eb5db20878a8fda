import type { CellView } from '../../../game/grid.js';
import type { Mark, Role } from '../../../wording/explanations/stage.js';
import type { Look } from '../../look/look.js';
/** A part in an explanation. */
export type CellRole = Omit<Mark, 'cells'>;

/** What a cell with that part has written on it. Where colour cannot tell roles apart, letters do. */
export function roleText({ role, digit: shown }: CellRole, view: CellView, look: Look): string {
  const digit = typeof view === 'number' ? String(shown ?? view) : '';
  const letter = role.slice(-1);
  const { safe } = look.glyphs;
  const { mine } = look.glyphs.cells;
  const texts: Partial<Record<Role, readonly [inColour: string, inLetters: string]>> = {
    area: [digit || ' ', `${digit}n`],
    broken: [digit, `${digit}!`],
    guess: ['?', '?'],
    safe: [safe, safe],
    mine: [mine, mine],
    'known-safe': [safe, 's'],
    'known-mine': [mine, mine],
    'taken-off': [mine, look.colours === 'palette' ? mine : ' '],
    'if-safe': [safe, 'S?'],
    'if-mine': [mine, 'M?'],
    'would-be-safe': [safe, `${safe}?`],
    'would-be-mine': [mine, `${mine}?`],
    'supposed-safe': [safe, 's?'],
    'supposed-mine': [mine, 'm?'],
  };
  const [inColour, inLetters] =
    texts[role] ?? (role.startsWith('number-') ? [digit, digit + letter] : [letter, letter]);
  return look.needsLetters ? inLetters : inColour;
}
