import { setFlagsFromString } from 'node:v8';
import { isFolder } from '../sources/files.js';
import { naming, readSource, type Source, sourceIn } from '../sources/named-source.js';
import { filesAt, isPattern, readFound } from '../sources/patterns.js';
import { holdsNoGame } from '../sources/store-files.js';
import type { Folders } from '../storage/folders.js';
import { print, reportFailure, warn } from './output.js';
import { ProgressLine } from './progress-line.js';
import { type Extras, reportOn } from './reports/report.js';
import { Totals } from './reports/totals.js';

interface AnalyzeOptions extends Extras {
  readonly json?: boolean;
}

interface Input {
  readonly name: string;
  read(): Promise<Source>;
}

/** Goes on past a bad file, and then fails. */
export async function analyze(
  names: readonly string[],
  { json, ...extras }: AnalyzeOptions,
  folders: Folders,
): Promise<number> {
  keepHeapTight();
  let separator = '';
  const inputs = names.flatMap((name) => inputsAt(name, folders));
  const totals = !json && names.some(standsForMany) ? new Totals() : undefined;
  for (const [done, { name, read }] of inputs.entries()) {
    const progress = new ProgressLine(`Analysing ${done + 1} of ${inputs.length}: ${name}`);
    try {
      const source = await read();
      for (let index = 0; index < source.contents.length; index++) {
        await naming(name, async () => {
          const report = reportOn(source, index, progress.showMove, extras);
          return printPieces(json ? await report.json() : [`${separator}${await report.text()}\n`], progress);
        });
        totals?.add(source.contents[index], name);
        separator = '\n';
      }
    } catch (error) {
      progress.end();
      // Set at once, so that it stands even if a closed pipe ends the run early.
      process.exitCode = reportFailure(error);
      if (totals) totals.failures++;
    }
  }
  if (totals && separator) await print(`\n${totals.text()}\n`);
  return Number(process.exitCode ?? 0);
}

function standsForMany(name: string): boolean {
  return name !== '-' && (isPattern(name) || isFolder(name));
}

function inputsAt(name: string, folders: Folders): Input[] {
  if (!standsForMany(name)) return [{ name, read: () => readSource(name, folders, warn) }];
  return filesAt(name)
    .filter((path) => !holdsNoGame(path))
    .map((path) => ({
      name: path,
      read: () => naming(path, () => sourceIn(readFound(path), path)),
    }));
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
