// Checks a proof from its outward fields alone, by brute force. It shares no code with the prover.
import { expect } from 'vitest';
import { arrangements, cellsOf, neighbours, rulesOf } from './reference-solver.js';

/** Whether some layout fits the numbers, the settled cells and, if asked, the total. */
function fits(position, sources, settled, usesTotal) {
  const rules = rulesOf(position, sources).map(({ need, cells }) => ({
    need: need - cells.filter((cell) => settled.get(cell)).length,
    cells: cells.filter((cell) => !settled.has(cell)),
  }));
  const cells = cellsOf(rules);
  if (!usesTotal) return arrangements(cells, rules, 1).length > 0;
  const left = position.mines - [...settled.values()].filter(Boolean).length;
  const elsewhere = position.numbers.filter((number) => number < 0).length - settled.size - cells.length;
  return mineCounts(rules).some((count) => count <= left && count + elsewhere >= left);
}

/** Rules that share no cell are counted apart, or a count of many regions would take for ever. */
function mineCounts(rules) {
  if (rules.length === 0) return [0];
  const part = new Set([rules[0]]);
  for (const { cells } of part) {
    for (const other of rules) if (other.cells.some((cell) => cells.includes(cell))) part.add(other);
  }
  const own = new Set(arrangements(cellsOf([...part]), [...part]).map((mines) => mines.length));
  const others = mineCounts(rules.filter((rule) => !part.has(rule)));
  return [...new Set([...own].flatMap((count) => others.map((other) => count + other)))];
}

function follows(position, sources, settled, { claims, usesTotal }) {
  return claims.every(
    ([cell, isMine]) => !fits(position, sources, new Map([...settled, [cell, !isMine]]), usesTotal),
  );
}

function outwardOf(position, step) {
  const index = ({ row, col }) => row * position.width + col;
  return {
    sources: step.numbers.map(index),
    usesTotal: step.total !== undefined,
    claims: [
      ...step.safeCells.map((cell) => [index(cell), false]),
      ...step.mineCells.map((cell) => [index(cell), true]),
    ],
  };
}

/** The step follows from what it cites, settles only new cells, and can spare no number nor the total. */
export function expectSoundStep(position, step, settled) {
  const outward = outwardOf(position, step);
  const { sources, claims, usesTotal } = outward;
  expect(claims.length).toBeGreaterThan(0);
  expect(claims.filter(([cell]) => settled.has(cell) || position.numbers[cell] >= 0)).toEqual([]);
  expect(follows(position, sources, settled, outward), `${step.technique} follows`).toBe(true);
  const spare = sources.filter((source) =>
    follows(
      position,
      sources.filter((other) => other !== source),
      settled,
      outward,
    ),
  );
  expect(spare, `spare numbers of ${step.technique}`).toEqual([]);
  if (usesTotal) expect(follows(position, sources, settled, { claims, usesTotal: false })).toBe(false);
}

export function expectSoundProof(position, { row, col, kind, steps }) {
  const settled = new Map();
  const outward = steps.map((step) => outwardOf(position, step));
  for (const [index, step] of steps.entries()) {
    expectSoundStep(position, step, settled);
    for (const [cell, isMine] of outward[index].claims) settled.set(cell, isMine);
  }
  expect(outward.at(-1).claims).toContainEqual([row * position.width + col, kind === 'mine']);

  for (const index of outward.slice(0, -1).keys()) {
    expect(isUsed(position, outward, index), `step ${index + 1} is used`).toBe(true);
  }
}

/** A later pattern is reduced by it, or the later steps fail without it. */
function isUsed(position, outward, index) {
  const touches = (source) =>
    outward[index].claims.some(([cell]) => neighbours(position, source).includes(cell));
  const later = outward.slice(index + 1);
  if (later.some(({ sources, usesTotal }) => usesTotal || (sources.length > 1 && sources.some(touches))))
    return true;
  const settled = new Map(outward.slice(0, index).flatMap(({ claims }) => claims));
  for (const step of later) {
    if (!follows(position, step.sources, settled, step)) return true;
    for (const [cell, isMine] of step.claims) settled.set(cell, isMine);
  }
  return false;
}
