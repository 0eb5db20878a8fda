import type { Folders } from '../storage/folders.js';
import { print, reportFailure, showProgress } from './output.js';
import { reportOn } from './reports/report.js';
import { naming, readSource } from './sources.js';

/** Goes on past a bad file, and then fails. */
export async function analyze(names: readonly string[], json: boolean, folders: Folders): Promise<number> {
  let separator = '';
  for (const [done, name] of names.entries()) {
    try {
      showProgress(`Analysing ${done + 1} of ${names.length}: ${name}`);
      const source = await readSource(name, folders);
      for (let index = 0; index < source.contents.length; index++) {
        const report = await naming(name, () => reportOn(source, index));
        if (index === 0) showProgress('');
        for (const piece of json ? report.json() : [`${separator}${report.text()}\n`]) await print(piece);
        separator = '\n';
      }
    } catch (error) {
      showProgress('');
      // Set at once, so that it stands even if a closed pipe ends the run early.
      process.exitCode = reportFailure(error);
    }
  }
  return Number(process.exitCode ?? 0);
}
