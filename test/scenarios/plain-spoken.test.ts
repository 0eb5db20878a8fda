import { expect, test } from 'vitest';
import { run } from '../support/binary.js';
import { sampleBoard } from '../support/brief-sample.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';

function transcript(rows, lines, ...options) {
  const board = scratchFile('board.txt', rows.join('\n'));
  return run(['--board', board, ...options], { input: `${lines.join('\n')}\n` }).stdout;
}

/** What is said in answer to the last line, with the grid left out. */
function answerTo(rows, ...lines) {
  const answers = transcript(rows, lines, '--no-grid').split(/(?:Your move|column number): .*\n/);
  return answers[lines.length].trimEnd();
}

test("the brief's sample game is played by words alone", () => {
  const lines = ['10 10', 'row 2', 'around 2 5', 'flag 1 4', '1 5', '1 8'];
  expect(transcript(sampleBoard(), lines, '--no-grid')).toBe(
    `10 mines left. 90 safe cells to open. The board has 10 rows and 10 columns.
To hear the board, type row 2, around 2 3 or next. Type help for more.
Pick a spot to check for a mine.
First enter the row number then the column number: 10 10
Opened 88 cells, within rows 2 to 10 and columns 1 to 10.
Your move: row 2
Row 2: columns 1 and 2 are covered; column 3 is a 4; columns 4 to 10 are each a 2.
Your move: around 2 5
Row 2, column 5 is a 2. It touches 3 covered cells and 0 flags.
In row 1, columns 4 to 6 are covered.
In row 2, column 4 is a 2; column 6 is a 2.
In row 3, columns 4 to 6 are blank.
Your move: flag 1 4
Flagged row 1, column 4. 9 mines left.
Your move: 1 5
Row 1, column 5 is a 2.
Your move: 1 8
Row 1, column 8 is a 2.
You Win!
`,
  );
});

test('with the grid, the sentence comes between the move and the printout', () => {
  expect(transcript(['*.*', '...'], ['1 2', '1 1'])).toMatch(
    /: 1 2\nRow 1, column 2 is a 2\.\nThere are a total.*: 1 1\nRow 1, column 1 is a mine\.\nGameOver!\nThere are/s,
  );
});

const TWO_MINES = ['*..', '...', '..*'];

test.each([
  [
    ['1 3'],
    'Opened 4 cells. Row 1, column 2 is a 1. Row 1, column 3 is blank. Row 2, column 2 is a 2. Row 2, column 3 is a 1.',
  ],
  [['1 3', 'f 1 1', '1 2'], 'Row 2, column 1 is a 1.'],
  [['1 3', 'f 2 1', '1 2'], 'Row 1, column 1 is a mine.\nGameOver!'],
  [['1 3', 'f 1 1', '1 2', '1 2'], 'That cell is already open.'],
  [['1 3', '2 2'], 'That 2 needs 2 flags beside it. Then it opens the rest.'],
  [['1 3', 'f 1 3'], 'That cell is already open.'],
  [['f 1 1', '1 1'], 'That cell is flagged. Remove the flag to open it.'],
  [['f 1 1', 'f 1 1'], 'Unflagged row 1, column 1. 2 mines left.'],
  [['f 1 1', 'f 1 2', 'f 1 3'], 'Flagged row 1, column 3. 1 more flag than mines.'],
  [['1 3', '2 2', 'undo'], 'Took back the move at row 1, column 3. Covered 4 cells again.'],
  [['1 3', '1 1', 'undo'], 'Took back the move at row 1, column 1. Row 1, column 1 is covered.'],
  [['1 3', 'f 3 3', 'column 3'], 'Column 3: row 1 is blank; row 2 is a 1; row 3 is a flag.'],
  [['1 3', 'next', 'next'], expect.stringMatching(/^Row 2, column 3 is a 1\. It touches 2 covered cells/)],
  [['next'], 'No number touches a cell that is still to be opened or flagged.'],
  [['1 3', 'f 1 1', 'status'], expect.stringMatching(/^1 mine left\. 3 safe cells to open\. .* played\.$/)],
  [['1 3', 'odds'], 'Certainly safe: row 3, column 1.'],
  [['1 2', 'odds'], expect.stringMatching(/^Safest guess, with a risk of [\d.]+%: row /)],
  [['show 1 1'], expect.stringContaining(' 3  .  .  .')],
  [['row 4'], 'Row 4 is off the board: rows run from 1 to 3.'],
  [['row 2 3'], expect.stringContaining('Give one number, such as row 2.')],
  [['help'], expect.stringMatching(/^Open every cell that hides no mine.*around 2 3/s)],
  [['glossary'], expect.stringContaining('3BV: ')],
])('%j is answered in words', (lines, answer) => {
  expect(answerTo(TWO_MINES, ...lines)).toEqual(answer);
});

test('reading the board gives no mine away', () => {
  const questions = ['row 1', 'column 2', 'around 2 2', 'status'];
  expect(transcript(['*..', '...'], questions)).toBe(transcript(['...', '.*.'], questions));
});

test('Expert fits 80 columns on a terminal, and a pipe keeps the usual printout', async () => {
  const player = await launch({ args: ['--level', 'expert'], env: { TERM: 'dumb' }, rows: 50 });
  player.type('flag 16 30\r');
  await player.reads(/\. F Pick a spot/);
  expect(player.text).toContain(`${' '.repeat(20)}${' 1'.repeat(10)}${' 2'.repeat(10)} 3
  ${' 1 2 3 4 5 6 7 8 9 0'.repeat(3)}
 1${' .'.repeat(30)}\n`);
  expect(player.text).toContain(`\n16${' .'.repeat(29)} F\nPick`);
  expect(run(['--level', 'expert']).stdout).toContain(`\n16${'  .'.repeat(30)}\nPick`);
});

test('a drill can be heard too', () => {
  const { stdout } = run(['train', '--no-grid', '--seed', 'heard'], { input: 'row 1\nquit\n' });
  expect(stdout).toMatch(/near (row \d+, column \d+)\.\n\1 is .*Your answer: row 1\nRow 1: column/is);
  expect(stdout).not.toContain('.  .');
});
