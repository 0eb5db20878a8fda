import { writeGameId } from '../formats/game-id.js';
import { shareText } from '../wording/daily.js';
import { startOf } from './plans.js';
import type { Session } from './session.js';

/** mosh cuts an OSC 52 sequence at 16 KiB without a word, and base64 adds a third. */
const LONGEST_COPY = 12_000;
const EXPORT_COMMAND = '"minesweeper-tui export --format id"';

export interface Clipping {
  /** Nothing if it is too long to copy. */
  readonly text: string | undefined;
  readonly notice: string;
}

/** What a finished game has to send to a friend, the likeliest first. */
export function clippingsOf({ game, recorder }: Session): Clipping[] {
  const { record } = game;
  const result = recorder.dailyResult;
  const clippings: Clipping[] = [];
  if (result) {
    clippings.push({
      text: shareText(result),
      notice:
        "Copied your result, if the terminal allows; it is also printed when you quit. Copy again for the board's ID.",
    });
  }
  if (record) clippings.push(idClipping(writeGameId({ layout: record.layout, start: startOf(record) })));
  return clippings;
}

function idClipping(id: string): Clipping {
  if (id.length > LONGEST_COPY)
    return { text: undefined, notice: `This board's ID is too long to copy. ${EXPORT_COMMAND} prints it.` };
  return {
    text: id,
    notice: `Copied the board's ID, if the terminal allows. ${EXPORT_COMMAND} prints it too.`,
  };
}
