// Feeds every parser damaged input. It exits with an error unless each gives a result or an InputError,
// and reads at least one damaged copy: a parser that refuses them all was not tested past its first check.
import assert from 'node:assert';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { reportOn } from '../../src/cli/reports/report.js';
import { writeGameId } from '../../src/formats/game-id.js';
import { writeMine } from '../../src/formats/mine.js';
import { decodeName } from '../../src/formats/names.js';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { startInText } from '../../src/formats/start-time.js';
import { readContents } from '../../src/formats/table.js';
import { writeTextBoard } from '../../src/formats/text-board.js';
import { rulesOf } from '../../src/game/rules.js';
import { InputError } from '../../src/input/input-error.js';
import { parseLine } from '../../src/plain/parse-line.js';
import { Importer } from '../../src/sources/importer.js';
import { filesAt } from '../../src/sources/patterns.js';
import { formsOn } from '../../src/statistics/overview.js';
import { shelvesOf } from '../../src/statistics/shelves.js';
import { foldersFor } from '../../src/storage/folders.js';
import { parseGameFile } from '../../src/storage/games/game-file.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { summariseGame } from '../../src/storage/history/summary.js';
import { loadPreferences, savePreferences } from '../../src/storage/preferences.js';
import { keymapsFrom } from '../../src/tui/keys/keymaps.js';
import { Tokenizer } from '../../src/tui/terminal/tokenizer.js';
import { describeRaceResult } from '../../src/wording/race.js';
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
import { cleanUp, folderWith, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { textForms } from '../support/text-forms.js';
import { wonReplay } from '../support/won-replay.js';
import { mutationsOf } from './mutations.js';

const MOST_REFUSED = 400;

const original = (name, data) => ({ name, bytes: Buffer.from(data) });
const filesIn = (folder) =>
  readdirSync(folder).map((name) => original(name, readFileSync(join(folder, name))));
const stored = (name, format = 1) =>
  fileURLToPath(new URL(`../storage/format-${format}/${name}`, import.meta.url));
const game = play(dealtGame({ mines: 18 }), 'reveal 5 5', 'flag 1 1', 'chord 4 4');
const folders = foldersFor(scratchFolder());

async function analyse({ name, bytes }) {
  const report = reportOn({ name, contents: readContents(bytes, name) }, 0);
  const text = (await report.text()) + [...(await report.json())].join('');
  if (/\b(NaN|Infinity|undefined)\b/.test(text)) throw new Error(`Nonsense in the report: ${text}`);
}

const textIn = (bytes) => Buffer.from(bytes).toString();

/** Imports files into an empty store that has this cache. Whatever that takes must be in history, and only once. */
async function importInto(files, cache = '') {
  const own = foldersFor(folderWith({ 'imports.cache': cache }));
  const root = folderWith(files);
  const tallies = [];
  while (tallies.length < 2) {
    const importer = new Importer(own);
    for (const name of Object.keys(files)) await importer.take(join(root, name), root);
    importer.finish();
    tallies.push(importer.tally);
  }
  const [first, second] = tallies;
  const newCache = readFileSync(own.importsFile);
  rmSync(own.indexFile, { force: true });
  const { games, problems } = loadHistory(own);
  for (const folder of [own.data, root]) rmSync(folder, { recursive: true });
  assert.deepEqual([games.length, problems], [first.imported, []]);
  assert.deepEqual([second.imported, second.dailyResults, second.answers], [0, 0, 0]);
  formsOn(shelvesOf(games));
  return { ...first, cache: newCache };
}

async function importFile({ name, bytes }) {
  const { problems } = await importInto({ [`${name.endsWith('.json') ? 'daily' : 'games'}/${name}`]: bytes });
  if (problems.length > 0) throw new InputError(problems[0]);
}

const archive = { 'a.avf': wonReplay(1000), 'b.avf': wonReplay(2000, 'Zoë') };
const patternRoot = folderWith({ 'Expert (2)/a.avf': '', 'b.mvf': '' });
const BINDINGS = `{"keys":{"board":{"flag":["x","Ctrl+A"],"open":"F5","undo":"Alt+u","pause":"Space"},
"dialog":{"start":"Shift+Tab"},"review":{"back":"PgUp"},"statistics":{"help":"é"},"trainer":{"quit":"Z"}}}`;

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
  'stored races': [
    filesIn(join(stored('..'), 'race-4/unfinished')),
    ({ bytes }) => {
      const { game, ghost } = parseGameFile(bytes);
      describeRaceResult(game, ghost);
    },
  ],
  preferences: [
    [1, 3].map((format) => original('preferences', readFileSync(stored('preferences.json', format)))),
    ({ bytes }) => {
      writeFileSync(folders.preferencesFile, bytes);
      loadPreferences(folders.preferencesFile, () => {});
      savePreferences(folders.preferencesFile, { rules: rulesOf(game.settings), fadeNumbers: true });
    },
  ],
  'key bindings': [
    [original('preferences', BINDINGS)],
    ({ bytes }) => {
      writeFileSync(folders.preferencesFile, bytes);
      keymapsFrom(loadPreferences(folders.preferencesFile, () => {}).preferences.keys, () => {});
    },
  ],
  'imported replays': [
    [
      original('a.avf', wonReplay(1000)),
      original('a.evf', buildEvf4(smallReplay)),
      original('a.rmv', buildRmv({ ...smallReplay, version: 2 })),
      original('a.mvf', buildMvf({ ...smallReplay, version: 7 })),
      original('a.rawvf', `Timestamp: 2020-02-01T12:00:00Z\nPlayer: Zoë\n${rawvf}`),
    ],
    importFile,
  ],
  "another machine's games": [
    [stored('games', 2), stored('games', 3), join(stored('..'), 'imported-3/imported')].flatMap(filesIn),
    importFile,
  ],
  "another machine's daily results and answers": [
    [stored('daily', 2), join(stored('..'), 'attempts-1'), join(stored('..'), 'attempts-2')].flatMap(filesIn),
    importFile,
  ],
  "the import's cache": [
    // Of one file only: two spliced lines could be a sound entry that tells a lie, which no reader could know.
    [original('cache', (await importInto({ 'a.avf': archive['a.avf'] })).cache)],
    async ({ bytes }) => assert.equal((await importInto(archive, bytes)).imported, 2),
  ],
  "players' names": [
    [
      original('UTF-8', 'Zoë 测试者'),
      original('GB18030', [0xb2, 0xe2, 0xca, 0xd4, 0xd5, 0xdf]),
      original('Windows-1252', Buffer.from('Jouéur', 'latin1')),
    ],
    ({ bytes }) => assert.equal(typeof decodeName(bytes), 'string'),
  ],
  'start times': [
    [
      '17.4.2018.19:45:57:5503',
      '2018-04-17 19:45:57',
      '2018-04-17T19:45:57+02:00',
      '1523994357',
      '253402300799',
    ].map((text) => original('time', text)),
    ({ bytes }) => {
      const start = startInText(textIn(bytes));
      if (start === undefined) throw new InputError('It is no date.');
      assert.match(start, /^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/);
    },
  ],
  patterns: [
    ['**/*.[am]vf', 'Expert (2)/?.avf'].map((text) => original('pattern', text)),
    // Without its dots doubled, no pattern leads out of the folder.
    ({ bytes }) => assert.notEqual(filesAt(`${patternRoot}/${textIn(bytes).replace(/\.+/g, '.')}`).length, 0),
  ],
  index: [
    [1, 3].map((format) => original('index', readFileSync(stored('index.cache', format)))),
    ({ bytes }) => {
      writeFileSync(folders.indexFile, bytes);
      formsOn(shelvesOf(loadHistory({ ...folders, finished: stored('games') }).games));
    },
  ],
  'terminal input': [
    [original('keys', 'q\x1b[A\x1b[<0;12;5M\x1b[M #!\x1bOP\x1b[200~text\x1b[201~\x1b[1;2C')],
    ({ bytes }) => new Tokenizer().push(bytes),
  ],
  'plain lines': [
    ['flag 2,3', 'around 10 10', 'row 2', 'col 3', 'next'].map((line) => original('line', line)),
    ({ bytes }) => parseLine(textIn(bytes), game.grid),
  ],
};

for (const [name, [originals, parse]] of Object.entries(targets)) {
  if (originals.length === 0) throw new Error(`${name} has no input to damage`);
  // Damage to an input that is refused anyway would prove little.
  for (const intact of originals) await parse(intact);
  let read = 0;
  let refused = 0;
  const numRuns = Number(process.env.FUZZ_RUNS ?? rounds(30, 400));
  const property = fc.asyncProperty(mutationsOf(originals), async (input) => {
    try {
      await parse(input);
      read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  });
  // A strict format reads few damaged copies, so a short run goes on until it has met one.
  for (let seed = Number(process.env.TEST_SEED ?? 1); read === 0; seed++) {
    if (refused >= MOST_REFUSED) throw new Error(`${name} read none of its damaged inputs`);
    await fc.assert(property, { numRuns, seed });
  }
  console.log(`${name}: ${read} read, ${refused} refused`);
}
await cleanUp();
