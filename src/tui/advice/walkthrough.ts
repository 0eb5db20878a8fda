import { type Cell, type CellIndex, clamp, indexOf, type Size, sameCell } from '../../game/geometry.js';
import type { Chip, Phrase, Stage } from '../../wording/explanations/stage.js';
import type { Look } from '../look/look.js';
import type { Span } from '../terminal/canvas.js';
import type { Footer } from '../view.js';
import type { BoardLayout } from '../widgets/board-layout.js';
import type { Annotation } from '../widgets/grid/cell-face.js';
import { roleFace } from '../widgets/grid/cell-face.js';
import type { CellRole } from '../widgets/grid/role-text.js';
import type { Viewport } from '../widgets/grid/viewport.js';
import type { Paragraph } from '../widgets/paragraphs.js';
import { wrapSpans } from '../widgets/wrap-spans.js';
import type { ProvedCells } from './proved-cells.js';

const SUM = /(-?\d+(?: [-+] \d+)+ = -?\d+)/;

/** An explanation on screen, a stage at a time: marks on the board, and sentences with chips to match. */
export class Walkthrough {
  private index = 0;
  private cursorAtStep: Cell;
  private roles = new Map<CellIndex, CellRole>();

  constructor(
    private readonly stages: readonly Stage[],
    private readonly board: Size,
    private readonly viewport: Viewport,
    private readonly proved?: ProvedCells,
  ) {
    this.cursorAtStep = viewport.cursor;
    this.stepBy(0);
  }

  get isAtEnd(): boolean {
    return this.index === this.stages.length - 1;
  }

  /** Before the last stage the cursor would look like one more marked cell, so it shows only if the player moves it. */
  get hidesCursor(): boolean {
    return !this.isAtEnd && sameCell(this.viewport.cursor, this.cursorAtStep);
  }

  /** Only the last stage moves the cursor: on the way it could come to rest on a mine. */
  stepBy(stages: number): void {
    this.index = clamp(this.index + stages, 0, this.stages.length - 1);
    const { marks, focus } = this.stages[this.index];
    this.proved?.add(this.stages.slice(0, this.index + 1).flatMap((shown) => shown.marks));
    this.roles = new Map(
      marks.flatMap((mark) => mark.cells.map((cell) => [indexOf(this.board, cell), mark])),
    );
    if (this.isAtEnd) this.viewport.moveTo(focus);
    else this.viewport.bringIntoView(focus);
    this.cursorAtStep = this.viewport.cursor;
  }

  roleAt(index: CellIndex): Annotation | undefined {
    const mark = this.roles.get(index);
    if (mark) return mark.role === 'lit' ? undefined : mark;
    return this.stages[this.index].dimsTheRest ? 'dimmed' : undefined;
  }

  /** Offers only the keys that have a stage to go to. */
  footer(): Footer {
    const hasMore = !this.isAtEnd;
    return {
      hint: hasMore ? 'next step' : undefined,
      answer: hasMore ? 'solution' : undefined,
      'step-back': this.index > 0 ? 'step back' : undefined,
    };
  }

  paragraphs(layout: BoardLayout, look: Look): Paragraph[] {
    const count = this.stages.length > 1 ? ` (${this.index + 1}/${this.stages.length})` : '';
    return stageParagraphs(this.stages[this.index], layout, look, count);
  }
}

export function stageParagraphs(
  { title, sentences }: Stage,
  { hasPanel, messages }: BoardLayout,
  look: Look,
  count = '',
): Paragraph[] {
  const heading = [
    { text: title, style: look.theme.key },
    { text: count, style: look.theme.muted },
  ];
  const told = sentences.map((sentence) => spansOf(sentence, look));
  if (hasPanel) return [heading, ...told];
  const text = told.flatMap((spans) => [{ text: ' ' }, ...spans]);
  const hasRowForHeading = wrapSpans(text, messages.width).length < messages.height;
  return hasRowForHeading ? [heading, text] : [[...heading, { text: ' ' }, ...text]];
}

/** A chip for cells that are only lit has nothing to show, and its space goes with it. */
function spansOf(sentence: Phrase, look: Look): Span[] {
  const isSilent = (piece: string | Chip | undefined): boolean =>
    typeof piece === 'object' && piece.role === 'lit';
  return sentence.flatMap((piece, index) => {
    if (typeof piece === 'string') return textSpans(isSilent(sentence[index + 1]) ? piece.trimEnd() : piece);
    return isSilent(piece) ? [] : [{ text: piece.side ? `${piece.side} ` : '' }, chipSpan(piece, look)];
  });
}

/** A sum that is split over two lines no longer reads as one. */
function textSpans(text: string): Span[] {
  return text.split(SUM).map((part, index) => ({ text: part, isWhole: index % 2 === 1 }));
}

function chipSpan(chip: Chip, look: Look): Span {
  const { text: glyph, style } = roleFace({ role: chip.role }, chip.digit ?? 'covered', look);
  const before = chip.was === undefined || look.needsLetters ? '' : `${chip.was}${look.glyphs.becomes}`;
  const text = glyph === ' ' ? 'marked' : before + glyph;
  return { text: look.colours === 'none' ? `[${text}]` : ` ${text} `, style, isWhole: true };
}
