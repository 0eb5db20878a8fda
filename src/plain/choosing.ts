import { type BoardSize, briefSize, minesProblem, type Settings, sideProblem } from '../game/settings.js';
import { parseWholeNumber } from '../input/text.js';
import { type Plan, settingsInstead } from '../session/plans.js';
import type { Shortfall } from '../solver/deal/grade-limits.js';
import { describeShortfall, offeredBoard } from '../wording/dealing.js';
import { plural } from '../wording/grammar.js';
import type { Dialogue } from './dialogue.js';
import { isQuit, quoted } from './parse-line.js';

/** Asks for whichever sides are not given, until the mines fit. Nothing if the player leaves. */
export async function askSize(dialogue: Dialogue, given: Partial<BoardSize>): Promise<BoardSize | undefined> {
  while (true) {
    const height = given.height ?? (await askSide(dialogue, 'height'));
    if (height === undefined) return undefined;
    const width = given.width ?? (await askSide(dialogue, 'width'));
    if (width === undefined) return undefined;
    const size = { ...briefSize, ...given, height, width };
    if (!minesProblem(size)) return size;
    const grid = `A ${height}x${width} grid has ${plural(height * width, 'cell')}`;
    dialogue.say(
      `${grid}, too few for ${plural(size.mines, 'mine')} and a safe cell. It needs at least ${size.mines + 1}.\nFor fewer mines, start the game with --mines.`,
    );
  }
}

async function askSide(dialogue: Dialogue, side: 'height' | 'width'): Promise<number | undefined> {
  while (true) {
    const answer = await dialogue.ask(`Enter the ${side} of the grid: `);
    if (answer === undefined || isQuit(answer)) return undefined;
    const value = parseWholeNumber(answer);
    const problem = sideProblem(side, value);
    if (!problem) return value;
    dialogue.say(answer === '' ? problem : `${quoted(answer)} will not do. ${problem}`);
  }
}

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
