import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { binary, environment, run, runJson } from '../support/binary.js';
import { midday } from '../support/clock.js';
import { inTurn, signalAtStep } from '../support/faults.js';
import { fileText, LOST, store } from '../support/game-files.js';
import { folderWith, scratchFolder } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { hasTool } from '../support/tools.js';
import { wonReplay } from '../support/won-replay.js';

const ROUNDS = Number(process.env.STRESS_ROUNDS ?? rounds(1, 30));
/** A whole import of the archive takes this many steps. */
const MOST_STEPS = 56;

/** Replays, one of them twice, and other machines' games, daily results and drill answers. */
function archive() {
  const root = folderWith([1000, 2000, 3000, 1000, 4000].map((timeMs) => wonReplay(timeMs)));
  for (const sample of ['format-2', 'format-3', 'imported-3', 'attempts-1']) {
    const filter = (path) => !path.endsWith('expected-stats.json');
    cpSync(new URL(`../storage/${sample}`, import.meta.url), join(root, sample), { recursive: true, filter });
  }
  return root;
}

function homeWithOwnGame() {
  const home = scratchFolder();
  store(join(home, 'games'), 'own', fileText(LOST));
  return home;
}

function statistics(home) {
  const { status, stdout, stderr } = run(['stats', '--json'], { home, env: midday() });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Each runs an import that goes wrong. Returns whether it was stopped short. */
const FAULTS = {
  kill(home, root, random) {
    const { status, stderr } = run(['import', root], { home, env: signalAtStep(1 + random(MOST_STEPS)) });
    expect([null, 0]).toContain(status);
    expect(stderr).toBe('');
    return status === null;
  },

  'full disk'(home, root, random) {
    const command = [`--fsize=${random(2 ** (7 + random(6)))}`, process.execPath, binary, 'import', root];
    return wasRefused(spawnSync('prlimit', command, { env: environment(home), encoding: 'utf8' }));
  },

  "a file in a folder's place"(home, root, random) {
    const folder = join(home, ['games', 'imported', 'daily'][random(3)]);
    const aside = join(scratchFolder(), 'aside');
    if (existsSync(folder)) renameSync(folder, aside);
    writeFileSync(folder, '');
    const result = run(['import', root], { home });
    rmSync(folder);
    if (existsSync(aside)) renameSync(aside, folder);
    expect(result.status).toBe(1);
    return wasRefused(result);
  },
};

function wasRefused({ status, stderr }) {
  const refusal = expect.stringMatching(/^The import cannot go on\. .*(too large|folder should be).*\n$/);
  expect({ status, stderr }).toEqual(status === 0 ? { status, stderr: '' } : { status: 1, stderr: refusal });
  return status !== 0;
}

test.skipIf(!hasTool('prlimit', ['--version'], 'failing imports'))(
  'an import that is killed or cannot write keeps whole games, and run again ends as an unbroken one does',
  () => {
    const root = archive();
    const unbroken = homeWithOwnGame();
    expect(runJson(['import', '--json', root], { home: unbroken })).toMatchObject([{ imported: 11 }]);
    const expected = statistics(unbroken);

    for (let round = 0; round < ROUNDS; round++) {
      const random = seededRandom(`import ${process.env.TEST_SEED ?? 1} ${round}`);
      const home = homeWithOwnGame();
      let kept = ['own'];
      for (const [nth, [fault, runWith]] of inTurn(FAULTS, round).entries()) {
        const wasStopped = runWith(home, root, random);
        // A later one may find too little left to do.
        if (nth === 0) expect(wasStopped, `round ${round}, ${fault}`).toBe(true);
        // Reading history mends its index, so the next import must sometimes do without that.
        if (random(2) === 0) continue;
        const { games } = statistics(home);
        expect(expected.games, `round ${round}, ${fault}`).toEqual(expect.arrayContaining(games));
        const ids = games.map(({ id }) => id);
        expect(ids, `round ${round}, ${fault}`).toEqual(expect.arrayContaining(kept));
        kept = ids;
      }
      expect(run(['import', root], { home })).toMatchObject({ status: 0, stderr: '' });
      expect(statistics(home), `round ${round}`).toEqual(expected);
    }
  },
  60_000 + ROUNDS * 10_000,
);
