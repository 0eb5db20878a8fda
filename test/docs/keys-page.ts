import { Keymap } from '../../src/tui/keys/keymap.js';
import { rebindableTables } from '../../src/tui/keys/keymaps.js';
import { boardKeys, exerciseMeanings, mouseHelp, terminalKeys } from '../../src/tui/keys/tables.js';

export const KEYS_PAGE = new URL('../../docs/reference/keys.md', import.meta.url);

const TITLES = {
  board: 'Board',
  dialog: 'Size dialog and settings',
  review: 'Review',
  statistics: 'Statistics',
  trainer: 'Trainer',
};
const INTRODUCTION = `# Keys

The size dialog is a form, with letters of its own. A key that is held down never counts as a second press. Begin and Ins are the keypad's 5 and 0 without Num Lock.
\`npm run docs\` writes this page from \`src/tui/keys/tables.ts\`.
`;
const REBINDING = `## Your own keys

Add \`keys\` to [\`preferences.json\`](files.md#preferences), with a screen and a name from the tables above:

\`\`\`json
{ "format": 1, "keys": { "board": { "flag": ["z", "Ctrl-F"], "undo": "Ctrl-U" } } }
\`\`\`

Your keys replace that action's usual ones, and the footer and help follow. A key is a character, or is written as in the
tables: \`Space\`, \`PgUp\`, \`Shift+Tab\`, \`Ctrl-F\`, \`Alt+x\`, \`F5\`. It is taken from any action that had it, though
\`open\`, \`flag\`, \`start\`, \`back\`, \`help\` and \`quit\` must keep one. A binding that cannot be used is named at the start and ignored.
`;

const code = (text) => `\`${text}\``;
const table = (heading, rows) =>
  [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
const helpIn = (keymap) => keymap.help.map(([keys, meaning]) => [code(keys), meaning]);
const helpOf = (groups) => helpIn(Keymap.of(groups));

function screenSection([name, groups]) {
  const rows = helpOf(groups).map((row, index) => [
    ...row,
    Object.keys(groups[index].keys).map(code).join(', '),
  ]);
  return `## ${TITLES[name]}\n\n${table(['Key', 'Action', `Name in ${code(name)}`], rows)}`;
}

export function keysPage() {
  return [
    INTRODUCTION,
    ...Object.entries(rebindableTables).map(screenSection),
    `## Lessons and drills\n\nThese follow the board's keys.\n\n${table(['Key', 'Action'], helpIn(Keymap.of(boardKeys).narrowedTo(exerciseMeanings)))}`,
    `## Every screen\n\n${table(['Key', 'Action'], helpOf(terminalKeys))}`,
    `## Mouse\n\n${table(['Gesture', 'Action'], mouseHelp)}`,
    REBINDING,
  ].join('\n');
}
