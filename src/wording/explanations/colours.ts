import { cellKey } from '../../game/geometry.js';
import { GROUP_ROLES, type Mark, NUMBER_ROLES, type Role, type Stage } from './stage.js';

/**
 * Each step hands its colours out from the first. This gives them out again for the whole explanation, so that
 * one means the same cells throughout. Only when they run out is the one that has been idle longest used again.
 */
export function withLastingColours(stages: readonly Stage[]): Stage[] {
  const pools = [new ColourPool(NUMBER_ROLES), new ColourPool(GROUP_ROLES)];
  return stages.map((stage) => {
    const lasting = new Map<Role, Role>();
    for (const pool of pools) pool.handOut(stage.marks, lasting);
    const recoloured = <Kind extends Mark>(mark: Kind): Kind => ({
      ...mark,
      role: lasting.get(mark.role) ?? mark.role,
    });
    return {
      ...stage,
      marks: stage.marks.map(recoloured),
      sentences: stage.sentences.map((sentence) =>
        sentence.map((piece) => (typeof piece === 'string' ? piece : recoloured(piece))),
      ),
    };
  });
}

class ColourPool {
  /** This holds what each colour stands for, starting with the colour that has been idle longest. */
  private readonly meanings: Map<Role, string | undefined>;

  constructor(private readonly roles: readonly Role[]) {
    this.meanings = new Map(roles.map((role) => [role, undefined]));
  }

  /** Maps one stage's colours to lasting ones. Cells that already have a colour go first, so that no others take it. */
  handOut(marks: readonly Mark[], lasting: Map<Role, Role>): void {
    const own = marks.filter(({ role }) => this.meanings.has(role));
    const isNew = (mark: Mark): number => Number(this.colourOf(mark) === undefined);
    for (const mark of own.toSorted(
      (a, b) => isNew(a) - isNew(b) || this.roles.indexOf(a.role) - this.roles.indexOf(b.role),
    )) {
      const [idlest] = this.meanings.keys();
      const colour = this.colourOf(mark) ?? idlest;
      this.meanings.delete(colour);
      this.meanings.set(colour, meaningOf(mark));
      lasting.set(mark.role, colour);
    }
  }

  private colourOf(mark: Mark): Role | undefined {
    const wanted = meaningOf(mark);
    return [...this.meanings].find(([, meaning]) => meaning === wanted)?.[0];
  }
}

function meaningOf({ cells }: Mark): string {
  return cells.map(cellKey).sort().join();
}
