import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Scripts in .ci/ set these.
const { SOAK, WINDOWS_NODE } = process.env;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [...(SOAK ? [] : ['test/soak/**']), ...(WINDOWS_NODE ? [] : ['test/windows/**'])],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    // These only catch a hang. A soak test does many times the rounds, and may have a whole install to remove.
    testTimeout: SOAK ? 600_000 : 60_000,
    hookTimeout: SOAK ? 60_000 : undefined,
    // Scenarios spend much of their time waiting for the game, so there are more workers than cores.
    // The soak runs mostly compute, and would only slow each other towards their time limits.
    maxWorkers: availableParallelism() + (SOAK ? 0 : 2),
    // Starting a process and loading the source anew for each file took longer than most files' tests.
    isolate: false,
  },
});
