import { expect } from 'vitest';
import { Game } from '../../src/game/game.js';
import { loadedPlan, resumedPlan } from '../../src/session/plans.js';
import { Recorder } from '../../src/session/recorder.js';
import { claimGame } from '../../src/storage/games/claim.js';
import { Store } from '../../src/storage/store.js';
import { unsavedAtExit } from '../../src/wording/saving.js';
import { layoutFrom, play, smallBoard } from './boards.js';

/** Plays and records as a session would, after leaving any `previous` game. */
export function begin(folders, plan = loadedPlan(layoutFrom(smallBoard)), previous = undefined) {
  previous?.leaveFor(plan);
  const store = previous?.store ?? new Store(folders);
  const game = Game.from(plan);
  const recorder = new Recorder(store, game, plan, true);
  const move = (...moves) => {
    for (const text of moves) {
      play(game, text);
      recorder.record(text === 'undo' ? { kind: 'undo', timeMs: game.timeMs } : game.moves.at(-1));
    }
  };
  return { store, recorder, game, move };
}

/** Returns the warning that the exit would give. */
export function quit(recorder) {
  recorder.leave('quit');
  recorder.store.retry();
  return unsavedAtExit(recorder.store);
}

export const resume = (folders, id) =>
  begin(folders, resumedPlan(claimGame(folders, expect.unreachable, id)));
