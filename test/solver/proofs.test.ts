import { expect, test } from 'vitest';
import { cellAt } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { explainCell, findHint } from '../../src/solver/explain/hint.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { cell, dealtGame, latticePosition, play, positionFrom } from '../support/boards.js';
import { easiestSteps } from '../support/easiest-steps.js';
import { explainedPositions } from '../support/explained-positions.js';
import { hintedPositions, withProvableMinesFlagged } from '../support/hinted-games.js';
import { expectSoundProof, expectSoundStep } from '../support/proof-checker.js';
import { isSoak, rounds } from '../support/soak.js';

test('every step follows from what it cites, cites nothing spare, and is used', () => {
  const met = new Set();
  for (const { position, answer } of explainedPositions(rounds(0.05, 1))) {
    if (answer.kind === 'guess') expect(computeOdds(position).chances).not.toContain(0);
    if (answer.kind === 'guess' || answer.kind === 'undecided') continue;
    expectSoundProof(position, answer);
    for (const { technique } of answer.steps) met.add(technique);
  }
  expect(met).toEqual(new Set(techniques));
});

test('the easiest steps of a position each stand alone, given the known mines', () => {
  for (let game = 0; game < rounds(1, 10); game++) {
    for (const { position } of hintedPositions({ height: 8, width: 8, mines: 17 }, `easiest ${game}`)) {
      const { flags } = withProvableMinesFlagged(position);
      const steps = easiestSteps(
        position,
        flags.map((flag) => cellAt(position, flag)),
      );
      expect(new Set(steps.map(({ technique }) => technique)).size).toBe(
        Number(computeOdds(position).chances.includes(0)),
      );
      for (const step of steps) expectSoundStep(position, step, new Map(flags.map((flag) => [flag, true])));
    }
  }
});

test('a mine that is given but not provable is not trusted', () => {
  expect(easiestSteps(positionFrom(['..', '11'], 1), [cell(1, 1)])).toEqual([]);
});

test('a huge board is proved from the numbers near the cursor', () => {
  const side = rounds(200, 1000);
  const game = dealtGame({ height: side, width: side, mines: 0.15 * side ** 2 });
  const { position } = play(game, `reveal ${side / 2} ${side / 2}`);
  expectSoundProof(position, findHint(position, cell(side / 2, side / 2)));
});

test.runIf(isSoak)('a position too tangled to count still gets a sound proof', () => {
  const { position } = latticePosition(41);
  expectSoundProof(position, findHint(position, cell(20, 20)));
});

test('a count over thousands of cells is claimed without steps', () => {
  const rows = ['.1'.padEnd(60, '.'), ...Array(59).fill('.'.repeat(60))];
  expect(explainCell(positionFrom(rows, 1), cell(30, 30))).toMatchObject({ kind: 'safe', steps: [] });
});
