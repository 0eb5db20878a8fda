import type { Game } from '../../game/game.js';
import { type Cell, cellAt, isAmong, neighboursOf } from '../../game/geometry.js';
import { gameDrawnAs } from '../../trainer/lessons/worked-example.js';
import { numberOn, the, theCounted } from '../explanations/phrases.js';
import { type Chip, type Stage, say, stage } from '../explanations/stage.js';

// The examples of the lessons that teach no technique, and so have no step for the prover to tell.

/** A board, and what is said of it. */
export interface Example {
  readonly game: Game;
  readonly stages: readonly Stage[];
}

export function subtracting(): Example {
  const game = gameDrawnAs(['..*..', 'FF*.*', '23221', '00000']);
  const three = numberOn(game.grid, { row: 2, col: 1 });
  const two = numberOn(game.grid, { row: 2, col: 2 }, 'number-b');
  const mines = coveredAround(game, three);
  const safe = coveredAround(game, two).filter((cell) => !isAmong(cell, mines));
  const told = [
    [
      say`The ${three} touches two flags, so two of its mines are found.`,
      say`It needs only 3 - 2 = 1 more. From now on, read it as a 1.`,
    ],
    [
      say`Apart from the flags, the ${three} touches just one covered cell.`,
      say`It needs one mine, so ${the('mine', mines)} is that mine.`,
    ],
    [
      say`The ${two} touches one flag and ${the('mine', mines, 'mine')}, so it needs 2 - 2 = 0 more.`,
      say`That makes ${the('safe', safe)} safe.`,
    ],
  ];
  return { game, stages: told.map((sentences) => stage('Subtracting flags', sentences, three.cells[0])) };
}

export function whenToGuess(): Example {
  const game = gameDrawnAs(['....*', '**..*', '.F211', '11100', '00000']);
  const torn = numberOn(game.grid, { row: 2, col: 4 });
  const sure = numberOn(game.grid, { row: 3, col: 0 }, 'number-b');
  const told = [
    [
      say`The mine of the ${torn} could be in either of ${the('group-x', coveredAround(game, torn))}.`,
      say`Do not guess yet. Check every other number first.`,
    ],
    [
      say`The ${sure} already touches a flag, so ${the('safe', coveredAround(game, sure))} is safe.`,
      say`Open that instead. Each new number may spare you the guess.`,
    ],
  ];
  return { game, stages: told.map((sentences) => stage('When to guess', sentences, torn.cells[0])) };
}

export function whereToGuess(): Example {
  const game = gameDrawnAs(['..*..*.', '.1.....', '......*', '*..*...', '.*..2*.']);
  const one = numberOn(game.grid, { row: 1, col: 1 }, 'number-b');
  const two = numberOn(game.grid, { row: 4, col: 4 });
  const [besideOne, besideTwo] = [one, two].map((number) => coveredAround(game, number));
  const taken = [...besideOne, ...besideTwo, ...one.cells, ...two.cells];
  const others = Array.from(game.position.numbers, (_, index) => cellAt(game.grid, index)).filter(
    (cell) => !isAmong(cell, taken),
  );
  const told = [
    [
      say`Here no cell is certain, so compare the risks.`,
      say`The ${two} has two mines in ${theCounted('group-x', besideTwo)}. The risk of each is 2 in 5, or 40%.`,
    ],
    [say`The ${one} has one mine in ${theCounted('group-y', besideOne)}. That is 1 in 8, or about 13%.`],
    [
      say`The two numbers account for three of this board's seven mines.`,
      say`The other four are in ${theCounted('group-z', others)}: 4 in 20, or 20%.`,
    ],
    [
      say`So the lowest risk is beside the ${one}.`,
      say`Of those cells, take ${the('guess', [{ row: 0, col: 0 }])}. A corner is the likeliest to be blank, and a blank opens more cells.`,
    ],
  ];
  return { game, stages: told.map((sentences) => stage('Where to guess', sentences, one.cells[0])) };
}

export function fiftyFifty(): Example {
  const game = gameDrawnAs(['*1001.', '.3101*', 'FF101.', '22101.', '00001*']);
  const one = numberOn(game.grid, { row: 0, col: 1 });
  const pair = coveredAround(game, one);
  const told = [
    [
      say`The mine of the ${one} is in one of ${the('group-x', pair)}.`,
      say`No covered cell is left beside them, so no new number can ever say which.`,
    ],
    [
      say`That is a 50/50, and waiting cannot help. Open either of ${the('group-x', pair)} at once.`,
      say`If it loses, you have spent no time on the rest.`,
    ],
  ];
  return { game, stages: told.map((sentences) => stage('A 50/50', sentences, one.cells[0])) };
}

function coveredAround({ grid }: Game, number: Chip): Cell[] {
  return neighboursOf(grid, number.cells[0]).filter((cell) => grid.viewOf(cell) === 'covered');
}
