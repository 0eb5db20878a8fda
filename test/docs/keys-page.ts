import { Keymap } from '../../src/tui/keys/keymap.js';
import {
  boardKeys,
  dialogKeys,
  mouseHelp,
  reviewKeys,
  statisticsKeys,
  terminalKeys,
} from '../../src/tui/keys/tables.js';

export const KEYS_PAGE = new URL('../../docs/keys.md', import.meta.url);

const rowsOf = (table) => Keymap.of(table).help.map(([keys, meaning]) => [`\`${keys}\``, meaning]);

function section(title, rows) {
  return `## ${title}\n\n| Key | Action |\n|---|---|\n${rows.map((row) => `| ${row.join(' | ')} |\n`).join('')}`;
}

export function keysPage() {
  return [
    '# Keys\n\n`npm run docs` writes this page from `src/tui/keys/tables.ts`.\n',
    section('Board', [...rowsOf(boardKeys), ...mouseHelp]),
    section('Size dialog', rowsOf(dialogKeys)),
    section('Review', rowsOf(reviewKeys)),
    section('Statistics', rowsOf(statisticsKeys)),
    section('Every screen', rowsOf(terminalKeys)),
  ].join('\n');
}
