import type { Folders } from '../../storage/folders.js';
import type { DrillAnswer } from '../../storage/training/answers.js';
import type { RunJob, TrainerJobRunner } from '../jobs.js';
import { isTechnique } from '../lessons/course.js';
import type { Search } from '../mistakes/stream.js';
import { PuzzleRound } from '../puzzles/puzzle-round.js';
import type { Exercise, RoundOptions, RoundResult } from './exercise.js';
import { mostDrillsFor, type SetRequest } from './request.js';
import { Round } from './round.js';
import { type SetSummary, summariseSet } from './summary.js';
import type { Supply } from './supply.js';
import { supplyFor } from './supply.js';

/** A rare pattern now and then takes long to find, so one in hand is not enough for a player who skips. */
const DRILLS_AHEAD = 3;

export interface SetParts {
  readonly jobs: TrainerJobRunner;
  readonly folders: Folders;
  /** Without it, no answer is stored. */
  readonly save?: (answer: DrillAnswer) => void;
  /** Called whenever the set's `search` has moved on. */
  readonly onProgress?: (search: Search) => void;
  readonly now?: () => number;
}

/** A run of drills or puzzles, for any front end. The next few are fetched ahead, from the moment that the set is made. */
export class DrillSet {
  /** A set of mistakes has no total, since their number is known only at the end. */
  readonly total: number | undefined;
  /** This is the current drill's number, from 1. */
  number = 0;
  /** Only a set of mistakes has a search through games. */
  search: Search | undefined;
  private round: Exercise | undefined;
  private readonly results: RoundResult[] = [];
  private readonly stopper = new AbortController();
  private readonly supply: Supply;
  private readonly ahead: ReturnType<Supply['next']>[];

  constructor(
    readonly request: SetRequest,
    private readonly parts: SetParts,
  ) {
    const { jobs, folders, onProgress } = parts;
    const { signal } = this.stopper;
    const run: RunJob = (name, input) =>
      signal.aborted ? Promise.resolve(undefined) : jobs.run(name, input, { signal });
    const onSearch = (search: Search): void => {
      this.search = search;
      onProgress?.(search);
    };
    this.total = request.kind === 'mistakes' ? undefined : mostDrillsFor(request);
    this.supply = supplyFor(request, { folders, run, onSearch });
    this.ahead = Array.from({ length: DRILLS_AHEAD }, () => this.fetch());
  }

  /** More than half were right. A lesson without drills is passed by reading it. */
  get isPassed(): boolean {
    return this.number === 0 || 2 * this.summary.correct > this.number;
  }

  get summary(): SetSummary {
    return summariseSet(this.results);
  }

  /** Skips a drill that is still unanswered. Nothing at the end, or once stopped. It rejects if a job fails. */
  async next(): Promise<Round | PuzzleRound | undefined> {
    this.round?.skip();
    const [fetched] = this.ahead.splice(0, 1);
    this.ahead.push(this.fetch());
    const { value } = await fetched;
    if (this.stopper.signal.aborted) return undefined;
    if (!value) {
      this.noteLesson();
      return undefined;
    }
    this.number++;
    const options: RoundOptions = { now: this.parts.now, onResult: (result) => this.record(result) };
    const round = 'drill' in value ? new Round(value, options) : new PuzzleRound(value, options);
    this.round = round;
    return round;
  }

  /** Ends the work in the background. An unanswered drill counts for nothing. */
  stop(): void {
    this.round = undefined;
    this.stopper.abort();
  }

  private fetch(): ReturnType<Supply['next']> {
    const fetched = this.supply.next();
    // A failure is thrown later by `next`, and must not count as unhandled meanwhile.
    fetched.catch(() => {});
    return fetched;
  }

  /** No technique's answers show that one of the other two lessons was passed, so that is stored by itself. */
  private noteLesson(): void {
    const { request } = this;
    if (request.kind !== 'lesson' || isTechnique(request.lesson) || !this.isPassed) return;
    this.parts.save?.({
      at: new Date().toISOString(),
      technique: request.lesson,
      outcome: 'right',
      timeMs: 0,
    });
  }

  private record(result: RoundResult): void {
    this.results.push(result);
    const { outcome } = result;
    if (outcome !== 'skipped') this.parts.save?.({ at: new Date().toISOString(), ...result, outcome });
  }
}
