import { indexOf } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import { addBoard, type Board } from './contents.js';
import type { Line } from './lines.js';
import { strayCharacter, writeRows } from './text.js';
import { blocksOf } from './text-board/blocks.js';
import { checkStatedSize, isHeading, statedSize } from './text-board/headings.js';
import { FORMS, STRAY } from './text-board/rows.js';
import { readSeparated } from './text-board/separated.js';
import { mayUseSpaces, readWithSpaces } from './text-board/spaces.js';

/** Reads every board in the text. Blank lines or size lines separate them. */
export function readTextBoards(text: string): Board[] {
  const spacesAreCells = mayUseSpaces(text);
  const boards: Board[] = [];
  let heading: Line | undefined;
  for (const block of blocksOf(text, spacesAreCells)) {
    const firstRow = block.findIndex((_, index) => !isHeading(block, index, spacesAreCells));
    heading = block[(firstRow < 0 ? block.length : firstRow) - 1] ?? heading;
    if (firstRow < 0) continue;
    const rows = block.slice(firstRow);
    const board = spacesAreCells
      ? readWithSpaces(rows, heading && statedSize(heading)?.width)
      : readSeparated(rows);
    if (heading) checkStatedSize(heading, board.layout);
    addBoard(boards, board);
    heading = undefined;
  }
  if (boards.length > 0) return boards;
  if (heading && STRAY.test(heading.text)) throw strayCharacter(heading, heading.text.search(STRAY), FORMS);
  throw new InputError(`The file holds no board. ${FORMS}`);
}

export function writeTextBoard({ layout, start }: Board): string {
  const startIndex = start && indexOf(layout, start);
  return writeRows(layout, (index) => {
    if (layout.mineAt[index]) return '*';
    return index === startIndex ? 'S' : '.';
  });
}
