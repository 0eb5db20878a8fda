import { boardIdOf } from '../../../session/board-id.js';
import type { Session } from '../../../session/session.js';
import { shareText } from '../../../wording/daily.js';

/** mosh cuts an OSC 52 sequence at 16 KiB without a word, and base64 adds a third. */
const LONGEST_COPY = 12_000;
const EXPORT_COMMAND = '"minesweeper-tui export --format id"';

export interface TextToCopy {
  /** There is no text if it would be too long to copy. */
  readonly text: string | undefined;
  readonly notice: string;
}

/** What a finished game has to send to a friend, the likeliest first. */
export function textsToCopy({ game, recorder }: Session): TextToCopy[] {
  const { record } = game;
  const result = recorder.dailyResult;
  const texts: TextToCopy[] = [];
  if (result) {
    texts.push({
      text: shareText(result),
      notice:
        "Copied your result, if the terminal allows; it is also printed when you quit. Copy again for the board's ID.",
    });
  }
  if (record) texts.push(idToCopy(boardIdOf(record)));
  return texts;
}

function idToCopy(id: string): TextToCopy {
  if (id.length > LONGEST_COPY)
    return { text: undefined, notice: `This board's ID is too long to copy. ${EXPORT_COMMAND} prints it.` };
  return {
    text: id,
    notice: `Copied the board's ID, if the terminal allows. ${EXPORT_COMMAND} prints it too.`,
  };
}
