import { expect, test } from 'vitest';
import { readContents } from '../../src/formats/table.js';
import { writeTextBoard } from '../../src/formats/text-board.js';

const CLEAN = '*..S\n..*.\n....\n';
const read = (data) => readContents(Buffer.from(data), 'board.txt').map(writeTextBoard);
const separated = (separator) => CLEAN.replace(/(\S)(?=\S)/g, `$1${separator}`);

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['no final line end', CLEAN.trim()],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16 from Notepad', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['blank lines around', `\n \n${CLEAN}\n\n`],
  ['trailing spaces', CLEAN.replaceAll('\n', '  \n')],
  ['spaces', separated(' ')],
  ['tabs', separated('\t')],
  ['commas', separated(',')],
  ['semicolons', separated('; ')],
  ['quoted cells', separated(',').replace(/[*.S]/g, '"$&"')],
  ["a spreadsheet's empty row and column", `,,,,\n${separated(',').replaceAll('\n', ',\n')}`],
  ['a code fence', `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ['a small s', CLEAN.toLowerCase()],
  ['digits in safe cells', '*21S\n12*1\n0111\n'],
  ['a title', `My best board\n${CLEAN}`],
  ['a title as long as a row', `Easy\n${CLEAN}`],
  ['a title with stars, and a gap', `*** Board 1 ***\n\n${CLEAN}`],
  [
    'a title in another encoding',
    Buffer.concat([Buffer.from('Spielfeld f\xfcr J\xf6rg\n', 'latin1'), Buffer.from(CLEAN)]),
  ],
  ['an indent', CLEAN.replace(/^/gm, '    ')],
  ['a title with a bar', `Games | Easy\n${CLEAN}`],
  ['a size line', `3 4\n${CLEAN}`],
  ['a title and a size line', `Puzzle\n3,4\n${CLEAN}`],
])('reads a board with %s', (_, data) => {
  expect(read(data)).toEqual([CLEAN]);
});

test('a size line is told from a row of two digits', () => {
  expect(read('2 2\n* .\n. .\n')).toEqual(['*.\n..\n']);
  expect(read('1 1\n* 1\n1 1\n')).toEqual(['..\n*.\n..\n']);
});

test('blank lines separate boards, each with its own title', () => {
  expect(read(`First\n${CLEAN}\nSecond\n*.\n`)).toEqual([CLEAN, '*.\n']);
});

test.each([
  ['*...\n..\n', 'Line 2, column 3: this row has 2 cells, but the first row has 4.'],
  ['* .\n. . .\n', 'Line 2, column 5: this row has 3 cells'],
  ['*...\n..x.\n', 'Line 2, column 3: "x" is not a cell.'],
  ['*.x.\n....\n', 'Line 1, column 3: "x" is not a cell.'],
  ['*.x..\n....\n', 'Line 1, column 3: "x" is not a cell.'],
  ['*.\n.\x1b\n', 'Line 2, column 2: the character U+001B is not a cell.'],
  ['*,,.\n.,,.\n', 'Line 1, column 3: an empty cell.'],
  ['S*\n.S\n', 'Line 2, column 2: a second S.'],
  [`4 3\n${CLEAN}`, 'Line 1 says 4 rows and 3 columns, but the board has 3 and 4.'],
  ['**\n**\n', 'no safe cell'],
  ['\n\n', 'holds no board'],
  ['', 'The file is empty.'],
  [Buffer.from(CLEAN, 'utf16le'), 'or in UTF-16 with a byte-order mark'],
  [`*${'.'.repeat(1000)}`, '1001 columns; each must be 1 to 1000'],
  ['*.\n'.repeat(5000), 'at most 1000 rows'],
])('refuses bad board %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
