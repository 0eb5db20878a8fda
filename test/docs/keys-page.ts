import { boardKeys, dialogKeys, labelOf, mouseHelp, reviewKeys, statisticsKeys } from '../../src/tui/keys.js';

export const KEYS_PAGE = new URL('../../docs/keys.md', import.meta.url);

const rowsOf = (bindings) => bindings.map((binding) => [`\`${labelOf(binding)}\``, binding.help]);

function section(title, rows) {
  return `## ${title}\n\n| Key | Action |\n|---|---|\n${rows.map((row) => `| ${row.join(' | ')} |\n`).join('')}`;
}

export function keysPage() {
  return [
    '# Keys\n\n`npm run docs` writes this page from `src/tui/keys.ts`. On every screen, Ctrl-Z suspends and Ctrl-L redraws.\n',
    section('Board', [...rowsOf(boardKeys), ...mouseHelp]),
    section('Size dialog', rowsOf(dialogKeys)),
    section('Review', rowsOf(reviewKeys)),
    section('Statistics', rowsOf(statisticsKeys)),
  ].join('\n');
}
