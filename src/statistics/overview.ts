// The figures that say how today went, and how the player stands on each size of board.
import { levelNames, levelOf, levels, type Settings, settingsWith } from '../game/settings.js';
import type { GameSummary } from '../storage/history/summary.js';
import { leastBbbvForRecord, recordsAmong } from './records.js';
import { within } from './selection.js';
import { gamesUnder, type Shelf } from './shelves.js';
import { countGames } from './statistics.js';

export const WINS_IN_MEAN = 5;
export const GAMES_IN_RATE = 100;

export interface Today {
  /** Games that ended and were not practice. */
  readonly games: number;
  readonly wins: number;
  readonly practice: number;
  /** The quickest win on the hardest board that was won. */
  readonly best: GameSummary | undefined;
}

/** Of the player's own games, imported ones too. */
export function todayAmong(games: readonly GameSummary[], nowMs: number): Today {
  const from = new Date(new Date(nowMs).setHours(0, 0, 0, 0)).toISOString();
  const until = new Date(new Date(nowMs).setHours(24, 0, 0, 0)).toISOString();
  const {
    games: all,
    counted,
    unfinished,
  } = countGames(within({ name: 'today', from, until }, games).filter(({ mine }) => mine));
  const wins = counted.filter(({ outcome }) => outcome === 'won');
  const contenders = wins.filter((win) => win.bbbv >= leastBbbvForRecord(win));
  return {
    games: counted.length,
    wins: wins.length,
    practice: all.length - counted.length - unfinished,
    best: contenders.sort((a, b) => b.mines - a.mines || a.timeMs - b.timeMs).at(0),
  };
}

/** The player's form with one set of settings. */
export interface SettingsForm {
  readonly settings: Settings;
  readonly bestMs: number | undefined;
  /** Of the latest wins, imported ones too. */
  readonly meanMs: number | undefined;
  /** The latest ranked games played here, and how many of them were won. */
  readonly games: number;
  readonly wins: number;
}

/** The three levels come first, played or not, and then the player's other sizes. */
export function formsOn(shelves: readonly Shelf[]): SettingsForm[] {
  const own = shelves.filter(({ mine }) => mine);
  const ofLevels = levelNames.flatMap((name) => {
    const shelf = own.find(({ size }) => levelOf(size) === name);
    const forms = shelf ? formsOf(shelf) : [];
    return forms.length > 0 ? forms : [formOf(settingsWith(levels[name], {}), [])];
  });
  return [...ofLevels, ...own.filter(({ size }) => !levelOf(size)).flatMap(formsOf)];
}

/** Rules under which there was only practice have none. */
function formsOf({ size, games, ruleSets }: Shelf): SettingsForm[] {
  const forms = ruleSets.map((rules) => formOf(settingsWith(size, rules), gamesUnder(rules, games)));
  return forms.filter(({ games, meanMs }) => games > 0 || meanMs !== undefined);
}

function formOf(settings: Settings, games: readonly GameSummary[]): SettingsForm {
  const { counted, ranked } = countGames(games);
  const latestWins = counted.filter(({ outcome }) => outcome === 'won').slice(-WINS_IN_MEAN);
  const latest = ranked.slice(-GAMES_IN_RATE);
  const totalMs = latestWins.reduce((total, { timeMs }) => total + timeMs, 0);
  return {
    settings,
    bestMs: recordsAmong(counted).time?.timeMs,
    meanMs: latestWins.length > 0 ? totalMs / latestWins.length : undefined,
    games: latest.length,
    wins: latest.filter(({ outcome }) => outcome === 'won').length,
  };
}
