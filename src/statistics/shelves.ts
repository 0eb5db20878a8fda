// How history is divided: by whose games they are and by the size of the board, and within that by rules.

import { type Rules, ruleNames, rulesOf, ruleTable, valueIn } from '../game/rules.js';
import { type BoardSize, MAX_SIDE, type Settings } from '../game/settings.js';
import { personKey, personOf } from '../storage/history/people.js';
import type { GameSummary } from '../storage/history/summary.js';
import { groupsOf, isRestart } from './statistics.js';

/** One person's games on one size of board. The player's own imported games stand with those played here. */
export interface Shelf {
  readonly size: BoardSize;
  readonly mine: boolean;
  /** For someone else's games: their name less any tag, which is empty where the replays name nobody. */
  readonly person: string;
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  /** The rules that its games were played under, the latest first. */
  readonly ruleSets: readonly Rules[];
}

/** The player's own come first, and among those the one that was played last. `games` are oldest first. */
export function shelvesOf(games: readonly GameSummary[]): Shelf[] {
  const groups = groupsOf(games, (game) =>
    game.mine ? sizeKey(game) : `${sizeKey(game)} ${personKey(game.player)}`,
  );
  const shelves = groups.filter((group) => !group.every(isRestart)).map(shelfOf);
  return shelves.sort((a, b) => Number(b.mine) - Number(a.mine));
}

function shelfOf(games: readonly GameSummary[]): Shelf {
  const { height, width, mines, mine, player } = games[0];
  const examples = groupsOf(games, (game) => 2 * rulesKey(game) + Number(game.imported)).map(
    (group) => group[0],
  );
  const ruleSets = examples.filter(({ imported }) => !imported).map(rulesOf);
  for (const replay of examples.filter(({ imported }) => imported)) {
    if (!ruleSets.some((rules) => isUnder(rules, replay))) ruleSets.push(rulesKnownOf(replay));
  }
  return { size: { height, width, mines }, mine, person: mine ? '' : personOf(player), games, ruleSets };
}

/** A replay does not say what its first click was sure to be, so it counts under every first-click rule. */
export function isUnder(rules: Rules, game: GameSummary): boolean {
  return ruleNames.every((name) => game[name] === rules[name] || (game.imported && name === 'firstClick'));
}

/** A replay is given the usual first-click rule. */
export function rulesKnownOf(game: GameSummary): Rules {
  return rulesOf(game.imported ? { ...game, firstClick: undefined } : game);
}

export function gamesUnder(rules: Rules, games: readonly GameSummary[]): GameSummary[] {
  return games.filter((game) => isUnder(rules, game));
}

/** For the JSON, which keeps the games played here apart from each person's imported ones. */
export function groupsBySettings(games: readonly GameSummary[]): GameSummary[][] {
  const groups = groupsOf(
    games,
    (game) => `${settingsKey(game)}${game.imported ? ` by ${personKey(game.player)}` : ''}`,
  );
  return groups.filter((group) => !group.every(isRestart));
}

export function settingsKey(settings: Settings): string {
  return `${sizeKey(settings)} ${rulesKey(settings)}`;
}

/** Numbers make quicker keys than texts do, which tells in a long history. */
function sizeKey({ height, width, mines }: BoardSize): number {
  return (mines * MAX_SIDE + height - 1) * MAX_SIDE + width - 1;
}

function rulesKey(rules: Rules): number {
  let key = 0;
  for (const name of ruleNames) {
    const { values } = ruleTable[name];
    key = key * values.length + values.indexOf(valueIn(rules, name));
  }
  return key;
}
