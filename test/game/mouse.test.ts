import { expect, test } from 'vitest';
import { mouseInputs } from '../../src/formats/recording.js';
import { pendingClick, restingMouse, stepMouse } from '../../src/game/mouse.js';
import { cell, gameOn, play, smallBoard } from '../support/boards.js';

/** `lc 21` presses left on row 2, column 1; an event with no cell is off the board. */
function clicksFrom(events, rules = {}) {
  const game = play(gameOn(smallBoard), 'reveal 4 1');
  let state = restingMouse({ marks: false, leftChords: false, ...rules });
  const clicks = [];
  for (const event of events.split(', ')) {
    const [name, place] = event.split(' ');
    const step = stepMouse(
      state,
      mouseInputs[name],
      place && cell(Number(place[0]), Number(place[1])),
      game.grid,
    );
    state = step.state;
    if (!step.click) continue;
    game.play({ ...step.click, timeMs: 0 });
    clicks.push(
      step.click.kind === 'idle' ? 'idle' : `${step.click.kind} ${step.click.row + 1}${step.click.col + 1}`,
    );
  }
  return clicks.join(', ');
}

test.each([
  ['left acts where it comes up', 'lc 11, mv 12, lr 13', 'reveal 13'],
  ['a release off the board does nothing', 'lc 11, lr', ''],
  ['a release with no press does nothing', 'lr 11, rr 11', ''],
  ['right flags where it goes down, once', 'rc 22, mv 23, rc 23, rr 24', 'flag 22'],
  ['right on an open cell is a wasted click', 'rc 31, rr 31', 'idle'],
  ['middle chords on release', 'mc 31, mr 32', 'chord 32'],
  ['left then right chords on the first release', 'lc 31, rc 31, rr 31, lr 11', 'chord 31'],
  ['right then left is one chord and no right click', 'rc 31, lc 31, lr 31, rr 31', 'chord 31'],
  ['the 1.5 click is a flag and a chord', 'rc 22, mv 31, lc 31, lr 31, rr 31', 'flag 22, chord 31'],
  [
    'holding left, each right click chords again',
    'lc 31, rc 31, rr 31, rc 32, rr 32, lr 32',
    'chord 31, chord 32',
  ],
  ['right places no flag while left is down', 'lc 22, rc 22, rr 22, lr 22', 'chord 22'],
  [
    'a lost release after a chord does not cost the next click',
    'lc 31, rc 31, rr 31, lc 11, lr 11',
    'chord 31, reveal 11',
  ],
  ['without marks, right takes a flag away', 'rc 22, rr, rc 22, rr', 'flag 22, flag 22'],
  ['shift makes left chord', 'sc 31, lr 31, lc 11, lr 11', 'chord 31, reveal 11'],
  ['cc presses both buttons', 'cc 31, lr 31, rr 31', 'chord 31'],
  ['toggles press and release in turn', 'l 11, l 11, r 22, r 22, m 31, m 31', 'reveal 11, flag 22, chord 31'],
  ['a preset flag is placed', 'pf 22', 'flag 22'],
  ['a preset flag never takes one away', 'pf 22, pf 22', 'flag 22, idle'],
  [
    'marks cycle through a question mark',
    'mt, rc 22, rr, rc 22, rr, rc 22, rr',
    'flag 22, question 22, flag 22',
  ],
  ['left on a number does not chord in a replay', 'lc 31, lr 31', 'reveal 31'],
])('%s', (_, events, expected) => {
  expect(clicksFrom(events)).toBe(expected);
});

test('left on a number chords in live play', () => {
  expect(clicksFrom('lc 31, lr 31', { leftChords: true })).toBe('chord 31');
});

test('a question mark does not protect its cell', () => {
  expect(play(gameOn(smallBoard), 'flag 2 2', 'question 2 2', 'reveal 2 2').status).toBe('lost');
});

test.each([
  [[], undefined],
  [['lc'], 'reveal'],
  [['mc'], 'chord'],
  [['lc', 'rc'], 'chord'],
  [['lc', 'rc', 'rr'], undefined],
])('after %j the pressed look is that of %s', (events, kind) => {
  const { grid } = gameOn(smallBoard);
  let state = restingMouse({ marks: false, leftChords: true });
  for (const name of events) state = stepMouse(state, mouseInputs[name], cell(1, 1), grid).state;
  expect(pendingClick(state, cell(1, 1), grid)?.kind).toBe(kind);
});
