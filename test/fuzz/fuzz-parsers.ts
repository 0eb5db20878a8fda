// Feeds every parser damaged input. It exits with an error unless each gives a result or an InputError,
// and reads at least one damaged copy: a parser that refuses them all was not tested past its first check.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { reportOn } from '../../src/cli/reports/report.js';
import { writeGameId } from '../../src/formats/game-id.js';
import { writeMine } from '../../src/formats/mine.js';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { readContents } from '../../src/formats/recognise.js';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { InputError } from '../../src/game/input-error.js';
import { parseLine } from '../../src/plain/parse-line.js';
import { statisticsOf } from '../../src/statistics/statistics.js';
import { foldersFor } from '../../src/storage/folders.js';
import { parseGameFile } from '../../src/storage/games/game-file.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { summariseGame } from '../../src/storage/history/summary.js';
import { loadPreferences, savePreferences } from '../../src/storage/preferences.js';
import { Tokenizer } from '../../src/tui/terminal/tokenizer.js';
import {
  buildAvf,
  buildEarlyMvf,
  buildEvf3,
  buildEvf4,
  buildMbf,
  buildMvf,
  buildRmv,
  expertReplay,
  smallReplay,
} from '../support/binary-files.js';
import { dealtGame, play } from '../support/boards.js';
import { hasSamples, samplePath } from '../support/samples.js';
import { cleanUp, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { textForms } from '../support/text-forms.js';
import { mutationsOf } from './mutations.js';

const original = (name, data) => ({ name, bytes: Buffer.from(data) });
const filesIn = (folder) =>
  readdirSync(folder).map((name) => original(name, readFileSync(join(folder, name))));
const stored = (name, format = 1) =>
  fileURLToPath(new URL(`../storage/format-${format}/${name}`, import.meta.url));
const game = play(dealtGame({ mines: 18 }), 'reveal 5 5', 'flag 1 1', 'chord 4 4');
const folders = foldersFor(scratchFolder());

async function analyse({ name, bytes }) {
  const report = reportOn({ name, contents: readContents(bytes, name), sealed: false }, 0);
  const text = (await report.text()) + [...(await report.json())].join('');
  if (/\b(NaN|Infinity|undefined)\b/.test(text)) throw new Error(`Nonsense in the report: ${text}`);
}

const board = writeTextBoard({ layout: game.layout, start: { row: 4, col: 4 } });
const samples = hasSamples
  ? ['games', 'replays-rmv-mvf']
      .flatMap((folder) => filesIn(samplePath(folder)))
      .filter(({ bytes }) => bytes.length < 15_000)
  : [];
const replays = (extension) => samples.filter(({ name }) => name.endsWith(extension));
const evfReplays = (version) => replays('.evf').filter(({ bytes }) => bytes[0] === version);
const id = writeGameId({ layout: game.layout, start: { row: 4, col: 4 } });
const rawvf = writeRawvf(game.record);
const mbf = buildMbf(smallReplay.rows);

const targets = {
  'text boards': [
    [
      original('a.txt', board),
      original('b.csv', `Title\n10 10\n${board.replace(/\S/g, '$&,')}`),
      original('c.txt', Buffer.from(`\ufeff${board}`, 'utf16le')),
    ],
    analyse,
  ],
  'other forms of text board': [
    Object.entries(textForms).map(([name, write]) => original(name, write(smallReplay.rows).join('\n'))),
    analyse,
  ],
  'game IDs': [
    [
      original('id', id),
      original('message', `Try this: ${id}\nor 6x2n2:5,1,u804`),
      original('save', 'SAVEFILE:5:Simon\nGAME    :5:Mines\nCPARAMS :5:6x2n2\nDESC    :8:5,1,mddd\n'),
    ],
    analyse,
  ],
  links: [
    [
      original('link', 'https://llamasweeper.com/#/game/board-editor?b=62&m=g10'),
      original('query', `b=1&m=${'g0'.repeat(8)}0`),
    ],
    analyse,
  ],
  MBF: [[original('a.mbf', mbf), original('hex', Buffer.from(mbf).toString('hex'))], analyse],
  '.mine': [[original('a.mine', writeMine(game.position))], analyse],
  RAWVF: [
    [
      original('a.rawvf', rawvf),
      original(
        'b.rawvf',
        rawvf.replace('minesweeper-tui', 'LlamaSweeper\nSuperClick: On').replace(/Mines: .*/, 'Lives: 1'),
      ),
      ...replays('.rawvf'),
    ],
    analyse,
  ],
  AVF: [
    [
      original('a.avf', buildAvf(smallReplay)),
      original('b.avf', buildAvf({ ...expertReplay, marks: true })),
      ...replays('.avf'),
    ],
    analyse,
  ],
  'EVF 3': [
    [
      original('a.evf', buildEvf3(smallReplay)),
      original('b.evf', buildEvf3({ ...expertReplay, checksum: false })),
      ...evfReplays(3),
    ],
    analyse,
  ],
  'EVF 4': [
    [
      original('a.evf', buildEvf4({ ...smallReplay, converted: true, metrics: true })),
      original('b.evf', buildEvf4({ ...expertReplay, cellChanges: true })),
      ...evfReplays(4),
    ],
    analyse,
  ],
  RMV: [
    [
      ...[1, 2].map((version) => original('a.rmv', buildRmv({ ...smallReplay, version, flags: [[2, 4]] }))),
      ...replays('.rmv'),
    ],
    analyse,
  ],
  MVF: [
    [
      ...[5, 7].map((version) => original('a.mvf', buildMvf({ ...smallReplay, version }))),
      ...replays('.mvf'),
    ],
    analyse,
  ],
  'early MVF': [
    [125, 113, 13].map((trailer) =>
      original('a.mvf', buildEarlyMvf({ ...expertReplay, events: smallReplay.events, trailer })),
    ),
    analyse,
  ],
  'stored games': [filesIn(stored('games')), ({ bytes }) => summariseGame('id', parseGameFile(bytes))],
  'stored games with quick numbers or redraws': [
    filesIn(stored('games', 3)),
    ({ bytes }) => summariseGame('id', parseGameFile(bytes)),
  ],
  preferences: [
    [1, 3].map((format) => original('preferences', readFileSync(stored('preferences.json', format)))),
    ({ bytes }) => {
      writeFileSync(folders.preferencesFile, bytes);
      loadPreferences(folders.preferencesFile, () => {});
      savePreferences(folders.preferencesFile, { settings: game.settings, fadeNumbers: true });
    },
  ],
  index: [
    [original('index', readFileSync(stored('index.cache')))],
    ({ bytes }) => {
      writeFileSync(folders.indexFile, bytes);
      statisticsOf(loadHistory({ ...folders, finished: stored('games') }).games);
    },
  ],
  'terminal input': [
    [original('keys', 'q\x1b[A\x1b[<0;12;5M\x1b[M #!\x1bOP\x1b[200~text\x1b[201~\x1b[1;2C')],
    ({ bytes }) => new Tokenizer().push(bytes),
  ],
  'plain lines': [
    [original('line', 'flag 2,3')],
    ({ bytes }) => parseLine(Buffer.from(bytes).toString(), game.grid),
  ],
};

for (const [name, [originals, parse]] of Object.entries(targets)) {
  if (originals.length === 0) throw new Error(`${name} has no input to damage`);
  // Damage to an input that is refused anyway would prove little.
  for (const intact of originals) await parse(intact);
  let refused = 0;
  const numRuns = Number(process.env.FUZZ_RUNS ?? rounds(150, 400));
  const property = fc.asyncProperty(mutationsOf(originals), async (input) => {
    try {
      await parse(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  });
  await fc.assert(property, { numRuns, seed: Number(process.env.TEST_SEED ?? 1) });
  if (refused === numRuns) throw new Error(`${name} read none of its damaged inputs`);
  console.log(`${name}: ${numRuns - refused} read, ${refused} refused`);
}
await cleanUp();
