import { readProgress } from '../../session/next-step.js';
import { ignore } from '../../storage/files.js';
import type { Offer } from '../../trainer/offers.js';
import { nextOffer } from '../../trainer/offers.js';
import type { Progress } from '../../trainer/path.js';
import { describeOffer } from '../../wording/path.js';
import type { Navigation, ScreenParts } from './parts.js';
/** What the "Next" line of a screen offers. It is worked out on the worker, after a frame. */
export class NextLine {
  progress: Progress | undefined;
  private stopper = new AbortController();
  private reading: Promise<void> | undefined;

  constructor(
    private readonly parts: Pick<ScreenParts, 'store' | 'jobs'> & {
      readonly navigation: Pick<Navigation, 'take' | 'finishFirst' | 'redraw'>;
    },
    private readonly choose: (progress: Progress) => Offer = nextOffer,
  ) {}

  /** Nothing until it is known. */
  get text(): string | undefined {
    return this.progress && describeOffer(this.choose(this.progress));
  }

  /** Call it when a step may have been done since. It stops any reading, which on a long history takes a while. */
  outdate(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.reading = undefined;
  }

  /** It reads once, until it is outdated. A failure only leaves the line out. */
  read(): Promise<void> {
    const { store, jobs, navigation } = this.parts;
    this.reading ??= readProgress(store, jobs, { signal: this.stopper.signal }).then((progress) => {
      this.progress = progress ?? this.progress;
      navigation.redraw();
    }, ignore);
    return this.reading;
  }

  /** The key may be pressed before the line is there. */
  take(): void {
    const { navigation } = this.parts;
    navigation.finishFirst(
      this.read().then(() => this.progress && navigation.take(this.choose(this.progress))),
    );
  }
}
