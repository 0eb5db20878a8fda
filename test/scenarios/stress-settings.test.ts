import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/game/random.js';
import { breakWrites, mendWrites, signalAtStep } from '../support/faults.js';
import { launch } from '../support/player.js';
import { scratchFile } from '../support/scratch.js';
import { rounds } from '../support/soak.js';
import { hasTool } from '../support/tools.js';

const ROUNDS = Number(process.env.STRESS_ROUNDS ?? rounds(1, 20));
const OWN_LINES = '{\n  // Mine.\n  "keys": { "board": { "flag": "x" } }';

const choicesOf = (player) => player.text.match(/\[\w+\]/g);

/** Returns the choices on screen afterwards, or nothing if the change was the game's last act. */
async function change(player, random) {
  // Staying on a row sets it back as often as not, which leaves nothing to write.
  player.press(...Array(random(2) * random(9)).fill('down'), ['left', 'right'][random(2)]);
  await player.settles();
  return player.exit ? undefined : choicesOf(player);
}

/** Each is a sitting that goes wrong, and returns the choices that it should have left stored. */
const FAULTS = {
  async kill(open, random) {
    const player = await open(signalAtStep(1 + random(20)));
    let shown = choicesOf(player);
    for (let next = shown; next; next = await change(player, random)) shown = next;
    expect(await player.exits()).toBe(137);
    return shown;
  },

  async 'full disk, then a kill'(open, random) {
    const player = await open();
    const before = choicesOf(player);
    breakWrites(player, random(OWN_LINES.length));
    for (let count = 0; count < 5; count++) await change(player, random);
    await player.kill('SIGKILL');
    return before;
  },

  async 'full disk, mended'(open, random) {
    const player = await open();
    breakWrites(player, random(OWN_LINES.length));
    await change(player, random);
    await player.reads('Cannot save');
    for (let count = 0; count < 8; count++) await change(player, random);
    const shown = choicesOf(player);
    mendWrites(player);
    expect(await player.quit()).toBe(0);
    expect(player.text.trim()).toBe('');
    return shown;
  },
};

test.skipIf(!hasTool('prlimit', ['--version'], 'failing settings'))(
  "settings come back as they were last stored after kills and failed writes, beside the player's own lines",
  async () => {
    const random = seededRandom(`settings ${process.env.TEST_SEED ?? 1}`);
    const file = scratchFile('preferences.json', `${OWN_LINES}\n}\n`);
    let expected: string[] | undefined;
    let lastFault = '';

    async function open(env) {
      const player = await launch({ home: dirname(file), env, cols: 120, rows: 40 });
      expect(player.text).not.toMatch(/Ignored|not saved/);
      player.press('s');
      await player.reads('Ask before new');
      expect(choicesOf(player)).toHaveLength(12);
      if (expected) expect(choicesOf(player), lastFault).toEqual(expected);
      expect(readFileSync(file, 'utf8')).toContain(OWN_LINES);
      return player;
    }

    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, fault] of Object.entries(FAULTS)) {
        expected = await fault(open, random);
        lastFault = `round ${round}, ${name}`;
      }
    }
    await open();
  },
  60_000 + ROUNDS * 10_000,
);
