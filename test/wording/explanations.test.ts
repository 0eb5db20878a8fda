import { expect, test } from 'vitest';
import { indexOf } from '../../src/game/geometry.js';
import { computeOdds } from '../../src/solver/count/odds.js';
import { GROUP_ROLES, NUMBER_ROLES } from '../../src/wording/explanations/stage.js';
import { stagesOf, stagesOfStep } from '../../src/wording/explanations/stages.js';
import { inWords } from '../../src/wording/hints.js';
import { wrap } from '../../src/wording/text.js';
import { explainedPositions } from '../support/explained-positions.js';
import { rounds } from '../support/soak.js';

const explanations = [...explainedPositions(rounds(0.05, 1))].map(({ position, answer }) => ({
  position,
  answer,
  // As it arrives from the worker.
  stages: stagesOf(structuredClone(answer), position),
}));
const allStages = explanations.flatMap(({ stages }) => stages);
const proofs = explanations.filter(({ answer }) => answer.steps.length > 0);

const onScreen = ({ sentences }) =>
  sentences
    .map((sentence) => sentence.map((piece) => (typeof piece === 'string' ? piece : '[?]')).join(''))
    .join(' ');
const chipsOf = ({ sentences }) => sentences.flat().filter((piece) => typeof piece !== 'string');
const placesOf = (cells) => cells.map(({ row, col }) => `${row},${col}`).sort();

test('a stage fits under an Expert board: a title and three lines', () => {
  const tooLong = allStages.filter(
    (stage) => stage.title.length > 78 || wrap(onScreen(stage), 78).length > 3,
  );
  expect(tooLong.map(onScreen)).toEqual([]);
});

test('both forms are whole sentences', () => {
  const isBroken = (text) =>
    !/^[A-Z].*[.?]$/.test(text) || / {2}| [.,]|undefined|NaN|\. [a-z]|\bat ?[.,]/.test(text);
  expect(allStages.flatMap((stage) => [onScreen(stage), inWords(stage)]).filter(isBroken)).toEqual([]);
});

test('a cell has one role, and a chip stands for exactly the cells in its colour', () => {
  for (const stage of allStages) {
    const marked = placesOf(stage.marks.flatMap(({ cells }) => cells));
    expect(new Set(marked).size).toBe(marked.length);
    for (const { role, link, cells } of chipsOf(stage)) {
      const shown = placesOf(stage.marks.find((mark) => mark.role === role && mark.link === link).cells);
      // What is settled stays on the board, while a sentence speaks of the part that its number touches.
      const isSettled = /^(known|supposed)-/.test(role);
      expect(shown, onScreen(stage)).toEqual(
        isSettled ? expect.arrayContaining(placesOf(cells)) : placesOf(cells),
      );
    }
  }
});

test('a chain stays on the board until its dead end, each cell with the number of its link', () => {
  const chains = proofs
    .flatMap(({ answer }) => answer.steps)
    .filter(({ refutation }) => refutation?.links?.length > 0);
  expect(chains.length).toBeGreaterThan(0);
  for (const step of chains) {
    const supposedIn = ({ marks }) =>
      marks.flatMap(({ role, link, cells }) =>
        role.startsWith('supposed') ? placesOf(cells).map((place) => `${place} ${role} ${link}`) : [],
      );
    const shown = stagesOfStep(step).slice(0, -1).map(supposedIn);
    for (const [index, later] of shown.slice(1).entries())
      expect(later).toEqual(expect.arrayContaining(shown[index]));
    const links = new Set(shown.at(-1).map((text) => text.split(' ')[2]));
    expect(links.size).toBe(step.refutation.links.length + 1);
  }
});

test('what is drawn as safe or as a mine is so', () => {
  const CHANCES = { safe: 0, 'known-safe': 0, mine: 1, 'known-mine': 1 };
  for (const { position, stages } of proofs) {
    const { chances } = computeOdds(position);
    const marks = stages.flatMap(({ marks }) => marks).filter(({ role }) => role in CHANCES);
    const wrong = marks.filter(({ role, cells }) =>
      cells.some((cell) => chances[indexOf(position, cell)] !== CHANCES[role]),
    );
    expect(wrong).toEqual([]);
  }
});

test('the first stage points only at numbers, and the last at the cell', () => {
  for (const { position, answer, stages } of proofs) {
    const shown = [stages[0].focus, ...stages[0].marks.flatMap(({ cells }) => cells)];
    expect(shown.filter((cell) => position.numbers[indexOf(position, cell)] < 0)).toEqual([]);
    const { focus, marks } = stages.at(-1);
    expect(focus).toEqual({ row: answer.row, col: answer.col });
    expect(marks.find(({ role }) => role === answer.kind).cells).toContainEqual(focus);
  }
});

test('a mine is taken as known only after a stage has shown it, or if it is flagged', () => {
  for (const { position, stages } of proofs) {
    const known = new Set(position.flags);
    for (const { marks } of stages) {
      const cellsIn = (wanted) =>
        marks
          .filter(({ role }) => role === wanted)
          .flatMap(({ cells }) => cells.map((cell) => indexOf(position, cell)));
      expect(
        [...cellsIn('known-mine'), ...cellsIn('known-safe')].filter((index) => !known.has(index)),
      ).toEqual([]);
      for (const index of [...cellsIn('mine'), ...cellsIn('safe')]) known.add(index);
    }
  }
});

test('a guess and an undecided cell take one stage', () => {
  const unproved = explanations.filter(({ answer }) => answer.steps.length === 0);
  expect(new Set(unproved.map(({ answer, stages }) => `${answer.kind} ${stages.length}`))).toEqual(
    new Set(['guess 1', 'undecided 1']),
  );
});

test('a colour means the same cells for a whole hint, as long as there are colours', () => {
  for (const [pool, { stages }] of [NUMBER_ROLES, GROUP_ROLES].flatMap((pool) =>
    proofs.map((proof) => [pool, proof]),
  )) {
    const marks = stages.flatMap(({ marks }) => marks).filter(({ role }) => pool.includes(role));
    const meanings = new Set(marks.map(({ cells }) => placesOf(cells).join()));
    if (meanings.size > pool.length) continue;
    const pairs = new Set(marks.map(({ role, cells }) => `${role} ${placesOf(cells)}`));
    expect([pairs.size, new Set(marks.map(({ role }) => role)).size]).toEqual([meanings.size, meanings.size]);
  }
});

test('obvious mines take one stage, before all else, and a step that only prepares says so', () => {
  let prepared = 0;
  for (const { stages } of proofs) {
    const [lookHere, ...proof] = stages;
    const main = proof.findIndex(({ title }) => title.startsWith(lookHere.title));
    prepared += Number(main > 0);
    expect(proof.slice(0, main).filter(({ title }) => !title.startsWith('Preparation: '))).toEqual([]);
    expect(proof.findLastIndex(({ title }) => title.endsWith('Obvious mines'))).toBeLessThan(1);
  }
  expect(prepared).toBeGreaterThan(0);
});
