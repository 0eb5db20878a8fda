import type { Technique } from '../../solver/explain/techniques.js';
import type { Lesson } from '../../trainer/lessons/course.js';
import { workedExample } from '../../trainer/lessons/worked-example.js';
import { stagesOfStep } from '../explanations/stages.js';
import { techniqueTitles } from '../explanations/titles.js';
import { type Example, fiftyFifty, subtracting, whenToGuess, whereToGuess } from './examples.js';

export const lessonTitles: Readonly<Record<Lesson, string>> = {
  ...techniqueTitles,
  subtracting: 'Subtracting flags',
  guessing: 'Guessing',
};

/** What to take away from each lesson. */
export const lessonRules: Readonly<Record<Lesson, string>> = {
  'all-mines':
    'A number counts the mines that touch it, diagonals too. If it touches only that many covered cells, they are all mines.',
  'all-found':
    'Once a number touches as many known mines as it shows, every other covered cell around it is safe.',
  subtracting:
    'Subtract the flags that a number touches, and work with what is left. The patterns go by that too: a 3 with two flags counts as a 1.',
  '1-1':
    'If a 1 touches all the covered cells of another 1, its mine is among those. So its other covered cells are safe.',
  '1-2':
    "The cells that a 2 shares with a 1 can hold only one mine. If the 2 has just one other cell, that is a mine, and the 1's other cells are safe.",
  '1-2-1':
    'When 1-2-1 runs along a wall of covered cells, the mines face the two 1s. Every other cell that the three touch is safe.',
  '1-2-2-1':
    'When 1-2-2-1 runs along a wall of covered cells, the mines face the two 2s. Every other cell that the four touch is safe.',
  hole: 'A 1 in a gap in a wall of covered cells shares its mine with the 1 in front of it. So the row behind the gap is safe.',
  triangle:
    'Two numbers can share cells around a corner too. Count the mines that the shared cells must hold, and see what is left for the rest.',
  'three-numbers':
    'When a number shares cells with two others, count the mines that each shared part must hold. Add them up, and see what is left for the rest.',
  chain:
    'Suppose that a cell is a mine, or safe, and follow that from number to number. If some number can no longer be right, the opposite is true.',
  count:
    'Near the end, the count of mines left is a clue too. If the numbers account for them all, every other cell is safe.',
  guessing:
    'Guess only when no cell is certain, and then take the lowest risk. The exception is a 50/50 that nothing can settle: take it at once.',
};

/** A lesson's worked examples. The last one ends with the rule. */
export function examplesOf(lesson: Lesson): Example[] {
  const examples = workedExamplesOf(lesson);
  const { game, stages } = examples[examples.length - 1];
  const rule = { ...stages[stages.length - 1], title: 'The rule', sentences: [[lessonRules[lesson]]] };
  return [...examples.slice(0, -1), { game, stages: [...stages, rule] }];
}

function workedExamplesOf(lesson: Lesson): Example[] {
  if (lesson === 'subtracting') return [subtracting()];
  if (lesson === 'guessing') return [whenToGuess(), whereToGuess(), fiftyFifty()];
  return [provedExample(lesson)];
}

function provedExample(technique: Technique): Example {
  const { game, step } = workedExample(technique);
  return { game, stages: stagesOfStep(step, game.position) };
}
