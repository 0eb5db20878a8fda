import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeRawvf } from '../../src/formats/rawvf.js';
import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { foldersFor } from '../../src/storage/folders.js';
import { listGames } from '../../src/storage/games/names.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { dealtGame, picture, play, positionFrom } from '../support/boards.js';
import { breakWrites, inTurn, mendWrites, signalAtStep } from '../support/faults.js';
import { start } from '../support/player.js';
import { coveredCells, neighbours, provedCells } from '../support/reference-solver.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { inSoak, rounds } from '../support/soak.js';
import { gameOnDisk } from '../support/stored.js';
import { hasTool } from '../support/tools.js';

const ROUNDS = Number(process.env.STRESS_ROUNDS ?? rounds(1, 10));
/** Dense, so that guesses are needed and a game lasts through several faults. */
const SIZE = { height: 7, width: 8, mines: 18 };
const SIZE_OPTIONS = Object.entries(SIZE).flatMap(([name, value]) => [`--${name}`, `${value}`]);
const FIRST = { row: 0, col: 0 };

function raceOptions(seed) {
  const ghost = play(dealtGame(SIZE, seed), 'reveal 1 1');
  const lastSafe = cellAt(SIZE, ghost.layout.mineAt.lastIndexOf(0));
  ghost.play({ kind: 'reveal', ...lastSafe, timeMs: 1000 });
  return ['--board', scratchFile('ghost.rawvf', writeRawvf(ghost.record))];
}

/** One game, played without a mistake over as many sittings as its faults make it take. */
class TroubledGame {
  /** The board as it was last seen, and as it was when it was last known to be stored. */
  shown = [];
  stored;

  constructor(home, args, random) {
    Object.assign(this, { home, args, random });
    this.earlierGames = this.history.length;
  }

  get history() {
    const { games, problems } = loadHistory(foldersFor(this.home));
    expect(problems).toEqual([]);
    return games;
  }

  /** Nothing until a move has been stored. */
  get onDisk() {
    return this.history.length > this.earlierGames ? gameOnDisk(this.home) : undefined;
  }

  async sitDown(env) {
    const { home, onDisk } = this;
    const player = start({ home, env, args: onDisk ? ['resume'] : this.args, cols: 120 });
    this.player = player;
    await player.waitFor(() => player.exit || player.shows('? help'));
    if (onDisk) player.press('p');
    await player.settles();
    if (player.exit) return;
    if (onDisk) expect(player.board).toEqual(picture(onDisk));
    else expect(player.shows('ghost')).toBe(this.args.includes('--board'));
    this.shown = player.board;
  }

  async play(count, { isStored }) {
    const { player } = this;
    for (let made = 0; made < count && !player.exit && player.status === 'playing'; made++) {
      const click = this.nextClick();
      const move = `${JSON.stringify(click)} on\n${player.board.join('\n')}\n`;
      player.click(...click);
      // A guess that is slow to judge is announced first. A second one, made meanwhile, could be needless.
      await player.waitFor(() => player.exit || !player.shows('Working...'));
      if (player.exit) return;
      this.shown = player.board;
      if (isStored) this.stored = this.shown;
      expect(player.status, move + player.text).not.toBe('lost');
    }
  }

  nextClick() {
    const { player, random } = this;
    if (player.open === 0) return [FIRST];
    const pick = (cells) => cellAt(SIZE, cells[random(cells.length)]);
    const glyphs = player.board.join('');
    const position = positionFrom(
      player.board.map((row) => row.replaceAll(' ', '0')),
      SIZE.mines,
    );
    const { safe, mines } = provedCells(position, new Set());
    const unflagged = mines.filter((cell) => glyphs[cell] !== 'F');
    // A click on one of these is a chord or a quick number, or else does nothing.
    const numbers = unflagged
      .flatMap((cell) => neighbours(SIZE, cell))
      .filter((cell) => /\d/.test(glyphs[cell]));
    const roll = random(4);
    if (roll === 0 && unflagged.length > 0) return [pick(unflagged), 'right'];
    if (roll === 1 && numbers.length > 0) return [pick(numbers)];
    if (safe.length > 0) return [pick(safe)];
    return [pick(this.guessesAmong(coveredCells(position).filter((cell) => !mines.includes(cell))))];
  }

  /** Where guesses are spared, those that hit a mine, so that the layout is redrawn. Otherwise those that miss. */
  guessesAmong(cells) {
    const isSpared = this.args.includes('--guesses');
    const { mineAt } = this.onDisk.layout;
    const wanted = cells.filter((cell) => Boolean(mineAt[cell]) === isSpared);
    return wanted.length > 0 ? wanted : cells;
  }

  /** Kills it, if it still runs. What was stored stays, and nothing is stored that the screen has contradicted. */
  async end() {
    expect(await this.player.kill('SIGKILL'), this.player.output.slice(-300)).toBe(137);
    const { onDisk, shown, stored } = this;
    if (!onDisk) return expect(stored).toBeUndefined();
    const kept = picture(onDisk).join('');
    // As a pattern, a covered cell's dot stands for whatever it has become.
    if (stored) expect(kept).toMatch(new RegExp(`^${stored.join('')}$`));
    const isContradicted = (glyph, at) => ![glyph, '.'].includes(kept[at]) && glyph !== '.';
    expect([...shown.join('')].filter(isContradicted), `${shown} against ${kept}`).toEqual([]);
  }

  /** Makes a few moves that are stored, one that the disk has no room to finish, and perhaps some more. */
  async sitDownToFullDisk() {
    await this.sitDown();
    await this.play(1 + this.random(3), { isStored: true });
    const { player } = this;
    const files = listGames(foldersFor(this.home).unfinished);
    const held = files.find(({ owner }) => owner?.startsWith(`${player.process.pid}-`));
    if (!held) return expect(player.status).toBe('won');
    breakWrites(player, statSync(held.path).size + this.random(120));
    while (player.status === 'playing' && !player.lines[0].includes('not saved')) {
      await this.play(1, { isStored: false });
    }
    await this.play(this.random(4), { isStored: false });
  }
}

const FAULTS = {
  async kill(game) {
    await game.sitDown(signalAtStep(1 + game.random(24)));
    await game.play(Infinity, { isStored: true });
  },

  'full disk': (game) => game.sitDownToFullDisk(),

  async 'full disk, mended'(game) {
    await game.sitDownToFullDisk();
    mendWrites(game.player);
    await game.play(1, { isStored: false });
    await game.player.waitFor(() => !game.player.lines[0].includes('not saved'));
    game.stored = game.shown;
  },
};

/** Wins it while a file stands in the place of the folder that it would go to. */
async function winWithoutShelf(game) {
  const { finished } = foldersFor(game.home);
  const aside = join(scratchFolder(), 'aside');
  await game.sitDown();
  await game.play(1, { isStored: true });
  if (existsSync(finished)) renameSync(finished, aside);
  writeFileSync(finished, '');
  await game.play(Infinity, { isStored: true });
  await game.player.kill('SIGKILL');
  rmSync(finished);
  if (existsSync(aside)) renameSync(aside, finished);
}

test
  .skipIf(!hasTool('prlimit', ['--version'], 'failing games'))
  .each([
    ['with strict guesses', () => [...SIZE_OPTIONS, '--guesses', 'strict']],
    ...inSoak(
      [
        'with forgiving guesses and quick numbers',
        () => [...SIZE_OPTIONS, '--guesses', 'forgiving', '--quick-numbers'],
      ],
      ['against a ghost', raceOptions],
    ),
  ])(
  'a game %s resumes as it was seen after kills and failed writes, and is won once',
  async (name, optionsFor) => {
    const home = scratchFolder();
    for (let round = 0; round < ROUNDS; round++) {
      const seed = `${name} ${process.env.TEST_SEED ?? 1} ${round}`;
      const random = seededRandom(seed);
      const game = new TroubledGame(home, optionsFor(seed), random);
      for (const [, fault] of inTurn(FAULTS, round)) {
        if (game.onDisk?.isOver) break;
        await fault(game);
        await game.end();
      }
      if (!game.onDisk?.isOver) {
        await winWithoutShelf(game);
        await game.end();
      }
      expect(
        game.history.map(({ outcome }) => outcome),
        seed,
      ).toEqual(Array(round + 1).fill('won'));
    }
    const { finished, unfinished } = foldersFor(home);
    const texts = [finished, unfinished].flatMap(listGames).map(({ path }) => readFileSync(path, 'utf8'));
    expect(texts.some((text) => text.includes('"redraw"'))).toBe(name !== 'against a ghost');
  },
  60_000 + ROUNDS * 10_000,
);
