import { expect, test } from 'vitest';
import { Look } from '../../src/tui/look/look.js';
import { Canvas } from '../../src/tui/terminal/canvas.js';
import { paintChart } from '../../src/tui/widgets/chart.js';

test('the axis holds every game of a long history, and the best and the worst have their dots', () => {
  const area = { x: 0, y: 0, width: 50, height: 7 };
  const lines = Array.from({ length: area.height }, () => Array.from({ length: area.width }, () => [0, ' ']));
  const dots = Array(400).fill(50).with(0, 90).with(399, 10);
  const chart = {
    dots,
    curve: Array(400).fill(50),
    starts: Array(400).fill('2020-06-01T12:00'),
    best: 'lowest',
    label: String,
  };
  paintChart(new Canvas(lines, area), area, chart, new Look({ unicode: false, colours: 'none' }, undefined));
  const rows = lines.map((line) =>
    line
      .map(([, glyph]) => glyph)
      .join('')
      .trimStart(),
  );
  expect([rows[0].trimEnd(), rows[5]]).toEqual(['90│o', `10│${' '.repeat(39)}O`]);
});
