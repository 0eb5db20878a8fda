// A replay is the player's own only once they have said so.

import { createInterface } from 'node:readline';
import { InputError } from '../input/input-error.js';
import { toHalfWidth } from '../input/text.js';
import type { PersonFound } from '../sources/importer.js';
import { describeFileError, ignore } from '../storage/files.js';
import type { Folders } from '../storage/folders.js';
import { isAmongPeople, personOf, withPeople } from '../storage/history/people.js';
import { loadPreferences, savePreferences } from '../storage/preferences.js';
import { listed } from '../wording/grammar.js';
import { byWhom } from '../wording/names.js';
import { print, printLines } from './output.js';
import { isAtTerminal } from './play.js';

const PEOPLE_ASKED_ABOUT = 3;

/** Adds to the names under which the player's own replays go. */
export function claimReplays({ preferencesFile }: Folders, people: readonly string[]): void {
  try {
    const { me } = loadPreferences(preferencesFile, ignore).preferences;
    savePreferences(preferencesFile, { me: withPeople(me, people) });
  } catch (error) {
    throw new InputError(`Your name could not be saved. ${describeFileError(preferencesFile, error)}`);
  }
}

/** At a terminal it asks about those of `people` who are new, unless the command line has `given` names. */
export async function settleOwners(
  folders: Folders,
  people: readonly PersonFound[],
  given: readonly string[] | undefined,
): Promise<void> {
  const { me = [] } = loadPreferences(folders.preferencesFile, ignore).preferences;
  const unknown = people
    .filter(({ name, isNews }) => isNews && !isAmongPeople(name, me))
    .map(({ name }) => name);
  const agreed = !given && isAtTerminal() ? await askWhichAreOwn(unknown.slice(0, PEOPLE_ASKED_ABOUT)) : [];
  if (agreed.length > 0) claimReplays(folders, agreed);
  const claimed = (given ?? agreed).map((name) => byWhom(personOf(name)));
  if (claimed.length > 0) await printLines([`Replays ${listed(claimed)} now count as yours.`]);
  const found = people.map(({ name }) => name);
  const absent = found.length > 0 ? (given ?? []).filter((name) => !isAmongPeople(name, found)) : [];
  if (absent.length > 0)
    await printLines([
      `None of these replays is ${listed(absent.map((name) => byWhom(personOf(name))))}. Is that a slip?`,
    ]);
  if (claimed.length === 0 && unknown.length > 0)
    await printLines([
      'To count replays as yours, run import --me NAME, or press = on their page of the statistics.',
    ]);
}

async function askWhichAreOwn(people: readonly string[]): Promise<string[]> {
  const reader = createInterface({ input: process.stdin, terminal: false });
  const answers = reader[Symbol.asyncIterator]();
  const own: string[] = [];
  for (const person of people) {
    let answer = '?';
    // The end of the input, or an empty line, is a no.
    while (!/^(y|yes|n|no|)$/.test(answer)) {
      await print(`Are the replays ${byWhom(person)} yours? Type yes or no: `);
      const { value = '' } = await answers.next();
      answer = toHalfWidth(value).trim().toLowerCase();
    }
    if (answer.startsWith('y')) own.push(person);
  }
  reader.close();
  return own;
}
