// Whose game it is. That is worked out each time that history is read, so a wrong answer loses nothing.
import type { GameSummary } from './summary.js';

/**
 * Three to five digits, perhaps after one letter. That letter must stand out from the name: after a space, as a
 * capital after a small letter, or as a Latin letter after one of another script.
 */
const TAG = /(?:(?<=^|[\s_]|[^\P{L}\p{Script=Latin}])[A-Za-z]|(?<=\p{Ll})[A-Z])?(?<!\d)\d{3,5}$/u;

/** An archive has one name thousands of times. */
const keys = new Map<string, string>();

/** A name less its tag. It is empty for a replay that names nobody. */
export function personOf(player: string | null | undefined): string {
  const name = (player ?? '').normalize().replace(/\s+/g, ' ').trim();
  return name.replace(TAG, '').replace(/[ _#]+$/, '') || name;
}

/** The same for every way of writing one person's name. */
export function personKey(player: string | null | undefined): string {
  const name = player ?? '';
  const key = keys.get(name) ?? personOf(name).toLowerCase();
  keys.set(name, key);
  return key;
}

export function isAmongPeople(player: string | null | undefined, people: readonly string[]): boolean {
  return people.some((person) => personKey(person) === personKey(player));
}

/** `me` has the names under which the player's own replays go. */
export function withOwners(games: readonly GameSummary[], me: readonly string[] = []): GameSummary[] {
  return games.map((game) => {
    const mine = !game.imported || isAmongPeople(game.player, me);
    return mine === game.mine ? game : { ...game, mine };
  });
}

/** `me` with those people added, each once. */
export function withPeople(me: readonly string[] = [], people: readonly string[]): string[] {
  const all = [...me];
  for (const person of people) {
    if (!isAmongPeople(person, all)) all.push(personOf(person));
  }
  return all;
}
