import { cellAt } from '../../src/game/geometry.js';
import { seededRandom } from '../../src/game/random.js';
import { levels } from '../../src/game/settings.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { redrawFor } from '../../src/solver/luck/referee.js';
import { redrawRequest } from '../../src/solver/luck/request.js';
import { cell, play } from '../support/boards.js';
import { latticeGame, scatteredGame } from '../support/long-games.js';
import { launch } from '../support/player.js';
import { redrawNow, refereedGame } from '../support/refereed-games.js';
import { cpuMs, median, ratio, report, times } from './measure.js';

const EXPERT_GAMES = 500;
const huge = { height: 1000, width: 1000, mines: 150_000 };

export async function benchLuck() {
  benchExpert();
  benchScatteredExpert();
  benchHardPositions();
  await benchScreen('Expert', levels.expert, 100);
  await benchScreen('1000x1000', huge, 20);
}

const spread = (values) =>
  `median ${median(values).toFixed(2)} ms, worst ${values.reduce((a, b) => Math.max(a, b)).toFixed(1)} ms`;

function benchExpert() {
  const clicks = [];
  for (let round = 0; round < EXPERT_GAMES; round++) playExpert(`luck ${round}`, clicks);
  const timesOf = (...kinds) => clicks.filter(({ kind }) => kinds.includes(kind)).map(({ ms }) => ms);
  const guesses = timesOf('saved', 'right');
  report(`Judging ${clicks.length} Expert clicks`, spread(clicks.map(({ ms }) => ms)), '2 ms, 50 ms');
  report(`  The ${guesses.length} guesses among them`, spread(guesses), 'the same');
  report(
    '  A saved guess / a right one',
    ratio(median(timesOf('saved')), median(timesOf('right')), 'ms'),
    '1x',
  );
}

/** Opens one safe cell at a time, and where there is none, any cell that may be safe. */
function playExpert(seed, clicks) {
  const random = seededRandom(`${seed} player`);
  let isGuess = false;
  const game = refereedGame(
    { ...levels.expert, firstClick: 'safe', guesses: 'strict' },
    seed,
    (asking, move) => {
      const answers = [];
      const ms = cpuMs(() => answers.push(redrawNow(asking, move, seed)));
      const [layout] = answers;
      const guessKind = layout ? 'saved' : 'right';
      clicks.push({ ms, kind: isGuess ? guessKind : 'safe' });
      return layout;
    },
  );
  for (play(game, 'reveal 1 1'); !game.isOver; ) {
    const { chances } = computeOdds(game.position);
    const possible = [...chances.keys()].filter((index) => chances[index] < 1);
    const safe = possible.filter((index) => chances[index] === 0);
    isGuess = safe.length === 0;
    for (const index of isGuess ? [possible[random(possible.length)]] : safe)
      game.play({ kind: 'reveal', ...cellAt(game.grid, index), timeMs: 0 });
  }
}

/** Lucky clicks all over the board tangle it far more than play does. */
function benchScatteredExpert() {
  const costs = times(30, (round) => {
    const game = scatteredGame(levels.expert, 5 * (round + 1));
    const { chances } = computeOdds(game.position);
    const guess = cellAt(
      game.grid,
      chances.findIndex((chance) => chance > 0 && chance < 1),
    );
    const request = redrawRequest(game, { kind: 'reveal', ...guess }, 'scattered');
    return cpuMs(() => redrawFor({ ...request, isStrict: true }));
  });
  report('A guess after 5 to 150 scattered Expert clicks', spread(costs));
}

const HARD_POSITIONS = {
  '1000x1000, one click made': () => scatteredGame(huge, 1),
  '1000x1000, 3000 scattered clicks': () => scatteredGame(huge, 3000),
  '1000x1000, 30,000 scattered clicks': () => scatteredGame(huge, 30_000),
  '50x50 lattice': () => latticeGame(50),
  '1000x1000 lattice': () => latticeGame(1000),
};

/** Strict draws a layout for every guess, needed or not. */
function benchHardPositions() {
  report('A guess on a mine / off one', '');
  for (const [name, makeGame] of Object.entries(HARD_POSITIONS)) {
    const game = makeGame();
    const { chances } = computeOdds(game.position);
    const inDoubt = (index) => chances[index] > 0.1 && chances[index] < 0.6;
    const guess = (isMine) => {
      const index = chances.findIndex(
        (_, at) => at > chances.length / 2 && inDoubt(at) && game.layout.mineAt[at] === isMine,
      );
      const request = redrawRequest(game, { kind: 'reveal', ...cellAt(game.grid, index) }, name);
      return cpuMs(() => redrawFor({ ...request, isStrict: true }));
    };
    report(`  ${name}`, ratio(guess(1), guess(0), 'ms'), 'bounded, 1x');
  }
}

/** A sealed 50/50 in the corner of a random board, with an opening beside it. */
function boardWithFiftyFifty({ height, width, mines }) {
  const corner = ['*.....', '......', '**....', '......', '......', '......'];
  const random = seededRandom('corner');
  const glyphAt = (row, col) => corner[row]?.[col] ?? (random(height * width) < mines ? '*' : '.');
  return times(height, (row) => times(width, (col) => glyphAt(row, col)).join(''));
}

/** A saved guess moves the mine to the other cell, so after an undo the same guess is right. */
async function benchScreen(name, size, rounds) {
  const player = await launch({ board: boardWithFiftyFifty(size), args: ['--guesses', 'forgiving'] });
  player.click(cell(1, 4));
  await player.waitFor(() => player.open > 0, 'the opening');
  const [saved, right] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const samples of [saved, right]) {
      const start = performance.now();
      player.click(cell(1 + (round % 2), 1));
      await player.waitFor(() => /\d/.test(player.board?.[round % 2][0]), 'the guess to open');
      samples.push(performance.now() - start);
      player.press('u');
      await player.waitFor(() => player.board?.[round % 2][0] === '.', 'the undo');
    }
  }
  report(`Click to screen on ${name}: saved / right`, ratio(median(saved), median(right), 'ms'), '1x');
  await player.quit();
}
