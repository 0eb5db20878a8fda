import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportGame } from '../../src/cli/export.js';
import { writeGameId } from '../../src/formats/game-id.js';
import { readContents } from '../../src/formats/table.js';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { foldersFor } from '../../src/storage/folders.js';
import { run, runJson } from '../support/binary.js';
import { cell, dealtGame, layoutFrom, play } from '../support/boards.js';
import { hasSamples, sampleJson } from '../support/samples.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const read = (text) => readContents(Buffer.from(text), 'file').map(writeTextBoard);
const drawn = (rows) => `${rows.replaceAll('/', '\n')}\n`;

// Mines itself shows these boards for the masked IDs.
const ID = '6x2:5,1,mddd';
const BOARD = drawn('*...../...*.S');
const LINK = 'https://llamasweeper.com/#/game/board-editor?b=62&m=g10';
const LINKED_BOARD = BOARD.replace('S', '.');

test.each([
  [ID, '*...../...*.S'],
  ['4x4:1,1,m23e2', '****/*S**/****/**.*'],
  [
    '7x11:m5a1ef6742ecf75c71258',
    '.*....*/**..*../...*.../...*.../**...**/*....../.....*./*.*..*./.**...*/......./.*.....',
  ],
])('%s is written and read', (id, rows) => {
  const [board] = readContents(Buffer.from(drawn(rows)), 'file');
  expect(writeGameId(board)).toBe(id);
  expect(read(id)).toEqual([drawn(rows)]);
});

test('any board reads back from its ID', () => {
  const side = fc.integer({ min: 2, max: 40 });
  fc.assert(
    fc.property(side, side, fc.string(), (height, width, seed) => {
      const mines = Math.ceil((height * width) / 4);
      const { layout } = play(dealtGame({ height, width, mines }, seed), `reveal ${height} 1`);
      const board = { layout, start: cell(height, 1) };
      expect(read(writeGameId(board))).toEqual([writeTextBoard(board)]);
    }),
  );
});

test.each([[undefined], [cell(1, 1)], [cell(3, 1)]])('the start %j is left out', (start) => {
  expect(writeGameId({ layout: layoutFrom(['*.....', '...*..']), start })).toBe('6x2:mddd');
});

test.each([
  ['plain', '6x2:5,1,u804', [BOARD]],
  ['plain, with no letter', '6x2:5,1,804', [BOARD]],
  ['in capitals', ID.toUpperCase(), [BOARD]],
  ['with settings', '6x2n2a:5,1,mddd', [BOARD]],
  ['square', '2:8', ['*.\n..\n']],
  ['in a message', `Try this at 12:30:\r\n"${ID}".\r\n`, [BOARD]],
  ['in the address of the web version', 'https://example.org/mines.html#6x2%3A5%2C1%2Cmddd', [BOARD]],
  ['saved', 'SAVEFILE:5:Simon\nGAME    :5:Mines\nCPARAMS :5:6x2n2\nDESC    :8:5,1,mddd\n', [BOARD]],
  ['a link', LINK, [LINKED_BOARD]],
  ['a bare query', 'b=62&m=G10', [LINKED_BOARD]],
  ['a query in another order, with clicks', '?c=1f&m=g10&b=62', [LINKED_BOARD]],
  ['a link from a web page', `<a href="${LINK.replace('&', '&amp;')}">`, [LINKED_BOARD]],
  ['a link in Markdown', `[board](${LINK})`, [LINKED_BOARD]],
  [
    'a link that another site forwards',
    `https://example.org/go?to=${encodeURIComponent(LINK)}`,
    [LINKED_BOARD],
  ],
  ['beside its seed', `Seed 6x2n2#12345\nID ${ID}\n`, [BOARD]],
  ['a drawn board under some other link', 'https://example.org/game/7\n1 0\n', ['*.\n']],
  ['a level', `b=1&m=g${'0'.repeat(16)}`, [`*........\n${'.........\n'.repeat(8)}`]],
  ['a size with an odd length', 'b=110&m=g0', [`*\n${'.\n'.repeat(9)}`]],
  ['several', `${ID}\n${LINK}\n`, [BOARD, LINKED_BOARD]],
  ['only as the title of a drawn board', `From ${LINK}\n*.\n`, ['*.\n']],
])('reads a one-line board: %s', (_, text, boards) => {
  expect(read(text)).toEqual(boards);
});

test.each([
  ['9x9n10#12345', 'is a random seed'],
  ['9x9:r10,u,1234', 'before the first click'],
  ['9x9n10#1\n9x9n10#2\n', 'is a random seed'],
  ['https://example.org/mines.html#9x9n10#12345', 'is a random seed'],
  ['https://example.org/mines.html#9x9n10%2312345', 'is a random seed'],
  ['https://example.org/mines.html#9%2312345', 'is a random seed'],
  ['https://example.org/mines.html#9x9%3Ar10%2Cu%2C1234', 'before the first click'],
  ['https://example.org/game/123#4', 'It is a link with no board in it'],
  ['Look: <https://llamasweeper.com/#/game/board-editor>\n', 'those of LlamaSweeper and PTTACG'],
  ['6x2:5,1,mdd', 'ends in 3 hex digits, but this has 2'],
  ['6x2:5,1,mddz', '"z" is not a hex digit'],
  ['6x2:0,0,mddd', 'starts at 0,0, which is on a mine'],
  ['6x2:1,5,mddd', 'off the board'],
  ['2x2:uf', 'no safe cell'],
  ['99999x99999:m0', 'each must be 1 to 1000'],
  [`${ID}\n6x2:5,1,md\n`, 'Line 2: A game ID of this size'],
  ['SAVEFILE:5:Simon\nGAME    :3:Net\n', 'no game of Mines'],
  [LINK.split('&')[0], 'put it in quotes'],
  ['b=62&m=g2', 'has 3 digits after "m=", but this has 2'],
  ['b=62&m=g2z', 'not "z"'],
  ['b=7&m=g10', 'gives no size'],
  ['b=99999999&m=0', 'each must be 1 to 1000'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.skipIf(!hasSamples)('IDs and links made by other programs give their boards', () => {
  const { tatham, llama } = sampleJson('replays-rmv-mvf/links.json');
  for (const { text, rows } of [...tatham, ...llama]) expect(read(text)).toEqual([drawn(rows.join('/'))]);
  for (const { text } of tatham.filter(({ text }) => text.includes(',m'))) {
    expect(writeGameId(readContents(Buffer.from(text), 'file')[0])).toBe(text);
  }
});

describe('on the command line', () => {
  test.each([
    [ID, BOARD],
    [LINK, LINKED_BOARD],
  ])('%s stands in place of a file', (name, board) => {
    expect(run(['export', name, '--format', 'text']).stdout).toBe(board);
    expect(runJson(['analyze', '--json', name])).toMatchObject([{ file: name, kind: 'board', mines: 2 }]);
    expect(run(['--board', name], { input: '2 4\n' }).stdout).toContain('GameOver!');
  });

  test('a missing file with a colon in its name is still a missing file', () => {
    expect(run(['analyze', '12:30.txt']).stderr).toBe('12:30.txt: No such file or directory.\n');
  });

  test('a link that cannot be read is not called a missing file', () => {
    const links = ['https://example.org/game/1', 'www.example.wang/Show.asp?Id=5', 'example.org/game/1'];
    const { status, stderr } = run(['analyze', ...links, 'https://example.org/#9x9n10%231', 'www.txt']);
    expect(status).toBe(1);
    expect(stderr.trimEnd().split('\n')).toEqual([
      ...links.map((link) => expect.stringContaining(`${link}: It is a link`)),
      expect.stringContaining('is a random seed'),
      'www.txt: No such file or directory.',
    ]);
  });

  test('export gives the ID of a game', async () => {
    const output = join(scratchFolder(), 'id');
    const exported = (origin) => {
      const settings = { height: 2, width: 6, mines: 2, firstClick: 'safe', noGuess: false };
      const lines = [
        { format: 1, startedAt: '2026-01-01T00:00:00.000Z', settings, origin, seed: '' },
        { do: 'layout', mines: 'gEA=' },
        { t: 0, do: 'reveal', row: 2, col: 6 },
      ];
      const file = scratchFile('game.jsonl', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
      return exportGame(file, { format: 'id', output }, foldersFor(scratchFolder()));
    };
    await exported('dealt');
    expect(readFileSync(output, 'utf8')).toBe(`${ID}\n`);
  });
});
