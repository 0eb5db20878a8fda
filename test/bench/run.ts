import { cpus } from 'node:os';
import { cleanUp } from '../support/scratch.js';
import { benchGrades } from './grades.js';
import { benchGuessing } from './guessing/section.js';
import { benchImport } from './import.js';
import { benchInterface } from './interface.js';
import { benchKeys } from './keys.js';
import { benchLeaks } from './leaks.js';
import { benchLuck } from './luck.js';
import { benchPar } from './par.js';
import { benchProofs } from './proofs.js';
import { benchReview } from './review.js';
import { benchSolver } from './solver.js';
import { benchStorage } from './storage.js';
import { benchTrainer } from './trainer.js';

const sections = {
  // First, because it times the dealer before anything has had it compiled.
  solver: benchSolver,
  interface: benchInterface,
  keys: benchKeys,
  leaks: benchLeaks,
  grades: benchGrades,
  proofs: benchProofs,
  guessing: benchGuessing,
  review: benchReview,
  luck: benchLuck,
  par: benchPar,
  storage: benchStorage,
  import: benchImport,
  trainer: benchTrainer,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = wanted.find((name) => !(name in sections));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  try {
    await sections[name]();
  } finally {
    await cleanUp();
  }
}
