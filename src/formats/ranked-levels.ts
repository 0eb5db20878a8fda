import { type BoardSize, levels } from '../game/settings.js';

/** The levels of the programs that record replays, whose Beginner is 8x8. */
export const rankedLevels = {
  beginner: { height: 8, width: 8, mines: 10 },
  intermediate: levels.intermediate,
  expert: levels.expert,
} as const;

export function rankedLevelOf({ height, width, mines }: BoardSize): string | undefined {
  const isSame = (size: BoardSize): boolean =>
    size.height === height && size.width === width && size.mines === mines;
  return Object.entries(rankedLevels).find(([, size]) => isSame(size))?.[0];
}
