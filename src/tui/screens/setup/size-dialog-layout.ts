import { clamp, type Size } from '../../../game/geometry.js';
import { levelNames, MAX_SIDE } from '../../../game/settings.js';
import type { FoundGame } from '../../../storage/games/find-games.js';
import { capitalised } from '../../../wording/grammar.js';
import { boardName } from '../../../wording/names.js';
import { wrap } from '../../../wording/text.js';
import type { Keymap } from '../../keys/keymap.js';
import type { ActionOf, dialogKeys } from '../../keys/tables.js';
import type { Look } from '../../look/look.js';
import { type Span, widthOf } from '../../terminal/canvas.js';
import { spaced } from '../../widgets/footer.js';
import type { Choice, ChoiceName } from './choices.js';
import { type NumberName, numberNames, type SizeForm } from './size-form.js';

export type DialogField = NumberName | ChoiceName;
type DialogAction = Exclude<ActionOf<typeof dialogKeys>, 'help' | 'quit'>;

/** What the screen around the dialog offers in it. */
export interface DialogButtons {
  readonly keys: Keymap<ActionOf<typeof dialogKeys>>;
  readonly unfinished: FoundGame | undefined;
  isNewcomer(): boolean;
  dailyState(): string;
  act(action: DialogAction): void;
}

interface DialogModel extends DialogButtons {
  readonly form: SizeForm;
  readonly choices: readonly Choice[];
  readonly focus: DialogField;
  readonly look: Look;
  submit(): void;
  focusOn(field: DialogField): void;
}

interface Row {
  readonly spans: readonly Span[];
  readonly field?: DialogField;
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
    tight.findIndex(({ field }) => field === model.focus) - 2,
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
    ...model.choices.map((choice) => choiceRow(model, choice, width)),
    GAP,
    ...startRows(model, width),
    GAP,
    dailyRow(model, width),
    ...tutorialRows(model, width),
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

function messageRows(model: DialogModel, width: number): Row[] {
  const { problem } = model.form;
  const lines = wrap(problem?.message ?? explanation(model), width - 2);
  const style = problem ? model.look.theme.key : model.look.theme.muted;
  return Array.from({ length: Math.max(MESSAGE_ROWS, lines.length) }, (_, index) => ({
    spans: [{ text: `  ${lines[index] ?? ''}`, style }],
  }));
}

function explanation({ form, choices, focus }: DialogModel): string {
  return choices.find(({ name }) => name === focus)?.explanation ?? form.remark;
}

function presetRows(model: DialogModel, width: number): Row[] {
  const levels = levelNames.map((level) => button(model, level, capitalised(level)));
  return flow([...levels, button(model, 'fit', 'Fit terminal')], width);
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

function dailyRow(model: DialogModel, width: number): Row {
  const offer = button(model, 'daily', 'Daily board');
  const withState = [...offer, { text: `  ${model.dailyState()}`, style: model.look.theme.muted }];
  return { spans: widthOf(withState) <= width ? withState : offer };
}

function tutorialRows(model: DialogModel, width: number): Row[] {
  const offer = button(model, 'train', 'New to Minesweeper? A tutorial takes a minute');
  if (!model.isNewcomer()) return [];
  return [{ spans: widthOf(offer) <= width ? offer : button(model, 'train', 'Tutorial') }];
}

/** Where the options do not all fit, only the chosen one shows, and a click goes on to the next. */
function choiceRow(model: DialogModel, { name, label, options, chosen, choose }: Choice, width: number): Row {
  const { theme } = model.look;
  const hasFocus = model.focus === name;
  const [key, word] = button(model, name, label.padEnd(LABEL_WIDTH - 2));
  const start = [hasFocus ? { ...key, text: '>' } : key, { ...word, style: hasFocus ? theme.key : {} }];
  const chosenStyle = hasFocus ? theme.selected : { ...theme.lit, bold: true };
  const all = options.map((option, index) => ({
    text: index === chosen && !hasFocus ? `[${option}]` : ` ${option} `,
    style: index === chosen ? chosenStyle : theme.muted,
    onClick: () => {
      model.focusOn(name);
      choose(index);
    },
  }));
  const only = { ...all[Math.max(0, chosen)], onClick: word.onClick };
  return { field: name, spans: widthOf([...start, ...all]) <= width ? [...start, ...all] : [...start, only] };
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
