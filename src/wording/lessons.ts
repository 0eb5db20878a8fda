import { difficultyOf, type Technique } from '../solver/explain/techniques.js';

const IDEAS: Readonly<Record<Technique, string>> = {
  'all-mines':
    'A number counts the mines that touch it, diagonals too. If it touches only that many covered cells, they are all mines.',
  'all-found': 'Once a number touches as many known mines as it shows, every other cell around it is safe.',
  '1-1':
    "Two numbers need the same, and one touches all the other's covered cells. Those hold the mines of both, so its extra cells are safe.",
  '1-2':
    "The cells that a 2 shares with a 1 can hold only one mine. If the 2 has just one other cell, that is a mine, and the 1's other cells are safe.",
  '1-2-1':
    'When 1-2-1 runs along a wall of covered cells, the mines face the two 1s. The other cells that they touch are safe.',
  '1-2-2-1':
    'When 1-2-2-1 runs along a wall of covered cells, the mines face the two 2s. The other cells that they touch are safe.',
  hole: 'A number in a gap in the wall shares cells with the number in front of it. If both need the same, the row behind the gap is safe.',
  triangle:
    'At a corner or a gap, two numbers share cells that are not side by side. Count the mines that those must hold, and see what is left for the rest.',
  'three-numbers':
    'Two numbers that share no cell can be added up and read as one. Compare their sum with a third number that overlaps both.',
  chain:
    'Suppose that a cell is a mine, or safe, and follow that from number to number. If some number can no longer be right, the opposite is true.',
  count:
    'Near the end, the count of mines left is a clue too. If the numbers account for them all, every other cell is safe.',
};

const REDUCING = "Subtract a number's flags first: a 3 that touches two flags works as a 1.";

/** The technique for a beginner, to go before its worked example. One or two short paragraphs. */
export function introductionTo(technique: Technique): string[] {
  const isPattern = difficultyOf(technique) > difficultyOf('all-found');
  return isPattern ? [IDEAS[technique], REDUCING] : [IDEAS[technique]];
}
