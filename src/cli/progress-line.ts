import { showProgress } from './output.js';

const INTERVAL_MS = 100;

/** Says on a terminal what is being worked on, and how far it has got. Without a subject, quick work says nothing. */
export class ProgressLine {
  private shownAt = performance.now();
  private isShown = false;
  private hasEnded = false;

  constructor(private readonly subject?: string) {
    if (subject) this.write(subject);
  }

  show(text: string): void {
    if (!this.hasEnded && performance.now() - this.shownAt >= INTERVAL_MS) this.write(text);
  }

  readonly showMove = (movesDone: number, moveCount: number): void => {
    // First, so that a long file name cannot push it off the line.
    this.show(`Move ${movesDone} of ${moveCount}. ${this.subject}`);
  };

  /** Makes way for other output, until the next `show`. */
  clear(): void {
    if (this.isShown) showProgress('');
    this.isShown = false;
  }

  end(): void {
    this.clear();
    this.hasEnded = true;
  }

  private write(text: string): void {
    showProgress(text);
    this.shownAt = performance.now();
    this.isShown = true;
  }
}
