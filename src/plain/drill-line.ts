import type { Size } from '../game/geometry.js';
import type { Dialogue } from './dialogue.js';
import { QUESTIONS_HELP } from './help.js';
import { finishRequest, type WholeRequest } from './parse-line.js';

const PROMPT = 'Your answer: ';
const DRILL_WORDS = ['skip', 'solution'] as const;

export type DrillRequest = WholeRequest | { readonly verb: (typeof DRILL_WORDS)[number] };

export const DRILL_HELP = `Type one of these:
  2 3          open row 2, column 3; on an open number, open the cells around it
  flag 2 3     flag that cell as a mine
${QUESTIONS_HELP}
  hint         name the technique and say where to look
  solution     show an answer and why it is right
  skip         go on to the next drill
  show 2 3     on a big board, print the part around that cell
  quit         end the set
A number counts the mines that touch it, diagonals too. On the board, . is covered and F a known mine.`;

/** Whatever a game understands, and the drill's own words. */
export async function askDrillRequest(dialogue: Dialogue, size: Size): Promise<DrillRequest> {
  const line = await dialogue.ask(PROMPT);
  const word = DRILL_WORDS.find((known) => known === line?.toLowerCase());
  return word ? { verb: word } : finishRequest(line, dialogue, size);
}
