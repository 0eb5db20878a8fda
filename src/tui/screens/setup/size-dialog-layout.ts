import { clamp, type Size } from '../../../game/geometry.js';
import type { Rules } from '../../../game/rules.js';
import { levelNames, levels, MAX_SIDE } from '../../../game/settings.js';
import type { FoundGame } from '../../../storage/games/find-games.js';
import { capitalised, plural } from '../../../wording/grammar.js';
import { boardName } from '../../../wording/names.js';
import { sumUpRules } from '../../../wording/rules.js';
import { wrap } from '../../../wording/text.js';
import type { Keymap } from '../../keys/keymap.js';
import type { ActionOf, dialogKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import { type Span, widthOf } from '../../terminal/canvas.js';
import { spaced } from '../../widgets/buttons.js';
import { type NumberName, numberNames, type SizeForm } from './size-form.js';

type DialogAction = Exclude<ActionOf<typeof dialogKeys>, 'help' | 'quit'>;

/** The buttons that the setup screen adds to the dialog. */
export interface DialogButtons {
  readonly keys: Keymap<ActionOf<typeof dialogKeys>>;
  readonly unfinished: FoundGame | undefined;
  rules(): Rules;
  nextStep(): string | undefined;
  dailyState(): string;
  act(action: DialogAction): void;
}

interface DialogModel extends DialogButtons {
  readonly form: SizeForm;
  readonly focus: NumberName;
  readonly look: Look;
  submit(): void;
  focusOn(field: NumberName): void;
}

interface Row {
  readonly spans: readonly Span[];
  readonly field?: NumberName;
}

const LABEL_WIDTH = 15;
const FIELD_WIDTH = 8;
const MESSAGE_ROWS = 2;
const GAP: Row = { spans: [] };

export interface DialogRows {
  readonly rows: readonly Row[];
  readonly hasMore: boolean;
}

/** On a short terminal the gaps go first, and then the rows scroll with the focus. */
export function dialogRows({ width, height: room }: Size, model: DialogModel): DialogRows {
  const rows = allRows(model, width);
  if (rows.length <= room) return { rows, hasMore: false };
  const tight = rows.filter(({ spans }) => spans.some(({ text }) => text.trim() !== ''));
  const first = clamp(
    tight.findIndex(({ field }) => field === model.focus),
    0,
    Math.max(0, tight.length - room),
  );
  return { rows: tight.slice(first, first + room), hasMore: first + room < tight.length };
}

function allRows(model: DialogModel, width: number): Row[] {
  return [
    GAP,
    ...numberNames.map((name) => numberRow(model, name, width)),
    ...messageRows(model, width),
    ...presetRows(model, width),
    GAP,
    ...startRows(model, width),
    GAP,
    wayRow(model, 'next-step', 'Next', capitalised(model.nextStep() ?? ''), width),
    ...settingsRows(model, width),
    wayRow(model, 'daily', 'Daily board', model.dailyState(), width),
    wayRow(model, 'train', 'Trainer', 'Lessons, drills and puzzles', width),
  ];
}

function numberRow({ form, focus, look, focusOn }: DialogModel, name: NumberName, width: number): Row {
  const { theme } = look;
  const { problem } = form;
  const hasFocus = focus === name;
  const onClick = (): void => focusOn(name);
  const notes = {
    height: `rows, 1 to ${MAX_SIDE}`,
    width: `columns, 1 to ${MAX_SIDE}`,
    mines: problem ? '' : form.densityText,
  };
  const spans: Span[] = [
    {
      text: `${hasFocus ? '>' : ' '} ${capitalised(name)}`.padEnd(LABEL_WIDTH),
      style: hasFocus ? theme.key : {},
      onClick,
    },
    {
      text: ` ${form.fields[name].text.padEnd(FIELD_WIDTH)}`,
      style: hasFocus ? theme.selected : theme.field,
      onClick,
    },
    { text: ' ' },
  ];
  const note =
    problem?.field === name
      ? { text: ' ! ', style: theme.danger }
      : { text: ` ${notes[name]}`, style: theme.muted };
  return { field: name, spans: widthOf([...spans, note]) <= width ? [...spans, note] : spans };
}

/** What is wrong or odd about the numbers, and the key to a better count of mines. */
function messageRows(model: DialogModel, width: number): Row[] {
  const { problem, usualMines } = model.form;
  const message = problem?.message ?? model.form.remark(model.rules());
  const style = problem ? model.look.theme.key : model.look.theme.muted;
  const rows: Row[] = wrap(message ?? '', width - 2).map((line) => ({
    spans: [{ text: `  ${line}`, style }],
  }));
  if (message && usualMines !== undefined)
    rows.push({
      spans: [{ text: '  ' }, ...button(model, 'usual-mines', `Use ${plural(usualMines, 'mine')}`)],
    });
  while (rows.length < MESSAGE_ROWS) rows.push(GAP);
  return rows;
}

function presetRows(model: DialogModel, width: number): Row[] {
  const { form, look } = model;
  const presets = levelNames.map((level) => {
    const isChosen = numberNames.every((name) => form.fields[name].text === String(levels[level][name]));
    const [key, word] = button(model, level, capitalised(level));
    const chosen = { ...word, text: `[${capitalised(level)}]`, style: look.theme.selected };
    return [key, isChosen ? chosen : { ...word, text: `${word.text} ` }];
  });
  return flow([...presets, button(model, 'fit', 'Fit window')], width);
}

function startRows(model: DialogModel, width: number): Row[] {
  const { unfinished, look, submit } = model;
  const start = [{ text: '   Start   ', style: look.theme.won, onClick: submit }];
  if (!unfinished)
    return [{ spans: [{ text: ' '.repeat(Math.floor((width - widthOf(start)) / 2)) }, ...start] }];
  const { daily, settings } = unfinished.stored;
  const described = `Resume ${daily ? 'the daily board' : boardName(settings)} at ${Math.floor(unfinished.timeMs / 1000)} s`;
  return flow([start, button(model, 'resume', described.length + 4 <= width ? described : 'Resume')], width);
}

/** The rules run on below where they are too many for one line. */
function settingsRows(model: DialogModel, width: number): Row[] {
  const [first, ...rest] = wrap(sumUpRules(model.rules()), width - LABEL_WIDTH);
  const row = wayRow(model, 'settings', 'Settings', first, width);
  const style = model.look.theme.muted;
  return [row, ...rest.map((text) => ({ spans: [{ text: ' '.repeat(LABEL_WIDTH) + text, style }] }))];
}

/** Makes a row that opens another screen, with a note where there is room. */
function wayRow(model: DialogModel, action: DialogAction, name: string, note: string, width: number): Row {
  const way = button(model, action, name);
  const text = ' '.repeat(Math.max(1, LABEL_WIDTH - widthOf(way))) + note;
  const withNote = [...way, { text, style: model.look.theme.muted, onClick: () => model.act(action) }];
  return { spans: widthOf(withNote) <= width ? withNote : way };
}

function button({ look, keys, act }: DialogModel, action: DialogAction, word: string): Span[] {
  const key = keys.labelOf(action);
  const onClick = (): void => act(action);
  return [
    { text: key, style: look.theme.key, onClick },
    { text: ` ${word}`, onClick },
  ];
}

function flow(items: readonly Span[][], width: number): Row[] {
  const rows: Span[][][] = [[]];
  for (const item of items) {
    const row = rows[rows.length - 1];
    if (widthOf(spaced([...row, item])) <= width) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => ({ spans: spaced(row) }));
}
