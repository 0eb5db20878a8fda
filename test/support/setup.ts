import fc from 'fast-check';
import { afterEach } from 'vitest';
import { cleanUp } from './scratch.js';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
afterEach(cleanUp);
