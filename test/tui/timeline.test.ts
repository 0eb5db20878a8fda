import { expect, test } from 'vitest';
import { Commentary } from '../../src/tui/screens/review/commentary.js';
import { Timeline } from '../../src/tui/screens/review/timeline.js';

test('the summary counts what the timeline shows, even where moves share a column', () => {
  const verdicts = ['forced-guess', 'unforced-guess', 'forced-guess', 'unforced-guess', 'forced-guess'];
  const commentary = new Commentary(
    verdicts.map((verdict, index) => ({ verdict, risk: 0.2, exact: true, moveIndex: 100 + index })),
  );
  const timeline = new Timeline(300, { theme: {}, glyphs: { unplayed: '-', played: '=', playhead: 'o' } });
  const line = [];
  const canvas = { put: (x, _, text) => line.splice(x, text.length, ...text), write: () => {} };
  timeline.mark(commentary);
  timeline.paint(canvas, { x: 0, y: 0, width: 26, height: 1 }, 0);
  expect(commentary.summary[0]).toMatch(/^2 mistakes, 3 needed guesses\./);
  expect(
    line
      .filter((sign) => '!?'.includes(sign))
      .sort()
      .join(''),
  ).toBe('!!???');
});
