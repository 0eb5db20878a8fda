import { expect, test } from 'vitest';
import { indexOf } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { lessons } from '../../src/trainer/lessons/course.js';
import { exampleBoards, workedExample } from '../../src/trainer/lessons/worked-example.js';
import { stagesOfStep } from '../../src/wording/explanations/stages.js';
import { techniqueTitles } from '../../src/wording/explanations/titles.js';
import { inWords } from '../../src/wording/hints.js';
import { examplesOf, lessonRules } from '../../src/wording/lessons/lessons.js';
import { picture } from '../support/boards.js';
import { expectSoundStep } from '../support/proof-checker.js';

test.each(techniques)('the example of %s is the board as drawn, and shows the plain pattern', (technique) => {
  const { game, step } = workedExample(technique);
  const { position } = game;
  const drawn = exampleBoards[technique].map((row) => row.replaceAll('0', ' ').replaceAll('*', '.'));
  expect(picture(game).map((row) => row.replaceAll('F', '.'))).toEqual(drawn);
  expect(stagesOfStep(step, position)[0].title).toBe(techniqueTitles[technique]);
  expectSoundStep(position, step, new Map(position.flags.map((flag) => [flag, true])));
});

test('subtracting is taught before the first pattern, and guessing last', () => {
  expect(lessons).toEqual([...techniques.slice(0, 2), 'subtracting', ...techniques.slice(2), 'guessing']);
});

test.each(lessons)('the lesson on %s leads with an example, and ends with its rule', (lesson) => {
  const stages = examplesOf(lesson).flatMap((example) => example.stages);
  expect(stages.slice(0, -1).map(inWords).join()).toMatch(/ at \(\d,\d\)/);
  expect(inWords(stages.at(-1))).toBe(lessonRules[lesson]);
});

/** For each stage, the solver's risks of the covered cells that it marks, in percent. */
function risksMarkedIn({ game, stages }) {
  const { chances } = computeOdds(game.position);
  return stages.map(({ marks }) => {
    const covered = marks
      .flatMap(({ cells }) => cells)
      .filter((cell) => game.grid.viewOf(cell) === 'covered');
    return [...new Set(covered.map((cell) => Math.round(1000 * chances[indexOf(game.grid, cell)]) / 10))];
  });
}

test('the solver agrees with what the lessons on subtracting and guessing say', () => {
  const [when, where, fiftyFifty] = examplesOf('guessing').map(risksMarkedIn);
  expect(risksMarkedIn(examplesOf('subtracting')[0])).toEqual([[], [100], [100, 0], [100, 0]]);
  expect(when[0].filter((risk) => risk === 0 || risk === 100)).toEqual([]);
  expect(when[1]).toEqual([0]);
  expect(where).toEqual([[40], [12.5], [20], [12.5]]);
  expect(fiftyFifty).toEqual([[50], [50], [50]]);
});
