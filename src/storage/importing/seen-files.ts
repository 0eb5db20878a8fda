import * as v from 'valibot';
import { ignore, reporting } from '../files.js';
import type { Folders } from '../folders.js';
import { FORMATS } from '../schema.js';
import { LineLog } from '../training/line-log.js';

const entrySchema = v.object({
  format: v.literal(FORMATS.imports),
  /** A digest of the file's bytes. */
  file: v.string(),
  /** The `playKey` of its game. */
  key: v.string(),
  player: v.optional(v.string()),
  /** Its `factsIn`, with spaces between. */
  facts: v.string(),
});
export type SeenFile = Omit<v.InferOutput<typeof entrySchema>, 'format'>;

/** A cache of the game that each replay holds, so that importing an archive again need not play it through. */
export class SeenFiles {
  private readonly log: LineLog<SeenFile>;
  private readonly byDigest: Map<string, SeenFile>;

  constructor(private readonly folders: Folders) {
    this.log = new LineLog<SeenFile>(folders.importsFile, 'imports', entrySchema);
    this.byDigest = new Map(this.log.read().entries.map((seen) => [seen.file, seen]));
  }

  get(digest: string): SeenFile | undefined {
    return this.byDigest.get(digest);
  }

  add(seen: SeenFile): void {
    if (this.byDigest.get(seen.file)?.key === seen.key) return;
    this.byDigest.set(seen.file, seen);
    // Without its cache, the work is only done again.
    reporting(this.folders.importsFile, ignore, () => this.log.append(seen));
  }
}
