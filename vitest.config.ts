import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: process.env.SOAK ? [] : ['test/soak/**'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    testTimeout: 60_000,
    // Scenarios spend much of their time waiting for the game, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
    // Starting a process and loading the source anew for each file took longer than most files' tests.
    isolate: false,
  },
});
