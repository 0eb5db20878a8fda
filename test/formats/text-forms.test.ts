import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readContents } from '../../src/formats/table.js';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { hasSamples, sampleJson } from '../support/samples.js';
import { textForms } from '../support/text-forms.js';

/** A `/` ends a line. */
const contentsOf = (text) => readContents(Buffer.from(`${text.replaceAll('/', '\n')}\n`), 'board.txt');
const read = (text) => contentsOf(text).map((board) => writeTextBoard(board).trim().replaceAll('\n', '/'));

test.each([
  ['0 1 0 0/0 0 0 0/0 0 0 1', '.*../..../...*'],
  ['0 1 0 0/0 0 0 0', '.*../....'],
  ['0 1 0/1 0 0', '.*./*..'],
  ['10/01/00/00', '*./.*/../..'],
  ['3 2/0 1/0 0/0 0', '.*/../..'],
  ['Row,1,2,3/1,*,.,./2,.,.,.', '*../...'],
  ['💣 Board 1-1/*../...', '*../...'],
  ['A B C/0 0 0/1 1 0', '.../**.'],
  ['1 2 3/0 0 0/1 1 0', '.../**.'],
  ['  A B C/1 * . .', '*..'],
  ['* * */* S */* * *', '***/*S*/***'],
  ['#1/*../...//#2/2 2/*./..', '*../...', '*./..'],
  ['Easy/===/*../...', '*../...'],
  ['===/Easy/===//*../...', '*../...'],
  ['x./.x//   /111/1*1', '*./.*', '.../.../.*.'],
  ['*** Easy ***/x,.,./.,.,.', '*../...'],
  ['0 1', '.*'],
  ['11/*1/  ', '../*.'],
  ['0 1 0', '.*.'],
  ['0 1 2 3/. * . ./. . . ./. . . *', '.*../..../...*'],
  ['1 . * . ./2 . . . ./3 . . . *', '.*../..../...*'],
  ['  A B C/a . * ./b . . .', '.*./...'],
  ['  1 2 3/1 * . .', '*..'],
  ['   1 2/ +----/1| * ./2| . .', '*./..'],
  ['1234567890/*.........', '*.........'],
  ['1*1 1*1/111 111', '.*...*./.......'],
  ['111 111/1*1 1*1/1221111/ 1*1   ', '......./.*...*./......./..*....'],
  ['1*1/111/   /111/1*1', '.*./.../.../.../.*.'],
  ['*1/11/ /1*1/111', '*./..', '.*./...'],
  ['*1/11 /', '*./..'],
  ['1 * 2 * 1', '.*.*.'],
  ['2 3 2/* * */2 3 2', '.../***/...'],
  ['2 2/* */. ./1 1/* .', '../**/../../*.'],
  ['*.. .*./... ...', '*...*./......'],
  ['*000/000S', '*.../...S'],
  ['3 4/.*../..../...*/2 3/*../.../0 0', '.*../..../...*', '*../...'],
  ['Field #1:/*100/1100//Field #2:/1*', '*.../....', '.*'],
  ['3 4 2/.*../..../...*', '.*../..../...*'],
  ['3 3 1/*../.../...', '*../.../...'],
  ['2 2 1//*./..', '*./..'],
  ['.x../..../S..X', '.*../..../S..*'],
  ['xxx./....', '***./....'],
  ['xxxx/....', '****/....'],
  ['xxx.', '***.'],
  ['   / * /   ', '.../.*./...'],
  ['2 4/ */*', '.*../*...'],
  ['2 5/  1*1/  111', '...*./.....'],
  ['2 3/  1*1/  111', '.*./...'],
  ['+---+/| * |/|   |/+---+', '.*./...'],
  ['"1*1 1*1",/"111 111"', '.*...*./.......'],
  ['| * | . |/|---|---|/| . | . |', '*./..'],
  ['* | ./:-:|:-:/. | S', '*./.S'],
  ['| | |/|-|-|/| \\* | . |/| . | `*` |', '*./.*'],
  ['| | A | B |/|-|-|-|/| **1** | * | . |/| **2** | . | . |', '*./..'],
  ['| | 1 | 2 |/|-|-|-|/| 1 |   |   |/| 2 | * |   |', '../*.'],
  ['| * |   |/|---|---|/|   |   |', '*./..'],
])('%j is read', (text, ...boards) => {
  expect(read(text)).toEqual(boards);
});

test.each([
  ['01../01../12../....', 'this is a position'],
  ['####/01##/01##', 'the line 4x3xMINES'],
  ['xxx/1xx', 'the line 3x2xMINES'],
  ['? ? ?/? ? ?/1 * 1/1 1 1', 'the line 3x4xMINES'],
  ['_ _ _/1 1 1/0 0 0', 'the line 3x3xMINES'],
  ['xxx/1*1/111/   ', 'the line 3x4xMINES'],
  ['Help!/# # #/1 2 1', 'Line 2: this is a position'],
  ['HHF/112', 'the line 3x2xMINES'],
  ['*2./...', 'Line 1, column 2: "2" does not agree with the mines around it, which number 1.'],
  ['* 0 ./. . .', 'Line 1, column 3: "0" does not agree'],
  ['2 . * ./1 . . ./0 . . .', '"2" does not agree'],
  ['*1 /1  ', 'Line 2, column 2: " " does not agree'],
  ['2 2/* */2 2', "the board's size or its first row"],
  ['  1*1/  111', 'may be cells or a margin'],
  [' */*  *', 'Line 2 has 4 cells, counting spaces, but the first row has 2.'],
  ['|   |   |/|---|---|/| * |   |', "the table's header or a row of safe cells"],
  ['| * |   | . |/| . |   | . |', 'an empty cell'],
  ['3 4 3/.*../..../...*', 'Line 1 says 3 mines, but the board has 2.'],
  ['1 2/*./2 3/*../0 0', 'this row has 2 cells'],
  ['*./../---/.*/..', '"-" is not a cell'],
  ['NaN,1,0,0/0,0,0,1', 'Line 1, column 1: "N" is not a cell'],
  ['*;.;#REF!/.;.;*', 'Line 1, column 5: "#" is not a cell'],
  ['-1 1 0/1 1 0', 'Line 1, column 1: "-" is not a cell'],
  ['0 1 -1/0 1 1/0 0 0', 'Line 1, column 5: "-" is not a cell'],
  ['-1 -1 -1/0 0 0', 'Line 1, column 1: "-" is not a cell'],
  ['💣 1 0/1 1 0', 'Line 1, column 1: the character U+1F4A3 is not a cell'],
  ['💣💣💣/*../...', 'Line 1, column 1: the character U+1F4A3 is not a cell'],
  ['💣💣💣/.../...', 'Line 1, column 1: the character U+1F4A3 is not a cell'],
  ['OOO./..../...*', 'Line 1, column 1: "O" is not a cell'],
  ['MMMM/..../....', '"M" is not a cell'],
  ['* * *//*./..', 'no safe cell'],
  ['2 3/*../.../2 2', 'Line 4 gives a size, but no board follows it.'],
  ['1 3/___//2 2/*./..', 'Line 1 gives a size, but no board follows it.'],
  ['3 3/Easy/*../...', 'Line 1 says 3 rows'],
  ['*1z0//*./..', 'Line 1, column 3: "z" is not a cell'],
  ['NaN 1 0 0/0 0 0 1', 'Line 1, column 1: "N" is not a cell'],
  ['---/1*1/111', 'Line 1, column 1: "-" is not a cell'],
  ['xxx/*../...', 'Line 1, column 1: "x" is not a cell'],
  ['o-o/---', 'Also read: "x..S"'],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['4x3x2/01../01../12..', 3, 4],
  ['3x4x1/? ? ?/? ? ?/1 * 1/1 1 1', 4, 3],
  ['3x3x1/_ _ _/1 1 1/0 0 0', 3, 3],
])('%j, with the line that the message asks for, is a position', (text, height, width) => {
  expect(contentsOf(text)).toMatchObject([{ kind: 'position', position: { height, width } }]);
});

test.each([...'?_#xXHF-~o@■□', '🟦', '⬜️', '-1'])('a first row of %s is never dropped', (sign) => {
  for (const rows of ['*../...', '1*1/111', '111/000', '* */   ']) {
    expect(() => read(`${sign.repeat(3)}/${rows}`), rows).toThrow(/^Line 1\b/);
    expect(() => read(`Title/${sign} ${sign} ${sign}/${rows}`), rows).toThrow(/^Line [23]\b/);
  }
});

test('a kata may have more lines than a board has rows', () => {
  expect(read(`${'2 3/*../.../'.repeat(600)}0 0`)).toHaveLength(600);
});

describe.each(Object.entries(textForms))('any board written %s', (name, write) => {
  const anyRows = fc
    .tuple(fc.integer({ min: 2, max: 13 }), fc.integer({ min: 2, max: 13 }), fc.integer({ min: 2, max: 12 }))
    .chain(([height, width, rarity]) => {
      const glyph = fc.nat(rarity).map((roll) => (roll === 1 ? '*' : '.'));
      const row = fc.array(glyph, { minLength: width, maxLength: width }).map((cells) => cells.join(''));
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .filter((rows) => rows.join('').includes('*') && rows.join('').includes('.'));

  test('reads back', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const lines = write(rows);
        const mayBeMargin = name === 'with numbers and blanks' && hasOnlyMargins(lines);
        const mayBeSize = lines.length === 3 && lines[0] === '2 2' && lines[1] === '* *';
        if (mayBeMargin || mayBeSize) expect(() => read(lines.join('/'))).toThrow(' may be ');
        else expect(read(lines.join('/'))).toEqual([rows.join('/')]);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
    );
  });
});

function hasOnlyMargins(lines) {
  const outlines = new Set(lines.map((line) => line.replace(/\S/g, '#')));
  return outlines.size === 1 && /^ *#+ *$/.test([...outlines][0]) && lines[0].includes(' ');
}

test.skipIf(!hasSamples)("Exercism's boards and their answers give the same mines", () => {
  const cases = sampleJson('neighbour-counts.json').cases;
  const playable = cases.filter(({ input }) => /\*.* | .*\*/.test(input.minefield.join('')));
  expect(playable).toHaveLength(8);
  for (const { input, expected } of playable) {
    const rows = input.minefield.join('/');
    expect(read(rows)).toEqual([rows.replaceAll(' ', '.')]);
    expect(read(expected.join('/'))).toEqual(read(rows));
  }
});
