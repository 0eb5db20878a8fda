import { showProgress } from './output.js';

const INTERVAL_MS = 100;

/** Says on a terminal what is being worked on, and how far the review of a game has got. */
export class ProgressLine {
  private shownAt = performance.now();
  private hasEnded = false;

  constructor(private readonly subject: string) {
    showProgress(subject);
  }

  readonly showMove = (movesDone: number, moveCount: number): void => {
    if (this.hasEnded || performance.now() - this.shownAt < INTERVAL_MS) return;
    this.shownAt = performance.now();
    // First, so that a long file name cannot push it off the line.
    showProgress(`Move ${movesDone} of ${moveCount}. ${this.subject}`);
  };

  end(): void {
    if (!this.hasEnded) showProgress('');
    this.hasEnded = true;
  }
}
