import type { Settings } from '../game/settings.js';
import { type Plan, settingsInstead } from '../session/plans.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import { describeShortfall, offeredBoard } from '../wording/dealing.js';
import type { Dialogue } from './dialogue.js';

export async function acceptsOffer(
  dialogue: Dialogue,
  settings: Settings,
  shortfall: Shortfall,
): Promise<boolean> {
  dialogue.say(describeShortfall(settings, shortfall));
  const answer = await dialogue.ask(`Play ${offeredBoard(shortfall)} instead? Type yes or no: `);
  return /^y(es)?$/i.test(answer ?? '');
}

/** Makes its offer before the game, where it is known that the size cannot have the grade. Nothing if refused. */
export async function withPossibleGrade(dialogue: Dialogue, plan: Plan): Promise<Plan | undefined> {
  const { settings } = plan;
  if (!settings.grade || plan.layout || plan.resumed) return plan;
  const { knownShortfall } = await import('../solver/deal/grade-limits.js');
  const shortfall = knownShortfall(settings);
  if (!shortfall) return plan;
  const accepted = await acceptsOffer(dialogue, settings, shortfall);
  return accepted ? { ...plan, settings: settingsInstead(settings, shortfall) } : undefined;
}
