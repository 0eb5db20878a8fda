import { expect, test } from 'vitest';
import { parseLine } from '../../src/plain/parse-line.js';
import { cell } from '../support/boards.js';

const parse = (line) => parseLine(line, { height: 4, width: 6 });

test.each([
  ['1 1', { verb: 'pick', cell: cell(1, 1) }],
  [' 4 ,\t6 ', { verb: 'pick', cell: cell(4, 6) }],
  ['FLAG 2 3', { verb: 'flag', cell: cell(2, 3) }],
  ['f 2,3', { verb: 'flag', cell: cell(2, 3) }],
  ['show 2 3', { verb: 'show', cell: cell(2, 3) }],
  ['2', { verb: 'row-only' }],
  ['Undo', { verb: 'undo' }],
  ['exit', { verb: 'quit' }],
  ['?', { verb: 'help' }],
])('%j is understood', (line, request) => {
  expect(parse(line)).toEqual(request);
});

test.each([
  ['', 'Enter a row and a column'],
  ['5 1', 'Row 5 is off the board'],
  ['-1 1', 'Row -1 is off the board'],
  ['1 7', 'Column 7 is off the board'],
  ['1.5 2', '"1.5" is not a whole number'],
  ['1e0 2', '"1e0" is not a whole number'],
  ['constructor', '"constructor" is not a whole number or a command'],
  ['undo 3', 'Type undo on its own'],
])('%j is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
