import type { Cell } from '../../game/geometry.js';
import { type Evidence, narrowedEvidence } from './evidence.js';
import { isUpToDate } from './readings.js';
import { easiestStepsFrom } from './rules/table.js';
import { cellsSettledBy, premisesOf, readingsUsedBy, type Step, settle } from './step.js';

/** Works forward, always by the easiest technique left, and remembers which steps settled each cell. */
export class Derivation {
  private readonly given: readonly Cell[];
  private readonly settled: Map<Cell, boolean>;
  private readonly reasons = new Map<Cell, Step[]>();
  private readonly order = new Map<Step, number>();

  constructor(private evidence: Evidence) {
    this.settled = new Map(evidence.given);
    this.given = [...this.settled.keys()];
  }

  /** The steps that are first to settle a wanted cell. None if the techniques or the budget run out. */
  advanceUntil(isWanted: (cell: Cell) => boolean): Step[] {
    for (;;) {
      const steps = easiestStepsFrom(this.evidence);
      const reaching = steps.filter((step) => cellsSettledBy(step).some(isWanted));
      if (reaching.length > 0 || steps.length === 0) return reaching;
      for (const step of steps) this.take(step);
      this.evidence = narrowedEvidence(this.evidence, this.settled);
    }
  }

  /** Returns the step and all the earlier steps that it depends on, in the order in which they were taken. */
  leadingTo(last: Step): Step[] {
    const steps = new Set([last]);
    const explained = new Set(this.given);
    for (const step of steps) {
      const open = new Set(premisesOf(step).filter((cell) => !explained.has(cell)));
      for (const cell of open) {
        const reason = this.bestReason(cell, open);
        steps.add(reason);
        for (const settled of cellsSettledBy(reason)) {
          explained.add(settled);
          open.delete(settled);
        }
      }
    }
    const placeOf = (step: Step): number => this.order.get(step) ?? this.order.size;
    return [...steps].sort((a, b) => placeOf(a) - placeOf(b));
  }

  private take(step: Step): void {
    // Single numbers that settle the same cell are all kept, to choose from. A larger step that has
    // been overtaken is found again in its new, simpler form.
    const isSingle = step.numbers.length === 1 && !step.total;
    if (!isSingle && !readingsUsedBy(step).every((reading) => isUpToDate(reading, this.settled))) return;
    this.order.set(step, this.order.size);
    settle(this.settled, step);
    for (const cell of cellsSettledBy(step))
      this.reasons.set(cell, [...(this.reasons.get(cell) ?? []), step]);
  }

  /**
   * Of the steps that settle a cell, prefers the one with the fewest premises, then the one that settles the
   * most cells still to be explained, then the one that settles the fewest others.
   */
  private bestReason(cell: Cell, open: ReadonlySet<Cell>): Step {
    const useOf = (step: Step): number => cellsSettledBy(step).filter((other) => open.has(other)).length;
    const ranked = (this.reasons.get(cell) ?? []).toSorted(
      (a, b) =>
        premisesOf(a).length - premisesOf(b).length ||
        useOf(b) - useOf(a) ||
        cellsSettledBy(a).length - cellsSettledBy(b).length,
    );
    return ranked[0];
  }
}
