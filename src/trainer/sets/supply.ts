import { freshSeed, seededRandom } from '../../game/random.js';
import type { Folders } from '../../storage/folders.js';
import type { RunJob } from '../jobs.js';
import { type MistakeQuery, mistakeDrills, type Search } from '../mistakes/stream.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { duePlan, lessonPlan, mixedPlan, puzzleAims, type Slot } from './plans.js';
import { mostDrillsFor, type SetRequest } from './request.js';
import type { Supplied } from './round.js';

/** A set of what is due ends with a few of the player's own mistakes, from their latest games. */
const DRILLS_FOR_EACH_OWN_MISTAKE = 4;
const LATEST_GAMES = 20;

export interface Supplier {
  readonly folders: Folders;
  readonly run: RunJob;
  readonly onSearch: (search: Search) => void;
}

export type Supply = AsyncGenerator<Supplied | Puzzle, void>;

/** The drills of a set, each made only when it is asked for. */
export function supplyFor(request: SetRequest, supplier: Supplier): Supply {
  return atMost(mostDrillsFor(request), unlimited(request, supplier));
}

async function* unlimited(request: SetRequest, supplier: Supplier): Supply {
  const seed = request.seed ?? freshSeed();
  switch (request.kind) {
    case 'lesson':
      return yield* generated(lessonPlan(request.lesson), seed, supplier);
    case 'puzzles':
      return yield* puzzles(request, seed, supplier);
    case 'mixed':
      return yield* generated(mixedPlan(seededRandom(seed)), seed, supplier);
    case 'due':
      return yield* due(mostDrillsFor(request), seed, supplier);
    case 'mistakes':
      return yield* mistakes(request, supplier);
    case 'retry':
      yield { drill: request.drill };
  }
}

async function* generated(slots: Iterable<Slot>, seed: string, { run }: Supplier): Supply {
  let made = 0;
  for (const { technique, form, namesTechnique, lessons } of slots) {
    const drill = await run('drill', { technique, form, seed: `${seed} ${made++}` });
    if (!drill) return;
    yield { drill, namesTechnique, lessons };
  }
}

async function* puzzles(
  request: SetRequest & { kind: 'puzzles' },
  seed: string,
  { folders, run }: Supplier,
): Supply {
  const followsPlayer = !request.technique && request.seed === undefined;
  const strengths = followsPlayer ? await run('strengths', folders) : undefined;
  const aims = request.technique ? [request.technique] : puzzleAims(strengths?.techniques);
  for (let stage = 0; ; stage++) {
    const puzzle = await run('puzzle', {
      technique: aims[stage % aims.length],
      stage,
      seed: `${seed} ${stage}`,
    });
    if (!puzzle) return;
    yield puzzle;
  }
}

async function* mistakes(query: Omit<MistakeQuery, 'folders'>, { folders, run, onSearch }: Supplier): Supply {
  for await (const drill of mistakeDrills({ ...query, folders }, run, onSearch)) {
    yield { drill, namesTechnique: query.technique !== undefined };
  }
}

async function* due(length: number, seed: string, supplier: Supplier): Supply {
  const latest = mistakes({ paths: [], mostFiles: LATEST_GAMES }, { ...supplier, onSearch: () => {} });
  const own: (Supplied | Puzzle)[] = [];
  for await (const supplied of atMost(Math.floor(length / DRILLS_FOR_EACH_OWN_MISTAKE), latest))
    own.push(supplied);
  const strengths = await supplier.run('strengths', supplier.folders);
  if (!strengths) return;
  yield* generated(duePlan(strengths.techniques, length - own.length, seededRandom(seed)), seed, supplier);
  yield* own;
}

async function* atMost(count: number, supply: Supply): Supply {
  for (let taken = 0; taken < count; taken++) {
    const { value } = await supply.next();
    if (!value) return;
    yield value;
  }
}
