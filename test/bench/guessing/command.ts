import { InvalidArgumentError, Option, program } from 'commander';
import { levelNames, levels } from '../../../src/game/settings.js';
import { parseWholeNumber } from '../../../src/input/text.js';
import { report } from '../measure.js';
import { duel } from './duel.js';
import { STARTS } from './games.js';
import { strategyProblem } from './strategies.js';

const GAMES_BETWEEN_REPORTS = 20_000;

function gameCount(text) {
  if (parseWholeNumber(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function print(scores) {
  const [first, ...rivals] = scores;
  const line = (name, { counted, lessLuck }) => report(name, `${counted}`, `less luck: ${lessLuck}`);
  console.log(`${first.wins.counted.count} games`);
  for (const { name, wins } of scores) line(`Wins of ${name}, %`, wins);
  for (const { name, lead } of rivals) line(`Lead over ${name}, points`, lead);
}

program
  .name('npm run duel --')
  .description('Plays the hints and their rivals on the same layouts. Intervals are 95%.')
  .argument('[rivals...]', 'names of strategies, or git revisions')
  .option('--games <count>', 'how many layouts', gameCount, 10_000)
  .option('--seed <text>', 'names the series of layouts', 'duel')
  .addOption(new Option('--level <name>').choices(levelNames).default('expert'))
  .addOption(new Option('--start <name>').choices(Object.keys(STARTS)).default('corner'))
  .parse();

const { games, seed, level, start } = program.opts();
const problem = program.args.map(strategyProblem).find(Boolean);
if (problem) program.error(problem);

let reported = 0;
await duel({ strategies: ['hints', ...program.args], size: levels[level], start, seed, games }, (scores) => {
  const { count } = scores[0].wins.counted;
  if (count < games && count < reported + GAMES_BETWEEN_REPORTS) return;
  reported = count;
  print(scores);
});
