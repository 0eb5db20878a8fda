import { execSync } from 'node:child_process';
import { hasSamples } from './samples.js';
import { hasUnixShell } from './unix.js';

/** Scenarios drive the built binary, so it is built first. */
export default function setup() {
  execSync('npm run --silent prepare', { stdio: 'inherit' });
  if (!hasSamples) console.warn('\n../shared/samples is absent: the tests that read it are skipped.\n');
  if (!hasUnixShell)
    console.warn('\nThere is no Unix shell: the tests of shells, signals and devices are skipped.\n');
}
