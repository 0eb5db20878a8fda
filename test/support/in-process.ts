import { vi } from 'vitest';
import { runCommandLine } from '../../src/cli/command-line.js';
import { reportFailure } from '../../src/cli/output.js';
import { foldersFor } from '../../src/storage/folders.js';
import { jsonPrinted } from './binary.js';
import { scratchFolder } from './scratch.js';

/** As `run`, without the cost of a process, for a command that only prints and reads no standard input. */
export async function runHere(args, { home = scratchFolder() } = {}) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
  );
  try {
    const status = await runCommandLine(args, foldersFor(home)).catch(reportFailure);
    return { status, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const runJsonHere = async (args, options) => jsonPrinted(await runHere(args, options));
