import type { Replay } from '../../session/launch.js';
import type { Plan } from '../../session/plans.js';

/** Where one screen can send the player. Each takes only the part it uses. */
export interface Navigation {
  play(plan: Plan): void;
  /** Takes up a stored game. Returns why not, if it cannot. */
  resume(id: string): string | undefined;
  chooseSize(): void;
  showStatistics(): void;
  review(replay: Replay, movesPlayed?: number): void;
  back(): void;
  redraw(): void;
}
