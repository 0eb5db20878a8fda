import { expect, test } from 'vitest';
import { cellAt, sameCell } from '../../src/game/geometry.js';
import { generateDrill } from '../../src/trainer/drills/generate.js';
import { fatalDrill } from '../../src/trainer/mistakes/game-drills.js';
import { Round } from '../../src/trainer/sets/round.js';
import { cell, gameOn, picture, play } from '../support/boards.js';
import { positionOf, provableIn } from '../support/drill-checker.js';
import { coveredCells } from '../support/reference-solver.js';

const drill = generateDrill('1-2-1', 'round');
const RIGHT = { kind: 'reveal', ...drill.safeCells[0] };
const WRONG = { kind: 'reveal', ...drill.mineCells[0] };

function roundOn(posed = drill) {
  const clock = { ms: 0 };
  const results = [];
  const round = new Round({ drill: posed }, { now: () => clock.ms, onResult: (one) => results.push(one) });
  return { round, clock, results };
}

test('every provable open or flag is right, and any other is wrong, however lucky', () => {
  const position = positionOf(drill);
  const { safe, mines } = provableIn(position);
  const faults = new Set();
  for (const index of coveredCells(position).filter((other) => !position.flags.includes(other))) {
    for (const [kind, provable] of Object.entries({ reveal: safe, flag: mines })) {
      const { round } = roundOn();
      const verdict = round.answer({ kind, ...cellAt(position, index) });
      expect(verdict.kind).toBe(provable.includes(index) ? 'right' : 'wrong');
      if (verdict.kind === 'right') continue;
      expect(round.game.position).toEqual(position);
      expect(verdict.fault === 'unproved').toBe(![...safe, ...mines].includes(index));
      faults.add(`${kind} ${verdict.fault}`);
    }
  }
  expect(faults).toEqual(new Set(['reveal mine', 'reveal unproved', 'flag safe', 'flag unproved']));
});

test('a chord answers, unless it opens nothing', () => {
  const found = generateDrill('all-found', 'round');
  expect(roundOn(found).round.answer({ kind: 'chord', ...found.focus }).kind).toBe('right');
  const { round, results } = roundOn();
  expect(round.answer({ kind: 'chord', ...drill.focus }).kind).toBe('no-answer');
  expect(round.answer({ kind: 'flag', ...drill.focus }).kind).toBe('no-answer');
  expect(results).toEqual([]);
});

test.each(['all-mines', 'all-found', '1-1', '1-2-1'])('the cursor gives no %s away', (technique) => {
  for (let seed = 0; seed < 8; seed++) {
    const { round } = roundOn(generateDrill(technique, `cursor ${seed}`));
    expect(round.drill.solution.steps[0].numbers.some((number) => sameCell(number, round.start))).toBe(false);
    for (const kind of ['reveal', 'flag', 'chord'])
      expect(round.answer({ kind, ...round.start }).kind).not.toBe('right');
  }
});

test('the first answer counts, and the clock stands while paused', () => {
  const { round, clock, results } = roundOn();
  round.setPaused(true);
  clock.ms = 5000;
  round.setPaused(false);
  clock.ms = 7000;
  round.answer(WRONG);
  clock.ms = 9000;
  expect(round.answer(RIGHT).kind).toBe('right');
  expect(results).toEqual([{ technique: '1-2-1', outcome: 'wrong', timeMs: 2000 }]);
});

test('the solution is a miss before an answer; after one it only puts the board back', () => {
  const [early, late] = [roundOn(), roundOn()];
  early.round.showSolution();
  late.round.takeHint();
  late.round.answer(RIGHT);
  expect(picture(late.round.game)).not.toEqual(picture(early.round.game));
  late.round.showSolution();
  expect(picture(late.round.game)).toEqual(picture(early.round.game));
  expect([...early.results, ...late.results]).toMatchObject([
    { outcome: 'shown' },
    { outcome: 'right', hinted: true },
  ]);
});

test('in a blunder, an answer away from the misread cell is not played, and the drill goes on', () => {
  const rows = ['.....*.', '*...*..', '...*...', '.......', '*......', '.......', '.*....*'];
  const blunder = fatalDrill(play(gameOn(rows), 'reveal 5 6', 'reveal 3 4').record);
  const { round, results } = roundOn(blunder);
  expect(round.answer({ kind: 'flag', ...cell(7, 7) })).toEqual({ kind: 'elsewhere' });
  expect([results, round.game.position]).toEqual([[], round.position]);
  expect(round.answer({ kind: 'flag', ...cell(3, 4) })).toEqual({ kind: 'right' });
  expect(results).toMatchObject([{ outcome: 'right', mistake: blunder.mistake.key }]);
});
