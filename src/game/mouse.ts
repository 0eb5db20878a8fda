import { nextMark, pick } from './display.js';
import type { Cell } from './geometry.js';
import { type Grid, isMark } from './grid.js';
import type { Click } from './moves.js';

export type Button = 'left' | 'right' | 'middle';

export type MouseInput =
  | { readonly kind: 'press' | 'release' | 'toggle'; readonly button: Button }
  | { readonly kind: 'shift-press' | 'press-both' | 'preset-flag' | 'flip-marks' | 'move' };

export interface MouseState {
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
  readonly shift: boolean;
  /** Left is still down after a chord, so its release does nothing. */
  readonly spent: boolean;
  /** The right press changed nothing. It is a wasted click, unless it becomes half of a chord. */
  readonly idle: boolean;
  /** Right clicks cycle through a question mark. */
  readonly marks: boolean;
  /** On in live play. The programs that record replays do not chord that way. */
  readonly leftChords: boolean;
}

export interface MouseStep {
  readonly state: MouseState;
  readonly click?: Click;
}

export function restingMouse(rules: Pick<MouseState, 'marks' | 'leftChords'>): MouseState {
  return { left: false, right: false, middle: false, shift: false, spent: false, idle: false, ...rules };
}

/** Turns button events into clicks, as the desktop game does. `cell` is undefined off the board. */
export function stepMouse(
  state: MouseState,
  input: MouseInput,
  cell: Cell | undefined,
  grid: Grid,
): MouseStep {
  switch (input.kind) {
    case 'press':
      return press(state, input.button, cell, grid);
    case 'release':
      return release(state, input.button, cell, grid);
    case 'toggle':
      return (state[input.button] ? release : press)(state, input.button, cell, grid);
    case 'shift-press':
      return { state: { ...press(state, 'left', cell, grid).state, shift: true } };
    case 'press-both':
      return { state: { ...state, left: true, right: true } };
    case 'preset-flag':
      return { state, click: cell && grid.viewOf(cell) === 'covered' ? { kind: 'flag', ...cell } : IDLE };
    case 'flip-marks':
      return { state: { ...state, marks: !state.marks } };
    case 'move':
      return { state };
  }
}

/** What letting go over `cell` would do, for drawing the pressed look. */
export function pendingClick(state: MouseState, cell: Cell, grid: Grid): Click | undefined {
  if (state.middle) return chord(cell);
  return release(state, 'left', cell, grid).click;
}

const IDLE: Click = { kind: 'idle' };

function press(state: MouseState, button: Button, cell: Cell | undefined, grid: Grid): MouseStep {
  if (button === 'middle') return { state: { ...state, middle: true } };
  if (button === 'left') {
    return { state: { ...state, left: true, shift: false, spent: state.right && state.spent } };
  }
  if (state.right) return { state };
  const held = { ...state, right: true, idle: false };
  if (state.left) return { state: held };
  if (!cell || !isMark(grid.viewOf(cell))) return { state: { ...held, idle: true } };
  return { state: held, click: nextMark(grid, cell, state.marks) };
}

function release(state: MouseState, button: Button, cell: Cell | undefined, grid: Grid): MouseStep {
  const released = { ...state, [button]: false };
  if (button === 'middle') return { state: released, click: chord(cell) };
  if (!state[button]) return { state };

  if (button === 'right') {
    if (state.left) return { state: { ...released, spent: true, idle: false }, click: chord(cell) };
    return { state: { ...released, idle: false }, click: state.idle ? IDLE : undefined };
  }
  if (state.right || state.shift) {
    return { state: { ...released, spent: false, shift: false, idle: false }, click: chord(cell) };
  }
  if (state.spent || !cell) return { state: { ...released, spent: false } };
  return { state: released, click: state.leftChords ? pick(grid, cell) : { kind: 'reveal', ...cell } };
}

function chord(cell: Cell | undefined): Click | undefined {
  return cell && { kind: 'chord', ...cell };
}
