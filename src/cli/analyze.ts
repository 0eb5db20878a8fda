import { setFlagsFromString } from 'node:v8';
import type { Folders } from '../storage/folders.js';
import { print, reportFailure } from './output.js';
import { ProgressLine } from './progress-line.js';
import { reportOn } from './reports/report.js';
import { naming, readSource } from './sources.js';

/** Goes on past a bad file, and then fails. */
export async function analyze(names: readonly string[], json: boolean, folders: Folders): Promise<number> {
  keepHeapTight();
  let separator = '';
  for (const [done, name] of names.entries()) {
    const progress = new ProgressLine(`Analysing ${done + 1} of ${names.length}: ${name}`);
    try {
      const source = await readSource(name, folders);
      for (let index = 0; index < source.contents.length; index++) {
        await naming(name, async () => {
          const report = reportOn(source, index, progress.showMove);
          return printPieces(json ? report.json() : [`${separator}${await report.text()}\n`], progress);
        });
        separator = '\n';
      }
    } catch (error) {
      progress.end();
      // Set at once, so that it stands even if a closed pipe ends the run early.
      process.exitCode = reportFailure(error);
    }
  }
  return Number(process.exitCode ?? 0);
}

/** Progress goes on between the pieces, unless it would be written over them. */
async function printPieces(pieces: Iterable<string>, progress: ProgressLine): Promise<void> {
  for (const piece of pieces) {
    if (process.stdout.isTTY || piece.endsWith('\n')) progress.end();
    await print(piece);
  }
}

/** V8 lets the heap grow to four times what is in use before it collects, which is too much for a huge game. */
function keepHeapTight(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
