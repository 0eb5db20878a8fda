import { type Cell, indexOf, neighboursOf, type Size } from './geometry.js';
import { consistent, defaultRules, type Rules } from './rules.js';

export const DEFAULT_MINES = 10;
export const MAX_SIDE = 1000;

export interface BoardSize extends Size {
  readonly mines: number;
}

export interface Settings extends BoardSize, Rules {}

export const briefSize: BoardSize = { height: 10, width: 10, mines: DEFAULT_MINES };
export const defaultSettings: Settings = { ...briefSize, ...defaultRules };

export function settingsWith({ height, width, mines }: BoardSize, rules: Partial<Rules>): Settings {
  return { height, width, mines, ...consistent(rules) };
}

export const levelNames = ['beginner', 'intermediate', 'expert'] as const;
export type LevelName = (typeof levelNames)[number];

export const levels: Readonly<Record<LevelName, BoardSize>> = {
  beginner: { height: 9, width: 9, mines: 10 },
  intermediate: { height: 16, width: 16, mines: 40 },
  expert: { height: 16, width: 30, mines: 99 },
};

/** The Beginner of the world ranking. */
export const rankedBeginner: BoardSize = { height: 8, width: 8, mines: 10 };

export function levelOf(size: BoardSize): LevelName | undefined {
  return levelNames.find((name) => isSameSize(levels[name], size));
}

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return a.height === b.height && a.width === b.width && a.mines === b.mines;
}

export function sideProblem(side: 'height' | 'width', value: number): string | undefined {
  if (Number.isInteger(value) && value >= 1 && value <= MAX_SIDE) return undefined;
  return `The ${side} must be a whole number from 1 to ${MAX_SIDE}.`;
}

export function minesProblem({ height, width, mines }: BoardSize): string | undefined {
  const cells = height * width;
  if (cells === 1) return 'A 1x1 board has no room for a mine and a safe cell.';
  if (Number.isInteger(mines) && mines >= 1 && mines < cells) return undefined;
  const range = `A ${height}x${width} board takes 1 to ${cells - 1} mines`;
  if (mines >= cells) return `${range}: one of its ${cells} cells must be safe.`;
  return `${range}, as a whole number.`;
}

export function sizeProblem(size: BoardSize): string | undefined {
  return sideProblem('height', size.height) ?? sideProblem('width', size.width) ?? minesProblem(size);
}

/** The cells that the first-click rule keeps free of mines, in ascending order. */
export function protectedCells(settings: BoardSize & Pick<Rules, 'firstClick'>, first: Cell): number[] {
  if (settings.firstClick === 'any') return [];
  const opening = [first, ...neighboursOf(settings, first)];
  const openingFits = settings.mines <= settings.height * settings.width - opening.length;
  const cells = settings.firstClick === 'opening' && openingFits ? opening : [first];
  return cells.map((cell) => indexOf(settings, cell)).sort((a, b) => a - b);
}
