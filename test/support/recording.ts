import { expect } from 'vitest';
import { Game } from '../../src/game/game.js';
import { loadedPlan, resumedPlan } from '../../src/session/plans.js';
import { Recorder } from '../../src/session/recorder.js';
import { claimGame } from '../../src/storage/games/claim.js';
import { Store } from '../../src/storage/store.js';
import { layoutFrom, play, smallBoard } from './boards.js';

/** Plays and records as a front end would. */
export function begin(
  folders,
  plan = loadedPlan(layoutFrom(smallBoard)),
  recorder = new Recorder(new Store(folders), true),
) {
  recorder.begin(plan);
  const game = Game.from(plan);
  recorder.watch(game);
  const move = (...moves) => {
    for (const text of moves) {
      play(game, text);
      recorder.record(text === 'undo' ? { kind: 'undo', timeMs: game.timeMs } : game.moves.at(-1), game);
    }
  };
  return { recorder, game, move };
}

export const resume = (folders, id) =>
  begin(folders, resumedPlan(claimGame(folders, expect.unreachable, id)));
