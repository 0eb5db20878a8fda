import { runCommandLine } from './cli/command-line.js';
import { isAtTerminal } from './cli/front-end-choice.js';
import type { FrontEnd } from './game/front-end.js';
import { Game } from './game/game.js';
import type { Launch } from './session/launch.js';
import { Recorder } from './session/recorder.js';
import { JobRunner } from './session/worker/runner.js';
import { foldersFor } from './storage/folders.js';

// biome-ignore lint/complexity/noStaticOnlyClass: the brief asks for a main class with a main method.
export class Minesweeper {
  /** Reads the command line and, unless that is all there is to do, creates a `Game` and starts it. */
  static async main(args: readonly string[], workerFile: string): Promise<number> {
    const folders = foldersFor(process.env.MINESWEEPER_TUI_HOME);
    const launch = await runCommandLine(args, folders);
    if (typeof launch === 'number') return launch;

    const recorder = new Recorder(folders, isAtTerminal());
    const game: Game = new Game({
      frontEnd: await frontEndFor(launch, recorder, new JobRunner(workerFile)),
      now: () => performance.now(),
      onMove: (move) => recorder.record(move, game),
    });
    await game.start();
    return 0;
  }
}

/** Blessed loads only for the full screen. */
async function frontEndFor(launch: Launch, recorder: Recorder, jobs: JobRunner): Promise<FrontEnd> {
  if (launch.plain) {
    const { PlainFrontEnd } = await import('./plain/plain-front-end.js');
    return new PlainFrontEnd(launch.intent, recorder, jobs);
  }
  const { TuiFrontEnd } = await import('./tui/tui-front-end.js');
  return new TuiFrontEnd(launch, recorder, jobs);
}
