// The ways in which people write a board down. Each takes rows of `*` and `.`, and gives lines.

const spaced = (row, separator = ' ') => [...row].join(separator);
const tableRow = (cells) => `| ${[...cells].join(' | ')} |`;
const tableRule = (columns) => `|${'---|'.repeat(columns)}`;
const bits = (row) => row.replaceAll('*', '1').replaceAll('.', '0');
const sizeOf = (rows) => `${rows.length} ${rows[0].length}`;
const numbersFrom = (first, length) => Array.from({ length }, (_, index) => first + index);

function numbered(rows) {
  const minesAround = (row, col) =>
    [row - 1, row, row + 1].flatMap((r) => [col - 1, col, col + 1].filter((c) => rows[r]?.[c] === '*'))
      .length;
  return rows.map((text, row) => text.replace(/\./g, (_, col) => minesAround(row, col)));
}

export const textForms = {
  'as a kata': (rows) => [sizeOf(rows), ...rows, '0 0'],
  'under its size and mines': (rows) => [`${sizeOf(rows)} ${rows.join('').split('*').length - 1}`, ...rows],
  'with x for mines': (rows) => rows.map((row) => row.replaceAll('*', 'x')),
  'with spaces for safe cells': (rows) => rows.map((row) => row.replaceAll('.', ' ')),
  'with zeros for safe cells': (rows) => rows.map((row) => row.replaceAll('.', '0')),
  'with numbers': numbered,
  'with numbers, spaced out': (rows) => numbered(rows).map((row) => spaced(row)),
  'with numbers and blanks': (rows) => numbered(rows).map((row) => row.replaceAll('0', ' ')),
  'in ones and zeros': (rows) => rows.map(bits),
  'in ones and zeros, spaced out': (rows) => rows.map((row) => spaced(bits(row))),
  'under column numbers': (rows) => [
    numbersFrom(0, rows[0].length).join(' '),
    ...rows.map((row) => spaced(row)),
  ],
  'beside row numbers': (rows) => rows.map((row, index) => `${index + 1} ${row}`),
  'in a spreadsheet with both': (rows) => [
    `,${numbersFrom(1, rows[0].length)}`,
    ...rows.map((row, index) => `${index + 1},${spaced(row, ',')}`),
  ],
  'as a table': ([first, ...rest]) => [tableRow(first), tableRule(first.length), ...rest.map(tableRow)],
  'as a numbered table with blanks': (rows) => [
    tableRow([' ', ...numbersFrom(1, rows[0].length)]),
    tableRule(rows[0].length + 1),
    ...rows.map((row, index) => tableRow([index + 1, ...row.replaceAll('.', ' ')])),
  ],
};
