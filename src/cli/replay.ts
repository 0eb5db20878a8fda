import { basename } from 'node:path';
import { playerOf } from '../formats/contents.js';
import { recordOf } from '../formats/conversion.js';
import type { Launch } from '../session/launch.js';
import { naming, readSource } from '../sources/named-source.js';
import type { Folders } from '../storage/folders.js';
import type { DisplayOptions } from './options.js';
import { print, warn } from './output.js';
import { launchOf, wantsPlain } from './play.js';
import { ProgressLine } from './progress-line.js';
import { reportOn } from './reports/report.js';

/** Without a full screen to show it on, the review is printed. */
export async function replay(
  name: string,
  options: DisplayOptions,
  folders: Folders,
): Promise<Launch | number> {
  const source = await readSource(name, folders, warn);
  if (wantsPlain(options)) {
    const progress = new ProgressLine(`Reviewing ${name}`);
    const text = naming(name, () => reportOn(source, 0, progress.showMove, { pace: true }).text());
    await print(`${await text.finally(() => progress.end())}\n`);
    return 0;
  }
  const record = await naming(name, () => recordOf(source.contents[0]));
  const player = await playerOf(source.contents[0]);
  const title = name === 'last' ? 'last game' : `${basename(name)}${player ? `, by ${player}` : ''}`;
  return launchOf({ kind: 'replay', replay: { title, record, settings: source.settings } }, options);
}
