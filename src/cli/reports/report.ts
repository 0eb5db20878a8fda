import { type Content, type Credits, creditsOf } from '../../formats/contents.js';
import { printable } from '../../input/text.js';
import { displayName, type Source } from '../../sources/named-source.js';
import { localTime } from '../../wording/figures.js';
import { sizeName } from '../../wording/names.js';
import { jsonPieces } from '../json.js';
import { examineBoard } from './board.js';
import { type Findings, together } from './findings.js';
import { examineGame, examinePace, type OnMove } from './game.js';
import { examinePar } from './par.js';
import { examinePosition } from './position.js';

/** One analysis, in the two forms that `analyze` prints. */
export interface AnalysisReport {
  /** One line, in pieces. */
  json(): Promise<Iterable<string>>;
  text(): Promise<string>;
}

/** What is too slow to work out unasked. */
export interface Extras {
  readonly fewest?: boolean;
  readonly pace?: boolean;
}

export function reportOn(
  source: Source,
  index: number,
  onMove?: OnMove,
  extras: Extras = {},
): AnalysisReport {
  const content = source.contents[index];
  const findings = together(examine(content, extras, onMove));
  const { height, width, mines } = findings.size;
  const which = source.contents.length > 1 ? ` ${index + 1} of ${source.contents.length}` : '';
  const heading = `${printable(displayName(source.name))}: ${content.kind}${which}, ${sizeName(findings.size)}`;
  return {
    json: async () => {
      const { kind } = content;
      const { player = null, program = null, startedAt = null } = await creditsOf(content);
      const credits = kind === 'game' && { player, program, startedAt };
      return jsonPieces({ file: source.name, kind, height, width, mines, ...credits, ...findings.fields() });
    },
    text: async () =>
      [heading, ...creditLines(await creditsOf(content)), ...findings.lines()].filter(Boolean).join('\n'),
  };
}

function creditLines({ player, program, startedAt }: Credits): string[] {
  const played = [startedAt && localTime(startedAt), program && `in ${program}`].filter(Boolean).join(' ');
  return [player ? `Player: ${player}` : '', played && `Played: ${played}`].map(printable);
}

function examine(content: Content, { fewest = false, pace }: Extras, onMove?: OnMove): Findings[] {
  if (content.kind === 'position') return [examinePosition(content.position)];
  if (content.kind === 'board') return [examineBoard(content), examinePar(content.layout, fewest)];
  const { record } = content;
  return [
    examineGame(record, onMove),
    examinePar(record.layout, fewest),
    ...(pace ? [examinePace(record)] : []),
  ];
}
