import { readFileSync } from 'node:fs';
import { readContents } from '../../src/formats/recognise.js';
import { levels } from '../../src/game/settings.js';
import { reviewGame } from '../../src/solver/review/review.js';
import { Playback } from '../../src/tui/screens/review/playback.js';
import { hasSamples, sampleJson, samplePath } from '../support/samples.js';
import { luckyGame } from './lucky-game.js';
import { elapsedMs, median, ratio, report, sum, times } from './measure.js';

const reviewMs = (record) => median(times(15, () => elapsedMs(() => reviewGame(record))));

export function benchReview() {
  const expert = times(30, (index) => luckyGame(levels.expert, `review ${index}`).record);
  const long = times(
    10,
    (index) => luckyGame({ height: 50, width: 96, mines: 990 }, `review ${index}`).record,
  );
  const mean = (records, measure) => sum(records.map(measure)) / records.length;
  const moves = (records) => mean(records, (record) => record.moves.length);
  mean([...expert, ...long], reviewMs);
  report(
    `Review of a game ${(moves(long) / moves(expert)).toFixed(1)}x as long / Expert`,
    ratio(mean(long, reviewMs), mean(expert, reviewMs), 'ms'),
    'about 10x',
  );

  if (hasSamples) {
    const names = Object.entries(sampleJson('expected.json')).filter(
      ([name, { mines }]) => name.startsWith('games/') && mines === 99,
    );
    const slowest = Math.max(
      ...names.map(([name]) => reviewMs(readContents(readFileSync(samplePath(name)), name)[0].record)),
    );
    report(`Slowest review of ${names.length} real Expert games`, `${slowest.toFixed(2)} ms`, 'under 100 ms');
  }

  const playback = new Playback(long[0], () => 0);
  playback.seek(Infinity);
  const slowestStep = Math.max(
    ...long[0].moves.map(() => elapsedMs(() => playback.seek(playback.movesPlayed - 1))),
  );
  report('Slowest step back in the long game', `${slowestStep.toFixed(2)} ms`, 'immediate');
}
