import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levels } from '../../src/game/settings.js';
import { largestTile, layOutBoard } from '../../src/tui/widgets/board-layout.js';
import { TILES } from '../../src/tui/widgets/grid/tiles.js';

test.each([
  [{ height: 10, width: 10 }, 80, 24, 4, true],
  [levels.intermediate, 80, 24, 3, true],
  [levels.expert, 80, 24, 2, false],
  [levels.expert, 160, 40, 4, true],
  [levels.expert, 200, 55, 6, false],
  [levels.beginner, 200, 55, 8, true],
])('%j on %ix%i shows whole, on tiles %i wide (panel: %s)', (board, width, height, tileWidth, hasPanel) => {
  const terminal = { width, height };
  const layout = layOutBoard(terminal, board, largestTile(terminal, board));
  expect(layout).toMatchObject({ tile: { width: tileWidth }, scrolls: false, hasPanel });
});

test('at any size the grid, the status and the messages lie between title and footer, and apart', () => {
  const size = (least, most) =>
    fc.record({
      width: fc.integer({ min: least[0], max: most[0] }),
      height: fc.integer({ min: least[1], max: most[1] }),
    });
  const boards = fc.oneof(size([1, 1], [40, 25]), size([1, 1], [1000, 1000]));
  const areApart = (a, b) =>
    a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
  const property = fc.property(
    size([26, 9], [260, 70]),
    boards,
    fc.constantFrom(...TILES),
    (terminal, board, tile) => {
      const { grid, status, messages, view } = layOutBoard(terminal, board, tile);
      for (const { x, y, width, height } of [grid, status, messages]) {
        expect([x >= 0, y >= 1, x + width <= terminal.width, y + height < terminal.height]).not.toContain(
          false,
        );
      }
      expect([areApart(grid, status), areApart(grid, messages), areApart(status, messages)]).not.toContain(
        false,
      );
      expect(grid.height).toBeGreaterThan(view.height * tile.height);
    },
  );
  fc.assert(property, { numRuns: 2000 });
});
