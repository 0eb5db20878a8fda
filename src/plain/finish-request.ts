import type { Size } from '../game/geometry.js';
import { InputError } from '../game/input-error.js';
import type { Dialogue } from './dialogue.js';
import { parseLine, type Request } from './parse-line.js';

export type WholeRequest = Exclude<Request, { verb: 'row-only' }>;

/** Asks for the column if the line has only a row. The end of input is `quit`. */
export async function finishRequest(
  line: string | undefined,
  dialogue: Dialogue,
  size: Size,
): Promise<WholeRequest> {
  if (line === undefined) return { verb: 'quit' };
  const request = parseLine(line, size);
  if (request.verb !== 'row-only') return request;
  const column = await dialogue.ask('Now the column number: ');
  if (column === undefined || column === 'quit') return { verb: 'quit' };
  const whole = parseLine(`${line} ${column}`, size);
  if (whole.verb === 'row-only') throw new InputError('A move needs a column as well as a row.');
  return whole;
}
