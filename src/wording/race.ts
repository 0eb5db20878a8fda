import type { Game } from '../game/game.js';
import { type Ghost, lastSplitOf, raceResultOf, shareAt } from '../game/ghost.js';
import { clearedShare } from '../game/metrics.js';
import { clearedPercent, seconds } from './figures.js';

export function introduceGhost(ghost: Ghost): string {
  const { share, timeMs } = lastSplitOf(ghost);
  const feat = share === 1 ? 'won' : `cleared ${clearedPercent(share)}`;
  return `You race the ghost of a game that ${feat} in ${seconds(timeMs)}.`;
}

export function describeRace(game: Game, ghost: Ghost): string {
  const [own, other] = [clearedShare(game), shareAt(ghost, game.timeMs)].map(clearedPercent);
  return `You have cleared ${own}, and the ghost ${other}.`;
}

/** Empty for a game that was no race. */
export function describeRaceResult({ record }: Game, ghost: Ghost | undefined): string {
  const result = record && ghost && raceResultOf(record, ghost);
  if (!result) return '';
  const { share, leadMs, wentFurther } = result;
  const gap = `${seconds(Math.abs(leadMs))} ${leadMs > 0 ? 'ahead of' : 'behind'}`;
  const standing = leadMs === 0 ? 'level with' : gap;
  if (share === 1) return `You finished ${standing} the ghost.`;
  return `At ${clearedPercent(share)} you were ${standing} the ghost${wentFurther ? ', which ended there' : ''}.`;
}
