import type { GuessReason } from '../../solver/guess/reasons.js';
import { percent } from '../figures.js';
import { the } from './phrases.js';
import { type Phrase, say } from './stage.js';

/** What speaks for a guess, as a clause. Empty if only its risk does. `isCompared` if another cell was just named. */
export function reasonClause(reason: GuessReason, isCompared: boolean): Phrase {
  const it = isCompared ? 'this one' : 'it';
  const its = isCompared ? "this one's" : 'its';
  const others = the('group-x', reason.cells);
  switch (reason.kind) {
    case 'risk':
      return [];
    case 'endgame':
      return say`with good play ${it} wins ${reason.wins} of the ${reason.layouts} layouts left`;
    case 'fifty-fifty':
      return say`${its} 50/50 with ${others} can never be resolved, so take it now`;
    case 'safe-or-fifty-fifty':
      return say`${it} is either safe or in a 50/50 with ${others} that can never be resolved, so take it now`;
    case 'trap':
      return say`${it} may end up in a 50/50 with ${others}, so some of its risk has to be taken anyway`;
    case 'progress':
      if (reason.cells.length > 0) return say`${its} number will probably settle ${others}`;
      if (reason.chance === 1) return say`any number that ${it} shows will prove another cell safe`;
      return say`the chance that ${its} number proves another cell safe is ${percent(reason.chance, 0)}`;
  }
}
