import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chanceAt } from '../../../src/solver/count/chances.js';
import { UNKNOWN } from '../../../src/solver/deduce/knowledge.js';
import { bestGuess } from '../../../src/solver/guess/guess.js';

const STRATEGIES = {
  hints: (solved) => bestGuess(solved).cell,
  safest: (solved) => {
    const riskOf = (cell) => chanceAt(solved, cell);
    return solved.knowledge
      .cellsIn(UNKNOWN)
      .reduce((best, cell) => (riskOf(cell) < riskOf(best) ? cell : best));
  },
};

/** Says what is wrong with a strategy's name, if anything is. */
export function strategyProblem(name) {
  if (name in STRATEGIES) return undefined;
  try {
    execFileSync('git', ['cat-file', '-e', `${name}:src/solver/guess/guess.ts`], { stdio: 'ignore' });
    return undefined;
  } catch {
    const names = Object.keys(STRATEGIES).join(', ');
    return `There is no strategy "${name}". Choose a git revision that has src/solver/guess, or one of: ${names}.`;
  }
}

/** A function from a solved position to the cell to guess. */
export async function strategyNamed(name) {
  if (name in STRATEGIES) return STRATEGIES[name];
  const guessThen = await importAt(name, 'src/solver/guess/guess.ts');
  return (solved) => {
    // Older revisions return the bare cell.
    const guess = guessThen.bestGuess(solved);
    return guess.cell ?? guess;
  };
}

/** What some modules exported at a git revision. */
export async function importAt(revision, ...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-bench-'));
  try {
    const archive = execFileSync('git', ['archive', revision, 'package.json', 'src'], { maxBuffer: 2 ** 26 });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    const modules = await Promise.all(paths.map((path) => import(join(folder, path))));
    return Object.assign({}, ...modules);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
