import type { Stats } from 'node:fs';
import * as v from 'valibot';
import { parseJson } from '../schema.js';
import { gameText } from './game-file.js';
import { type GameEntry, timeOfId } from './names.js';

/** Some file systems keep times to two seconds. */
const FILE_TIME_SLACK_MS = 2000;
/** A clock that was just set back must not put the last game in the future. */
const CLOCK_SLACK_MS = 60_000;

const timestamp = v.pipe(v.string(), v.transform(Date.parse), v.finite());
const firstLineSchema = v.object({ startedAt: timestamp });
const lastLineSchema = v.object({ at: timestamp });

export interface GameFile {
  readonly entry: GameEntry;
  readonly stats: Stats;
}

interface DatedGame {
  readonly entry: GameEntry;
  readonly startedMs: number;
  readonly playedMs: number;
}

/**
 * Orders games by when they were last played, which copying or touching a file does not change. No game was
 * played after its file was written, so file times tell when the rest need not be opened.
 */
export function* newestFirst(files: readonly GameFile[]): Generator<GameEntry, void> {
  const bounded = files.map((file) => ({ file, boundMs: latestPossible(file) }));
  const dated: DatedGame[] = [];
  let newestMs = -Infinity;
  for (const { file, boundMs } of bounded.sort((a, b) => b.boundMs - a.boundMs)) {
    while (newestMs > boundMs) {
      const [newest] = dated.sort(byRecency).splice(0, 1);
      yield newest.entry;
      newestMs = dated.at(0)?.playedMs ?? -Infinity;
    }
    const game = dateGame(file);
    dated.push(game);
    newestMs = Math.max(newestMs, game.playedMs);
  }
  for (const { entry } of dated.sort(byRecency)) yield entry;
}

function byRecency(a: DatedGame, b: DatedGame): number {
  return b.playedMs - a.playedMs || b.startedMs - a.startedMs;
}

function latestPossible({ entry, stats }: GameFile): number {
  return Math.max(stats.mtimeMs, timeOfId(entry.id) ?? 0) + FILE_TIME_SLACK_MS;
}

function dateGame({ entry, stats }: GameFile): DatedGame {
  const text = gameText(entry.path);
  const first = v.safeParse(firstLineSchema, parseJson(text.split('\n', 1)[0]));
  const last = v.safeParse(lastLineSchema, parseJson(text.slice(text.lastIndexOf('\n') + 1)));
  const startedMs = first.success ? first.output.startedAt : stats.mtimeMs;
  const mayHaveGoneOn = entry.owner !== undefined || text.includes('"resume"');

  let playedMs = startedMs;
  if (last.success) playedMs = last.output.at;
  else if (mayHaveGoneOn && !isInFuture(stats.mtimeMs)) playedMs = Math.max(startedMs, stats.mtimeMs);
  // Games from a wrong clock come last, but keep their order.
  return { entry, startedMs, playedMs: isInFuture(playedMs) ? playedMs - Number.MAX_SAFE_INTEGER : playedMs };
}

function isInFuture(timeMs: number): boolean {
  return timeMs > Date.now() + CLOCK_SLACK_MS;
}
