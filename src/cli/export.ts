import { rmSync, statSync, writeFileSync } from 'node:fs';
import { creditsOf } from '../formats/contents.js';
import { writeGameId } from '../formats/game-id.js';
import { writeMbf } from '../formats/mbf.js';
import { writeMine } from '../formats/mine.js';
import { writeRawvf } from '../formats/rawvf.js';
import { writeTextBoard } from '../formats/text-board.js';
import { Game } from '../game/game.js';
import type { FlaggedPosition } from '../game/position.js';
import { InputError } from '../input/input-error.js';
import { cleanUpAtExit } from '../process/signals.js';
import type { Folders } from '../storage/folders.js';
import { replacePlayersFile } from '../storage/replace-file.js';
import { refuseToWriteTooMuch } from '../storage/size-limits.js';
import { print, UsageError, warn } from './output.js';
import { boardOf, naming, readSource, recordOf, type Source } from './sources.js';

export interface ExportOptions {
  readonly format: 'text' | 'mbf' | 'mine' | 'rawvf' | 'id';
  readonly output?: string;
  readonly force?: boolean;
}

type Written = string | Uint8Array;

const OPEN_DESCRIPTOR = /^\/(?:dev\/(?:std|fd\/)|proc\/)/;

const writers: Readonly<Record<ExportOptions['format'], (source: Source) => Written | Promise<Written>>> = {
  text: (source) => writeTextBoard(boardOf(source)),
  mbf: (source) => writeMbf(boardOf(source).layout),
  mine: (source) => writeMine(positionOf(source)),
  id: (source) => `${writeGameId(boardOf(source))}\n`,
  rawvf: async (source) => {
    const text = writeRawvf(recordOf(source), await creditsOf(source.contents[0]));
    refuseToWriteTooMuch(text.length);
    return text;
  },
};

export async function exportGame(
  name: string,
  { format, output = '-', force }: ExportOptions,
  folders: Folders,
): Promise<number> {
  if (format === 'mbf' && output === '-' && process.stdout.isTTY) {
    throw new UsageError(
      'MBF is binary and would garble the terminal. Give --output FILE, or redirect the output.',
    );
  }
  const source = await readSource(name, folders);
  const data = await naming(name, () => writers[format](source));
  if (source.contents.length > 1)
    warn(`${name} holds ${source.contents.length} boards; exporting the first.`);
  if (output === '-') await print(data);
  else await naming(output, () => save(output, data, Boolean(force)));
  return 0;
}

/** A game gives what its player last saw. A bare board gets a flag on every mine, which is how .mine holds a layout. */
function positionOf({ contents: [content] }: Source): FlaggedPosition {
  if (content.kind === 'position') return content.position;
  const record = content.kind === 'game' ? content.record : { layout: content.layout };
  const { position, status } = Game.replay(record);
  if (content.kind === 'game' && status !== 'won') return position;
  const { mineAt } = record.layout;
  return { ...position, flags: [...mineAt.keys()].filter((index) => mineAt[index]) };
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
