import { Game } from '../../../game/game.js';
import { clamp } from '../../../game/geometry.js';
import type { Layout } from '../../../game/layout.js';
import type { GameRecord, Move } from '../../../game/moves.js';
import { Stopwatch } from '../../../game/stopwatch.js';
import type { Replay } from '../../../session/launch.js';
import type { FewestClicks } from '../../../solver/par/fewest.js';
import { fewestFigure } from '../../../wording/results.js';

const SPEEDS = [1, 2, 4, 8, 16];
const PAR_CLICK_MS = 400;

/** A recorded game that can be wound both ways, or played by the clock. */
export class Playback {
  readonly game: Game;
  movesPlayed = 0;
  speed = 1;
  private readonly clock: Stopwatch;

  constructor(
    readonly record: GameRecord,
    now: () => number,
  ) {
    this.game = Game.replay({ layout: record.layout, seenMines: record.seenMines });
    this.clock = new Stopwatch(() => now() * this.speed);
  }

  get isPlaying(): boolean {
    return this.clock.running;
  }

  get timeMs(): number {
    return Math.min(this.clock.read(), this.record.timeMs);
  }

  /** There is no next move at the end of the game. */
  get nextMove(): Move | undefined {
    return this.record.moves.at(this.movesPlayed);
  }

  /** Pauses just before a move, at the moment it was made. */
  seek(movesPlayed: number): void {
    this.wind(clamp(movesPlayed, 0, this.record.moves.length));
    this.clock.set(this.nextMove?.timeMs ?? this.record.timeMs, false);
  }

  setPlaying(playing: boolean): void {
    if (playing && !this.nextMove) this.seek(0);
    this.clock.set(this.timeMs, playing && this.nextMove !== undefined);
  }

  changeSpeed(step: number): void {
    const { timeMs, isPlaying } = this;
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + step, 0, SPEEDS.length - 1)];
    this.clock.set(timeMs, isPlaying);
  }

  cycleSpeed(): void {
    this.changeSpeed(this.speed === SPEEDS.at(-1) ? -SPEEDS.length : 1);
  }

  /** Makes the moves that are due by now. */
  catchUp(): void {
    if (!this.isPlaying) return;
    while (this.nextMove && this.nextMove.timeMs <= this.clock.read()) this.wind(this.movesPlayed + 1);
    if (!this.nextMove) this.seek(this.movesPlayed);
  }

  private wind(movesPlayed: number): void {
    for (; this.movesPlayed > movesPlayed; this.movesPlayed--) this.game.stepBack();
    for (; this.movesPlayed < movesPlayed; this.movesPlayed++)
      this.game.play(this.record.moves[this.movesPlayed]);
  }
}

/** Turns the solution with the fewest clicks into a game to watch. */
export function parReplay(layout: Layout, fewest: FewestClicks): Replay {
  const moves = fewest.moves.map((move, index) => ({ ...move, timeMs: index * PAR_CLICK_MS }));
  return {
    title: `fewest clicks: ${fewestFigure(fewest)}`,
    record: { layout, moves, timeMs: (moves.length - 1) * PAR_CLICK_MS },
    isPar: true,
  };
}
