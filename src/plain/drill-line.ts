import type { Size } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import type { Dialogue } from './dialogue.js';
import { parseLine, type Request } from './parse-line.js';

const PROMPT = 'Your answer: ';
const DRILL_WORDS = ['skip', 'solution'] as const;

export type DrillRequest =
  Exclude<Request, { verb: 'row-only' }> | { readonly verb: (typeof DRILL_WORDS)[number] };

export const DRILL_HELP = `Type one of these:
  2 3        open row 2, column 3; on an open number, open the cells around it
  flag 2 3   flag that cell as a mine
  hint       name the technique and say where to look
  solution   show an answer and why it is right
  skip       go on to the next drill
  show 2 3   on a big board, print the part around that cell
  quit       end the set
A number counts the mines that touch it, diagonals too. On the board, . is covered and F a known mine.`;

/** Whatever a game understands, and the drill's own words. The end of input is `quit`. */
export async function askDrillRequest(dialogue: Dialogue, size: Size): Promise<DrillRequest> {
  const line = await dialogue.ask(PROMPT);
  if (line === undefined) return { verb: 'quit' };
  const word = DRILL_WORDS.find((known) => known === line.toLowerCase());
  if (word) return { verb: word };
  const request = parseLine(line, size);
  if (request.verb !== 'row-only') return request;
  const column = await dialogue.ask('Now the column number: ');
  if (column === undefined || column === 'quit') return { verb: 'quit' };
  const whole = parseLine(`${line} ${column}`, size);
  if (whole.verb === 'row-only') throw new InputError('A move needs a column as well as a row.');
  return whole;
}
