import { playerFor } from './games.js';
import { strategyNamed } from './strategies.js';

const { strategies, size, start, seed } = JSON.parse(process.argv[2]);
const players = [];
for (const name of strategies) players.push(playerFor(await strategyNamed(name), size, start));

process.on('message', ({ from, count }) => {
  const seeds = Array.from({ length: count }, (_, index) => `${seed} ${from + index}`);
  process.send(seeds.map((each) => players.map((play) => play(each))));
});
process.send([]);
