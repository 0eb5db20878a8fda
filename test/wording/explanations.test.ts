import { expect, test } from 'vitest';
import { indexOf, isAmong, neighboursOf } from '../../src/game/geometry.js';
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
    for (const { role, cells } of chipsOf(stage).filter((chip) => chip.role !== 'lit')) {
      expect(placesOf(stage.marks.find((mark) => mark.role === role).cells), onScreen(stage)).toEqual(
        placesOf(cells),
      );
    }
  }
});

test('a step is one sentence or two, but for the advice to take a flag off', () => {
  const told = explanations.filter(({ answer }) => !answer.wrongFlag).flatMap(({ stages }) => stages);
  expect(told.map(onScreen).filter((text) => text.match(/[.?]( |$)/g).length > 2)).toEqual([]);
});

test('two numbers with one digit are told apart in words', () => {
  const twins = allStages.flatMap((stage) =>
    chipsOf(stage)
      .filter(
        ({ digit }) => digit !== undefined && stage.marks.filter((mark) => mark.digit === digit).length > 1,
      )
      .map(({ side, digit, cells }) => ({ stage, name: `${side} ${digit}`, place: placesOf(cells).join() })),
  );
  expect(twins.length).toBeGreaterThan(0);
  for (const { stage, name, place } of twins) {
    expect(name).not.toContain('undefined');
    expect(
      twins.filter((other) => other.stage === stage && other.name === name && other.place !== place),
    ).toEqual([]);
  }
});

test('outside a chain, a number on show is its own digit less the mines that are taken off beside it', () => {
  let reduced = 0;
  for (const { position, stages } of proofs) {
    for (const { marks } of stages) {
      const isSupposing = marks.some(({ role }) => role.startsWith('if-'));
      if (isSupposing) continue;
      const takenOff = marks.find(({ role }) => role === 'taken-off')?.cells ?? [];
      reduced += takenOff.length;
      for (const { digit, cells } of marks.filter((mark) => mark.digit !== undefined)) {
        const beside = neighboursOf(position, cells[0]).filter((cell) => isAmong(cell, takenOff));
        expect(digit).toBe(position.numbers[indexOf(position, cells[0])] - beside.length);
      }
    }
  }
  expect(reduced).toBeGreaterThan(0);
});

test("a count starts from the player's counter", () => {
  const counts = proofs.flatMap(({ position, stages }) =>
    stages.map(inWords).flatMap((text) => {
      const said = /^The counter says that (-?\d+)/.exec(text);
      return said ? [[Number(said[1]), position.mines - position.flags.length]] : [];
    }),
  );
  expect(counts.length).toBeGreaterThan(0);
  expect(counts.filter(([said, counter]) => said !== counter)).toEqual([]);
});

test('what a chain supposes stays on the board until its dead end, and no longer', () => {
  const chains = proofs.flatMap(({ position, answer }) =>
    answer.steps
      .filter(({ refutation }) => refutation?.links?.length > 0)
      .map((step) => stagesOfStep(step, position)),
  );
  expect(chains.length).toBeGreaterThan(0);
  const placesIn = (roles, { marks }) =>
    placesOf(marks.flatMap(({ role, cells }) => (roles.test(role) ? cells : [])));
  for (const stages of chains) {
    const supposed = stages.flatMap((stage) => placesIn(/^(if|would-be)/, stage));
    expect(placesIn(/^(if|supposed)/, stages.at(-2))).toEqual(expect.arrayContaining(supposed));
    expect(placesIn(/^(if|supposed|would-be)/, stages.at(-1))).toEqual([]);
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
    const shown = [
      stages[0].focus,
      ...stages[0].marks.flatMap(({ role, cells }) => (role === 'lit' ? [] : cells)),
    ];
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
    expect(proof.slice(0, main).filter(({ title }) => !title.startsWith('First: '))).toEqual([]);
    expect(proof.findLastIndex(({ title }) => title.endsWith('obvious mines'))).toBeLessThan(1);
  }
  expect(prepared).toBeGreaterThan(0);
});
