import { Game } from '../game/game.js';
import { layoutOf } from '../game/layout.js';
import type { GameRecord, Move } from '../game/moves.js';
import {
  changesFor,
  defaultRules,
  mayRedraw,
  type Rules,
  ruleNames,
  rulesOf,
  ruleTable,
  valueIn,
} from '../game/rules.js';
import { InputError } from '../input/input-error.js';
import { parseWholeNumber, printable } from '../input/text.js';
import { findBytes } from './byte-reader.js';
import {
  type Credits,
  checkLayout,
  checkSides,
  type EncodedName,
  type Mode,
  type Practice,
  programIn,
} from './contents.js';
import { extraRow, type Line, linesOf, readRows, writeRows } from './lines.js';
import {
  type EventName,
  mouseInputs,
  type RecordedEvent,
  type Recording,
  rankedLevelOf,
} from './recording.js';
import { startInText } from './start-time.js';

const CELL_PIXELS = 16;
const HEADER_KEYS = /^[ \t]*(?:rawvf_version|width|height)[ \t]*:/im;
const PLAYER_LINE = /^[ \t]*player[ \t]*:(.*)/im;
/** How far into the file those lines are looked for. */
const HEADER_LENGTH = 4096;
const MOUSE_LINE = /^(-?)(\d{1,9})(?:[.,](\d+))?\s+([a-z]+)\b[^(]*\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/i;
const OWN_PROGRAM = 'minesweeper-tui';
const OWN_PROGRAM_LINE = `Program: ${OWN_PROGRAM}`;
const MAX_HEADER_KEYS = 1000;
const OTHER_RULES = ['ElmarTechnique', 'NonoMouse', 'SuperFlag', 'Autoflag', 'Lawnmower'];

type Header = ReadonlyMap<string, string>;

export function looksLikeRawvf(text: string): boolean {
  return HEADER_KEYS.test(text.slice(0, HEADER_LENGTH));
}

export function isOwnRawvf(start: string): boolean {
  return start.includes(OWN_PROGRAM_LINE);
}

export function readRawvf(text: string, bytes: Uint8Array): Recording {
  const lines = linesOf(text);
  const header = readHeader(lines);
  checkRules(header);
  checkOneLayout(text);
  const height = numberIn(header, 'Height');
  const width = numberIn(header, 'Width');
  checkSides(height, width);
  const cellPixels = header.get('squaresize') ? numberIn(header, 'SquareSize') : CELL_PIXELS;
  if (cellPixels === 0) throw new InputError('The header gives a SquareSize of 0.');

  const mineAt = new Uint8Array(height * width);
  readRows(lines, { height, width }, '*0', (index, character) => {
    mineAt[index] = character === '*' ? 1 : 0;
  });
  return {
    layout: checkLayout(
      layoutOf(height, width, mineAt),
      header.get('mines') ? numberIn(header, 'Mines') : undefined,
    ),
    cellPixels,
    marks: isOn(header, header.has('marks') ? 'Marks' : 'QuestionMarks'),
    superClick: isOn(header, 'SuperClick'),
    openingsClearFlags: /llama ?sweeper/i.test(header.get('program') ?? ''),
    player: nameIn(header, bytes),
    program: programIn(Buffer.from(['program', 'version'].map((key) => header.get(key)).join(' '))),
    startedAt: startInText(header.get('timestamp') ?? ''),
    ...modeIn(header),
    events: readEvents(lines),
  };
}

function readHeader(lines: Iterator<Line, void>): Header {
  const header = new Map<string, string>();
  for (let line = lines.next().value; line && header.size < MAX_HEADER_KEYS; line = lines.next().value) {
    const colon = line.text.indexOf(':');
    if (colon < 0) continue;
    const key = line.text.slice(0, colon).trim().toLowerCase();
    if (key === 'board') return header;
    header.set(key, line.text.slice(colon + 1).trim());
  }
  throw new InputError('The RAWVF header does not end in a "Board:" line.');
}

function checkRules(header: Header): void {
  if (/^cheat$/i.test(header.get('mode') ?? '') || /^marathon$/i.test(header.get('level') ?? '')) {
    throw new InputError('The game was played in cheat or marathon mode, whose rules differ.');
  }
  const rule = OTHER_RULES.find((key) => isOn(header, key));
  if (rule) throw new InputError(`The game was played with ${rule} on, whose rules differ.`);
  const lives = Number(header.get('lives'));
  if (lives > 1)
    throw new InputError(`The header says "Lives: ${lives}", but here the first mine ends a game.`);
}

/** `Mode` holds one fact, so this program's exports list every rule in a line of their own. */
function modeIn(header: Header): Mode {
  const mode = header.get('mode')?.toLowerCase() ?? '';
  const listed = header.get('rules')?.split(' ') ?? [];
  const rules: Partial<Rules> = {
    ...(/\bng\b/.test(mode) && { noGuess: true }),
    ...(mode === 'lucky' && { guesses: 'forgiving' }),
  };
  for (const name of ruleNames) {
    const found = ruleTable[name].values.find(({ word }) => listed.includes(`${name}=${word}`));
    if (found) Object.assign(rules, changesFor(name, found));
  }
  if (mode.startsWith('cheat')) return { rules, practice: 'help' };
  return { rules, practice: mode === 'upk' ? 'known-board' : undefined };
}

/** The gravest thing that sets a game apart from a classic one, so that it never passes for more than it was. */
function modeName(rules: Rules, practice: Practice | undefined): string {
  if (practice) return practice === 'help' ? 'Cheat (hinted)' : 'upk';
  if (mayRedraw(rules)) return 'lucky';
  if (rules.noGuess) return 'ng';
  return rules.quickNumbers ? 'assisted' : 'classic';
}

/** The first-click rule is left out, since replays of other programs do not have it either. */
function ruleLines(rules: Rules): string[] {
  const unusual = ruleNames.filter((name) => name !== 'firstClick' && rules[name] !== defaultRules[name]);
  const listed = unusual.map((name) => `${name}=${valueIn(rules, name).word}`);
  return listed.length > 0 ? [`Rules: ${listed.join(' ')}`] : [];
}

/** Revision 7 of the format lets the mines move, and more games follow. */
function checkOneLayout(text: string): void {
  const boardLine = /^[ \t]*board[ \t]*:/gim;
  const [, second] = text.matchAll(boardLine);
  if (second) {
    throw new InputError(
      'It has a second "Board:" line, for another game or for mines that moved. Only one game on one layout is read.',
    );
  }
  if (/^[ \t]*reset[ \t]+\d/im.test(text)) {
    throw new InputError('It has a "reset" event: the mines moved during the game, and ours never do.');
  }
}

function isOn(header: Header, key: string): boolean {
  return /^on$/i.test(header.get(key.toLowerCase()) ?? '');
}

/** Programs copy the name's bytes into the header as they are. Only a file in UTF-16 does not show them. */
function nameIn(header: Header, bytes: Uint8Array): EncodedName | undefined {
  const name = header.get('player');
  return name ? (findBytes(bytes.subarray(0, HEADER_LENGTH), PLAYER_LINE) ?? Buffer.from(name)) : undefined;
}

function numberIn(header: Header, key: string): number {
  const value = parseWholeNumber(header.get(key.toLowerCase()) ?? '');
  if (Number.isNaN(value)) throw new InputError(`The RAWVF header has no whole number for ${key}.`);
  return value;
}

function* readEvents(lines: Iterable<Line>): Generator<RecordedEvent, void> {
  for (const line of lines) {
    const text = line.text.trim();
    if (/^[*0]+$/.test(text) && text !== '0') throw extraRow(line);
    const match = MOUSE_LINE.exec(text);
    if (!match) continue;
    const [, sign, seconds, fraction = '', kind, x, y] = match;
    const name = kind.toLowerCase();
    if (!isEventName(name)) continue;
    const timeMs = Number(seconds) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
    yield { name, timeMs: sign ? -timeMs : timeMs, x: Number(x), y: Number(y) };
  }
}

function isEventName(name: string): name is EventName {
  return Object.hasOwn(mouseInputs, name);
}

const eventsOf: Readonly<Record<Move['kind'], readonly EventName[]>> = {
  reveal: ['lc', 'lr'],
  flag: ['rc', 'rr'],
  idle: ['rc', 'rr'],
  chord: ['mc', 'mr'],
  question: ['rc', 'rr'],
};

export function writeRawvf(record: GameRecord, credits: Credits = {}): string {
  const { player, startedAt, practice } = credits;
  const rules = rulesOf({ ...record, ...credits.rules });
  const { layout, moves, timeMs } = record;
  const header = [
    'RawVF_Version: Rev6',
    OWN_PROGRAM_LINE,
    ...(player ? [`Player: ${printable(player.replace(/\s/g, ' '))}`] : []),
    ...(startedAt ? [`Timestamp: ${Math.floor(Date.parse(startedAt) / 1000)}`] : []),
    `Level: ${rankedLevelOf(layout) ?? 'custom'}`,
    `Width: ${layout.width}`,
    `Height: ${layout.height}`,
    `Mines: ${layout.mines}`,
    'Marks: Off',
    `Time: ${seconds(timeMs)}`,
    `Mode: ${modeName(rules, practice)}`,
    ...ruleLines(rules),
    'Board:',
  ];
  const board = writeRows(layout, (index) => (layout.mineAt[index] ? '*' : '0'));
  const offBoard = `(${layout.width * CELL_PIXELS} ${layout.height * CELL_PIXELS})`;
  const events = withoutQuestionMarks(record).flatMap((move) => {
    const place =
      move.kind === 'idle'
        ? offBoard
        : `${move.col + 1} ${move.row + 1} (${middle(move.col)} ${middle(move.row)})`;
    return eventsOf[move.kind].map((name) => `${seconds(move.timeMs)} ${name} ${place}\n`);
  });
  // Carries the clock of a game that stopped some time after its last move.
  if (timeMs > (moves.at(-1)?.timeMs ?? 0)) events.push(`${seconds(timeMs)} mv ${offBoard}\n`);
  return `${header.join('\n')}\n${board}Events:\n${events.join('')}`;
}

/**
 * The standard parser rejects a change of the marks setting, and misreads a game that has it on. A question mark
 * protects nothing, so its cell is left plain, and a click that would only change the mark is a wasted one.
 */
function withoutQuestionMarks({ layout, moves }: GameRecord): readonly Move[] {
  if (!moves.some((move) => move.kind === 'question')) return moves;
  const game = Game.replay({ layout });
  return moves.map((move) => {
    const isFlagged = (): boolean => move.kind !== 'idle' && game.grid.viewOf(move) === 'flag';
    const wasFlagged = isFlagged();
    game.play(move);
    const isMarking = move.kind === 'flag' || move.kind === 'question';
    return isMarking && isFlagged() === wasFlagged ? { kind: 'idle', timeMs: move.timeMs } : move;
  });
}

function middle(cell: number): number {
  return cell * CELL_PIXELS + CELL_PIXELS / 2;
}

function seconds(timeMs: number): string {
  return (timeMs / 1000).toFixed(3);
}
