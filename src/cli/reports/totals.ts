import type { Content } from '../../formats/contents.js';
import { Game } from '../../game/game.js';
import { resultOf, speedOf } from '../../game/metrics.js';
import { printable } from '../../input/text.js';
import { seconds, twoDecimals } from '../../wording/figures.js';
import { listed, plural } from '../../wording/grammar.js';
import { boardName } from '../../wording/names.js';

interface Win {
  readonly file: string;
  readonly timeMs: number;
  readonly speed: number | undefined;
}

/** What `analyze` ends with after a folder or a pattern. */
export class Totals {
  failures = 0;
  private readonly kinds = new Map<Content['kind'], number>();
  private readonly levels = new Map<string, { games: number; wins: Win[] }>();

  add(content: Content, file: string): void {
    this.kinds.set(content.kind, (this.kinds.get(content.kind) ?? 0) + 1);
    if (content.kind !== 'game') return;
    const name = boardName(content.record.layout);
    const level = this.levels.get(name) ?? { games: 0, wins: [] };
    const result = resultOf(Game.replay(content.record));
    level.games++;
    if (result.outcome === 'won') level.wins.push({ file, timeMs: result.timeMs, speed: speedOf(result) });
    this.levels.set(name, level);
  }

  text(): string {
    const found = listed([...this.kinds].map(([kind, count]) => plural(count, kind)));
    const failed = this.failures > 0 ? ` ${plural(this.failures, 'file')} could not be read.` : '';
    const levels = [...this.levels].flatMap(([name, { games, wins }]) => [
      `  ${name}: ${plural(games, 'game')}, ${wins.length} won`,
      ...winLines(wins),
    ]);
    return [`Summary: ${found}.${failed}`, ...levels].join('\n');
  }
}

function winLines(wins: readonly Win[]): string[] {
  if (wins.length === 0) return [];
  const best = wins.reduce((fastest, win) => (win.timeMs < fastest.timeMs ? win : fastest));
  const speeds = wins.flatMap(({ speed }) => speed ?? []);
  const meanSpeed = speeds.length > 0 ? meanOf(speeds) : undefined;
  return [
    `    Mean win  ${seconds(meanOf(wins.map(({ timeMs }) => timeMs)))}, 3BV/s ${twoDecimals(meanSpeed)}`,
    `    Best      ${seconds(best.timeMs)}, ${printable(best.file)}`,
  ];
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
