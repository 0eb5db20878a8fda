import { runCommandLine } from './cli/command-line.js';
import { isAtTerminal } from './cli/play.js';
import { Game } from './game/game.js';
import { now } from './process/now.js';
import type { Launch } from './session/launch.js';
import { Mailbox } from './session/mailbox.js';
import { NextRules } from './session/next-rules.js';
import { Session } from './session/session.js';
import { JobRunner } from './session/worker/runner.js';
import { type Folders, foldersFor } from './storage/folders.js';
import { Store } from './storage/store.js';
import { shareText } from './wording/daily.js';

const SEVERAL_GAMES = 3;

// biome-ignore lint/complexity/noStaticOnlyClass: the brief asks for a main class with a main method.
export class Minesweeper {
  /** Reads the command line and, unless that is all there is to do, creates a `Game` and starts it. */
  static async main(args: readonly string[], workerFile: string): Promise<number> {
    const folders = foldersFor(process.env.MINESWEEPER_TUI_HOME);
    const launch = await runCommandLine(args, folders);
    if (typeof launch === 'number') return launch;

    const jobs = new JobRunner(workerFile);
    const mailbox = new Mailbox();
    const store = new Store(folders);
    const game = new Game({ player: mailbox, now });
    const rules = new NextRules(store, launch.rules);
    const parts = { game, mailbox, store, rules, jobs, isAtTerminal: isAtTerminal() };
    const session = new Session(parts);
    await Promise.all([game.start(), runFrontEnd(launch, session)]);
    if (session.gamesEnded >= SEVERAL_GAMES) await sumUpTodayAtExit(folders);
    return 0;
  }
}

/** Blessed loads only for the full screen. */
async function runFrontEnd(launch: Launch, session: Session): Promise<void> {
  if (launch.plain) {
    const { PlainFrontEnd } = await import('./plain/plain-front-end.js');
    return new PlainFrontEnd(session, launch.grid).run(launch.intent);
  }
  const { TuiFrontEnd } = await import('./tui/tui-front-end.js');
  const frontEnd = new TuiFrontEnd(launch, session);
  // Added after the front end's own listener, which gives the terminal back.
  process.on('exit', () => {
    for (const result of session.dailyResults.values()) process.stdout.write(`${shareText(result)}\n`);
  });
  return frontEnd.open();
}

/** At exit, since by then the full screen has been given back. */
async function sumUpTodayAtExit(folders: Folders): Promise<void> {
  const { loadHistory } = await import('./storage/history/history.js');
  const { todayAmong } = await import('./statistics/overview.js');
  const { describeDaysPlay } = await import('./wording/statistics.js');
  process.on('exit', () => {
    const today = todayAmong(loadHistory(folders).games, Date.now());
    if (today.games + today.practice > 0) process.stdout.write(`Today: ${describeDaysPlay(today)}.\n`);
  });
}
