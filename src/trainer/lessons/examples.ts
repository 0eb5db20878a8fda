import type { Technique } from '../../solver/explain/techniques.js';

/**
 * Each technique in its plainest form, with little else on the board. A digit is open, `.` is covered and
 * safe, and `*` is a mine, which gets a flag if an easier technique proves it.
 */
// biome-ignore format: a row a line, so that they read as boards.
export const exampleBoards: Readonly<Record<Technique, readonly string[]>> = {
  'all-mines': [
    '.*.*.',
    '*..*.',
    '1112*',
    '00011',
    '00000',
  ],
  'all-found': [
    '....*',
    '**..*',
    '.*211',
    '11100',
    '00000',
  ],
  '1-1': [
    '.*..*',
    '*..*.',
    '11111',
    '00000',
  ],
  '1-2': [
    '..*...',
    '.*....',
    '**.*..',
    '.3212*',
    '*1001.',
  ],
  '1-2-1': [
    '...*..',
    '*.*...',
    '1212.*',
    '0001*.',
  ],
  '1-2-2-1': [
    '*..*',
    '.**.',
    '1221',
    '0000',
  ],
  hole: [
    '...*.*',
    '......',
    '..*1.*',
    '..2111',
    '.*1000',
  ],
  triangle: [
    '*..*..',
    '.*2.*.',
    '11111.',
    '0001..',
    '0001**',
  ],
  'three-numbers': [
    '......',
    '**....',
    '..**.*',
    '.2223.',
    '*1001*',
  ],
  chain: [
    '01**.*',
    '01.23.',
    '01111*',
    '01*22.',
    '01.*..',
  ],
  count: [
    '.1000',
    '*1000',
    '22100',
    '.*200',
    '.*200',
  ],
};
