import { rmSync, statSync, writeFileSync } from 'node:fs';
import type { WrittenFormat } from '../formats/contents.js';
import { FORMATS } from '../formats/table.js';
import { InputError } from '../input/input-error.js';
import { cleanUpAtExit } from '../process/signals.js';
import { naming, readSource } from '../sources/named-source.js';
import type { Folders } from '../storage/folders.js';
import { replacePlayersFile } from '../storage/replace-file.js';
import { refuseToWriteTooMuch } from '../storage/size-limits.js';
import { print, UsageError, warn } from './output.js';

export interface ExportOptions {
  readonly format: WrittenFormat;
  readonly output?: string;
  readonly force?: boolean;
}

type Written = string | Uint8Array;

const OPEN_DESCRIPTOR = /^\/(?:dev\/(?:std|fd\/)|proc\/)/;

export async function exportGame(
  name: string,
  { format, output = '-', force }: ExportOptions,
  folders: Folders,
): Promise<number> {
  const { write, isBinary } = FORMATS[format];
  if (isBinary && output === '-' && process.stdout.isTTY) {
    throw new UsageError(
      `${format.toUpperCase()} is binary and would garble the terminal. Give --output FILE, or redirect the output.`,
    );
  }
  const source = await readSource(name, folders, warn);
  const data = await naming(name, async () => {
    const written = await write(source.contents[0]);
    refuseToWriteTooMuch(written.length);
    return written;
  });
  if (source.contents.length > 1)
    warn(`${name} holds ${source.contents.length} boards; exporting the first.`);
  if (output === '-') await print(data);
  else await naming(output, () => save(output, data, Boolean(force)));
  return 0;
}

/** A file is written whole or left as it was. */
function save(path: string, data: Written, overwrite: boolean): void {
  if (overwrite && isStream(path)) {
    writeFileSync(path, data);
    return;
  }
  // With a handler, a signal waits until the file is written, and so leaves no draft behind.
  cleanUpAtExit(() => undefined);
  if (!overwrite) claimName(path);
  try {
    replacePlayersFile(path, data);
  } catch (error) {
    if (!overwrite) rmSync(path, { force: true });
    throw error;
  }
}

/** A pipe or a device cannot be replaced, and neither can a file that the shell holds open for us. */
function isStream(path: string): boolean {
  return OPEN_DESCRIPTOR.test(path) || statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

function claimName(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new InputError('The file already exists. Add --force to overwrite it.');
  }
}
