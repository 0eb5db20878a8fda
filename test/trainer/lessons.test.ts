import { expect, test } from 'vitest';
import { techniques } from '../../src/solver/explain/techniques.js';
import { exampleBoards, workedExample } from '../../src/trainer/lessons/worked-example.js';
import { stagesOfStep } from '../../src/wording/explanations/stages.js';
import { techniqueTitles } from '../../src/wording/explanations/titles.js';
import { introductionTo } from '../../src/wording/lessons.js';
import { picture } from '../support/boards.js';
import { expectSoundStep } from '../support/proof-checker.js';

test.each(techniques)('the example of %s is the board as drawn, and shows the plain pattern', (technique) => {
  const { game, step } = workedExample(technique);
  const { position } = game;
  const drawn = exampleBoards[technique].map((row) => row.replaceAll('0', ' ').replaceAll('*', '.'));
  expect(picture(game).map((row) => row.replaceAll('F', '.'))).toEqual(drawn);
  expect(stagesOfStep(step)[0].title).toBe(techniqueTitles[technique]);
  expectSoundStep(position, step, new Map(position.flags.map((flag) => [flag, true])));
});

test('reducing is taught from the first pattern on', () => {
  const lengths = techniques.slice(0, 3).map((technique) => introductionTo(technique).length);
  expect(lengths).toEqual([1, 1, 2]);
});
