import { playerOf } from '../../formats/contents.js';
import { sizeName } from '../../wording/names.js';
import { printable } from '../../wording/text.js';
import { jsonPieces } from '../json.js';
import { displayName, type Source } from '../sources.js';
import { examineBoard } from './board.js';
import type { Findings } from './findings.js';
import { examineGame, type OnMove } from './game.js';
import { examinePosition } from './position.js';

/** One analysis, in the two forms that `analyze` prints. */
export interface AnalysisReport {
  /** One line, in pieces. */
  json(): Iterable<string>;
  text(): Promise<string>;
}

export function reportOn(source: Source, index: number, onMove?: OnMove): AnalysisReport {
  const content = source.contents[index];
  let findings: Findings;
  if (content.kind === 'board') findings = examineBoard(content);
  else if (content.kind === 'position') findings = examinePosition(content.position);
  else findings = examineGame(content.record, source.sealed, onMove);

  const { height, width, mines } = findings.size;
  const which = source.contents.length > 1 ? ` ${index + 1} of ${source.contents.length}` : '';
  const heading = `${printable(displayName(source.name))}: ${content.kind}${which}, ${sizeName(findings.size)}`;
  return {
    json: () =>
      jsonPieces({ file: source.name, kind: content.kind, height, width, mines, ...findings.fields() }),
    text: async () => {
      const player = await playerOf(content);
      return [heading, player && `Player: ${printable(player)}`, ...findings.lines()]
        .filter(Boolean)
        .join('\n');
    },
  };
}
