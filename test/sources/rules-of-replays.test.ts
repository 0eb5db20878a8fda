import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readGame } from '../../src/formats/table.js';
import { foldersFor } from '../../src/storage/folders.js';
import { buildEvf3, buildEvf4, buildMvf, buildRmv } from '../support/binary-files.js';
import { BEGUN, fileText, LOST, SETTINGS, store } from '../support/game-files.js';
import { runHere, runJsonHere } from '../support/in-process.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { wonReplay } from '../support/won-replay.js';

const WIN = { rows: ['..*..'], events: ['0 lc 1 1', '0 lr 1 1', '1000 lc 1 5', '1000 lr 1 5'] };
const ORDINARY = { practice: false, noGuess: false, guesses: 'normal' };
const PRACTICE = { ...ORDINARY, practice: true };
const NO_GUESS = { ...ORDINARY, noGuess: true };
const FORGIVING = { ...ORDINARY, guesses: 'forgiving' };

const rawvf = (mode) => writeRawvf(readGame(wonReplay(1000), '').record).replace('classic', mode);

function evfSummed(summary) {
  const bytes = buildEvf4(WIN);
  bytes[1] = summary;
  return bytes;
}

async function statsAfterImporting(path) {
  const home = scratchFolder();
  await runHere(['import', path], { home });
  const [stats] = await runJsonHere(['stats', '--json'], { home });
  return { ...stats, home };
}

const exported = async (home) => (await runHere(['export', '--format', 'rawvf'], { home })).stdout;

test.each([
  ['RAWVF classic', rawvf('Classic'), ORDINARY, 'classic'],
  ['RAWVF upk', rawvf('UPK'), PRACTICE, 'upk'],
  ['RAWVF hinted', rawvf('Cheat (hinted)'), PRACTICE, 'Cheat (hinted)'],
  ['RAWVF ng', rawvf('ng'), NO_GUESS, 'ng'],
  ['RAWVF Classic NG', rawvf('Classic NG'), NO_GUESS, 'ng'],
  ['RAWVF lucky', rawvf('lucky'), FORGIVING, 'lucky'],
  ['EVF 1', buildEvf3({ ...WIN, mode: 1 }), PRACTICE, 'upk'],
  ['EVF 5', buildEvf4({ ...WIN, mode: 5 }), NO_GUESS, 'ng'],
  ['EVF 10', buildEvf4({ ...WIN, mode: 10 }), FORGIVING, 'lucky'],
  ['a fair EVF win', evfSummed(0xa0), ORDINARY, 'classic'],
  ['an EVF win without its fair bit', evfSummed(0x80), PRACTICE, 'Cheat (hinted)'],
  ['RMV 1', buildRmv({ ...WIN, version: 2, mode: 1 }), PRACTICE, 'upk'],
  ['MVF 3', buildMvf({ ...WIN, version: 7, mode: 3 }), PRACTICE, 'upk'],
])('%s keeps its rules through an import and an export', async (_, contents, facts, mode) => {
  const { games, importedRecords, home } = await statsAfterImporting(scratchFile('replay', contents));
  expect(games).toMatchObject([{ ...facts, outcome: 'won', ranked: false }]);
  expect(importedRecords).toHaveLength(facts.practice ? 0 : 1);
  expect(await exported(home)).toContain(`\nMode: ${mode}\n`);
});

test.each([
  ['with an undo', [...BEGUN, { t: 2500, do: 'undo' }, LOST.at(-1)], {}, 'Cheat (hinted)', PRACTICE],
  ['that was taken over', LOST, { origin: 'takeover' }, 'upk', PRACTICE],
  [
    'with quick numbers',
    LOST,
    { settings: { ...SETTINGS, quickNumbers: true } },
    'assisted',
    { quickNumbers: true },
  ],
  [
    'with several rules',
    LOST,
    { origin: 'retry', settings: { ...SETTINGS, noGuess: true, grade: 'hard', guesses: 'strict' } },
    'upk',
    { practice: true, noGuess: true, grade: 'hard', guesses: 'strict' },
  ],
])('the export of a game %s passes for no more than that', async (_, lines, header, mode, facts) => {
  const home = scratchFolder();
  store(foldersFor(home).finished, 'game', fileText(lines, header));
  const text = await exported(home);
  expect(text).toContain(`\nMode: ${mode}\n`);
  expect((await statsAfterImporting(scratchFile('replay', text))).games).toMatchObject([facts]);
});

test.runIf(hasSamples)('a real replay of a known board sets no record', async () => {
  const stats = await statsAfterImporting(samplePath('games/freesweeper_nested_opening.rawvf'));
  expect(stats).toMatchObject({ games: [{ practice: true }], importedRecords: [] });
});
