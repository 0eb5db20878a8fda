import fc from 'fast-check';
import { afterEach, beforeEach } from 'vitest';
import { cleanUp } from './scratch.js';
import { seedBinariesBy } from './seeds.js';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
beforeEach(({ task }) => seedBinariesBy(task.fullTestName));
afterEach(cleanUp);
