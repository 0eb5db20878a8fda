import type { Folders } from '../../storage/folders.js';
import type { DrillAnswer } from '../../storage/training/answers.js';
import type { RunJob, TrainerJobRunner } from '../jobs.js';
import type { Search } from '../mistakes/stream.js';
import { mostDrillsFor, type SetRequest } from './request.js';
import { Round, type RoundResult, type Supplied } from './round.js';
import { type SetSummary, summariseSet } from './summary.js';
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

/** A run of drills, for any front end. The next few are fetched ahead, from the moment that the set is made. */
export class DrillSet {
  /** A set of mistakes has no total, since their number is known only at the end. */
  readonly total: number | undefined;
  /** This is the current drill's number, from 1. */
  number = 0;
  /** Only a set of mistakes has a search through games. */
  search: Search | undefined;
  private round: Round | undefined;
  private readonly results: RoundResult[] = [];
  private readonly stopper = new AbortController();
  private readonly supply: AsyncGenerator<Supplied, void>;
  private readonly ahead: Promise<IteratorResult<Supplied, void>>[];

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

  get summary(): SetSummary {
    return summariseSet(this.results);
  }

  /** Skips a drill that is still unanswered. Nothing at the end, or once stopped. It rejects if a job fails. */
  async next(): Promise<Round | undefined> {
    this.round?.skip();
    const [fetched] = this.ahead.splice(0, 1);
    this.ahead.push(this.fetch());
    const { value } = await fetched;
    if (!value || this.stopper.signal.aborted) return undefined;
    this.number++;
    this.round = new Round(value, { now: this.parts.now, onResult: (result) => this.record(result) });
    return this.round;
  }

  /** Ends the work in the background. An unanswered drill counts for nothing. */
  stop(): void {
    this.round = undefined;
    this.stopper.abort();
  }

  private fetch(): Promise<IteratorResult<Supplied, void>> {
    const fetched = this.supply.next();
    // A failure is thrown later by `next`, and must not count as unhandled meanwhile.
    fetched.catch(() => {});
    return fetched;
  }

  private record(result: RoundResult): void {
    this.results.push(result);
    const { outcome } = result;
    if (outcome !== 'skipped') this.parts.save?.({ at: new Date().toISOString(), ...result, outcome });
  }
}
