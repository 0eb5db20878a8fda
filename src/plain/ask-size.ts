import { defaultSettings, minesProblem, type Settings, sideProblem } from '../game/settings.js';
import { parseWholeNumber } from '../game/typing.js';
import { plural } from '../wording/grammar.js';
import type { Dialogue } from './dialogue.js';
import { quoted } from './parse-line.js';

/** Asks for whichever sides are not given, until the mines fit. Nothing if the player leaves. */
export async function askSize(dialogue: Dialogue, given: Partial<Settings>): Promise<Settings | undefined> {
  while (true) {
    const height = given.height ?? (await askSide(dialogue, 'height'));
    if (height === undefined) return undefined;
    const width = given.width ?? (await askSide(dialogue, 'width'));
    if (width === undefined) return undefined;
    const settings = { ...defaultSettings, ...given, height, width };
    if (!minesProblem(settings)) return settings;
    const grid = `A ${height}x${width} grid has ${plural(height * width, 'cell')}`;
    dialogue.say(
      `${grid}, too few for ${plural(settings.mines, 'mine')} and a safe cell. It needs at least ${settings.mines + 1}.\nFor fewer mines, start the game with --mines.`,
    );
  }
}

async function askSide(dialogue: Dialogue, side: 'height' | 'width'): Promise<number | undefined> {
  while (true) {
    const answer = await dialogue.ask(`Enter the ${side} of the grid: `);
    if (answer === undefined || answer.toLowerCase() === 'quit') return undefined;
    const value = parseWholeNumber(answer);
    const problem = sideProblem(side, value);
    if (!problem) return value;
    dialogue.say(answer === '' ? problem : `${quoted(answer)} will not do. ${problem}`);
  }
}
