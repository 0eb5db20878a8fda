import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { difficultyOf, techniques } from '../../src/solver/explain/techniques.js';
import { generateDrill } from '../../src/trainer/drills/generate.js';
import { picture } from '../support/boards.js';
import { expectRightAnswers, positionOf, settledBy } from '../support/drill-checker.js';
import { expectSoundStep } from '../support/proof-checker.js';
import { reducedRules } from '../support/reference-solver.js';
import { rounds } from '../support/soak.js';

const drillsOf = (technique, count) =>
  Array.from({ length: count }, (_, index) => generateDrill(technique, `seed ${index}`));
const isHarderThan = (technique, other) => difficultyOf(technique) > difficultyOf(other);

function expectNothingEasier(position, technique) {
  const rules = reducedRules(position, new Set(position.flags));
  if (technique === 'all-mines') return;
  expect(rules.filter(({ need, cells }) => need === cells.length)).toEqual([]);
  if (isHarderThan(technique, 'all-found')) expect(rules.filter(({ need }) => need === 0)).toEqual([]);
  if (isHarderThan(technique, 'triangle')) {
    const pairs = rules.flatMap((a, index) => rules.slice(0, index).map((b) => [a, b]));
    expect(pairs.flatMap(settledBy)).toEqual([]);
  }
  if (technique === 'count') expect(settledBy(rules)).toEqual([]);
}

describe.each(techniques)('drills of %s', (technique) => {
  test('are games under way whose answers brute force confirms, with nothing easier left', () => {
    const property = fc.property(fc.string(), (seed) => {
      const drill = generateDrill(technique, seed);
      const position = positionOf(drill);
      const [step] = drill.solution.steps;
      expect(Game.from(drill.setup).status).toBe('playing');
      expect([drill.technique, step.technique]).toEqual([technique, technique]);
      expectRightAnswers(position, drill);
      expectNothingEasier(position, technique);
      expectSoundStep(position, step, new Map(position.flags.map((flag) => [flag, true])));
      expect(position.numbers[drill.focus.row * position.width + drill.focus.col]).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: Number(process.env.DRILL_RUNS ?? rounds(1, 12)) });
  });

  test('are fresh, and both plain and reduced', () => {
    const count = rounds(9, 16);
    const drills = drillsOf(technique, count);
    const isReduced = ({ digit, need }) => digit - need > (technique === 'all-found' ? 1 : 0);
    expect(new Set(drills.map(({ setup }) => picture(Game.from(setup)).join())).size).toBe(count);
    expect(new Set(drills.map(({ solution }) => solution.steps[0].numbers.some(isReduced))).size).toBe(2);
  });
});

test('a pattern comes in all eight orientations', () => {
  const orientations = drillsOf('1-2', 150).flatMap(({ solution }) => {
    const { numbers, mineCells } = solution.steps[0];
    const [one, two] = numbers;
    const along = [two.row - one.row, two.col - one.col];
    const toMine = [mineCells[0].row - two.row, mineCells[0].col - two.col];
    const side = along[0] * toMine[1] - along[1] * toMine[0];
    return Math.hypot(...along) === 1 && side !== 0 ? [`${along} ${side}`] : [];
  });
  expect(new Set(orientations).size).toBe(8);
});

test('a seed gives the same drill again', () => {
  expect(generateDrill('hole', 'again')).toEqual(generateDrill('hole', 'again'));
});
