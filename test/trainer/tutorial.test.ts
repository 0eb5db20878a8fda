import { expect, test } from 'vitest';
import { explainCell } from '../../src/solver/explain/hint.js';
import { Tutorial } from '../../src/trainer/lessons/tutorial.js';
import { cell } from '../support/boards.js';

function atTheFinish(onStep = () => {}) {
  const tutorial = new Tutorial();
  while (tutorial.step.move) {
    onStep(tutorial);
    expect(tutorial.play(tutorial.step.move)).toBeUndefined();
    if (tutorial.isReading) tutorial.readOn();
  }
  return tutorial;
}

test('each flag and safe cell that it asks for follows from the number that it points at', () => {
  const checked = [];
  atTheFinish(({ step, game }) => {
    if (step.name === 'opening' || step.name === 'chord') return;
    expect(explainCell(game.position, step.move).kind).toBe(step.move.kind === 'flag' ? 'mine' : 'safe');
    expect(game.grid.viewOf(step.number)).toBe(1);
    expect(
      Math.max(Math.abs(step.number.row - step.move.row), Math.abs(step.number.col - step.move.col)),
    ).toBe(1);
    checked.push(step.name);
  });
  expect(checked).toEqual(['diagonal', 'safe-cell', 'own-flag']);
});

test('it cannot be lost, by a click or by a chord over a wrong flag', () => {
  const tutorial = atTheFinish();
  expect(tutorial.play({ kind: 'reveal', ...cell(3, 6) })).toBe('mine');
  tutorial.play({ kind: 'flag', ...cell(4, 6) });
  expect(tutorial.play({ kind: 'chord', ...cell(3, 5) })).toBe('mine');
  expect(tutorial.step.name).toBe('finish');
});
