import type { Button } from '../../game/mouse.js';

/** A column and row of the terminal, from 0. Both are -1 where a report could not say. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `key` is a character, or a name such as `enter`, `S-left`, `C-c` or `M-x` (Alt). */
export interface KeyEvent {
  readonly type: 'key';
  readonly key: string;
}

export interface PasteEvent {
  readonly type: 'paste';
  readonly text: string;
}

export interface WheelEvent extends Point {
  readonly type: 'wheel';
  readonly direction: 'up' | 'down' | 'left' | 'right';
}

export function isForwards({ direction }: WheelEvent): boolean {
  return direction === 'down' || direction === 'right';
}

export interface ButtonEvent extends Point {
  readonly type: 'press' | 'release' | 'drag';
  readonly button: Button;
  readonly shift: boolean;
  readonly control?: true;
}

/** The pointer moved with no button down. */
export interface HoverEvent extends Point {
  readonly type: 'hover';
}

/** A legacy report, which does not say which button came up. */
export interface UnnamedRelease extends Point {
  readonly type: 'unnamed-release';
}

/** The terminal's answer to a question. `last` means that all earlier questions have had their answers. */
export type Reply =
  | { readonly type: 'reply'; readonly to: 'cursor'; readonly x: number }
  | { readonly type: 'reply'; readonly to: 'background'; readonly isLight: boolean }
  | { readonly type: 'reply'; readonly to: 'name'; readonly name: string }
  | { readonly type: 'reply'; readonly to: 'graphics'; readonly isOk: boolean }
  | { readonly type: 'reply'; readonly to: 'character-size'; readonly width: number; readonly height: number }
  | { readonly type: 'reply'; readonly to: 'last' };

/** A program that plays the game asks to be told once its input so far has been dealt with. */
export interface StatusRequest {
  readonly type: 'status-request';
}

export type InputEvent = KeyEvent | PasteEvent | WheelEvent | ButtonEvent | HoverEvent;
export type Token = InputEvent | UnnamedRelease | Reply | StatusRequest;
