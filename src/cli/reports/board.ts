import type { Board } from '../../formats/contents.js';
import { measureBoard } from '../../game/metrics.js';
import { isClearedByLogic } from '../../solver/deal/clearing.js';
import { plural } from '../../wording/grammar.js';
import { cellName } from '../../wording/names.js';
import type { Findings } from './findings.js';

export function examineBoard({ layout, start }: Board): Findings {
  const { bbbv, openings } = measureBoard(layout);
  const noGuess = start && isClearedByLogic(layout, start);
  const solvability =
    start && `From ${cellName(start)}, ${noGuess ? 'logic alone clears it' : 'it needs a guess'}.`;
  return {
    size: layout,
    fields: () => ({ bbbv, openings, noGuess }),
    lines: () => [`3BV ${bbbv}, ${plural(openings, 'opening')}.`, solvability ?? ''],
  };
}
