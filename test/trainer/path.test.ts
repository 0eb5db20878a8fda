import { expect, test } from 'vitest';
import { defaultRules } from '../../src/game/rules.js';
import { levels } from '../../src/game/settings.js';
import { lessons } from '../../src/trainer/lessons/course.js';
import { nextOffer } from '../../src/trainer/offers.js';
import { PATH, progressOf, settingsFor } from '../../src/trainer/path.js';
import { describeOffer } from '../../src/wording/path.js';

const won = (settings, more) => ({
  ...defaultRules,
  ...settings,
  mine: true,
  outcome: 'won',
  practice: false,
  ...more,
});
const right = (technique, more) => ({ technique, outcome: 'right', ...more });
const nextFor = (record, lesson) =>
  nextOffer(progressOf({ games: [], answers: [], tutorialOpened: false, isDue: false, ...record }), lesson);

test('every lesson is on the path once', () => {
  expect(PATH.flatMap(({ lesson }) => lesson ?? []).sort()).toEqual(lessons.toSorted());
});

test('taking each offer in turn walks every step in order, and ends with puzzles', () => {
  const record = { games: [], answers: [] };
  const taken = [];
  for (let offer = nextFor(record); offer.kind !== 'puzzles' || offer.technique; offer = nextFor(record)) {
    if (offer.kind === 'tutorial') record.tutorialOpened = true;
    if (offer.kind === 'win') record.games.push(won(settingsFor(offer, defaultRules)));
    if (offer.kind === 'lesson') record.answers.push(...Array(3).fill(right(offer.lesson)));
    if (offer.kind === 'puzzles') record.answers.push(right(offer.technique, { puzzle: true }));
    expect(taken.push(offer)).toBeLessThan(40);
  }
  expect(taken.filter(({ kind }) => kind !== 'puzzles')).toEqual(PATH);
  expect(nextFor({ ...record, isDue: true })).toEqual({ kind: 'due' });
});

test.each([
  ['a Beginner win', [won(levels.beginner)], 'win easy Intermediate'],
  [
    'an imported win on 8x8',
    [won({ height: 8, width: 8, mines: 10 }, { imported: true })],
    'win easy Intermediate',
  ],
  ['an Intermediate win', [won(levels.intermediate)], 'the lesson "Three numbers"'],
  ['a forgiving Expert win', [won(levels.expert, { guesses: 'forgiving' })], 'win Expert'],
  ['an Expert win', [won(levels.expert)], 'puzzles'],
  ["someone else's Expert win", [won(levels.expert, { mine: false })], 'learn to play in a minute'],
  ['an Expert win with help', [won(levels.expert, { practice: true })], 'learn to play in a minute'],
  [
    'three wins of any size',
    Array(3).fill(won({ height: 10, width: 10, mines: 10 })),
    'the lesson "All mines"',
  ],
])('after %s comes the right step', (_, games, next) => {
  expect(describeOffer(nextFor({ games }))).toBe(next);
});

test('a lesson wants a puzzle with no hint', () => {
  const answers = [...Array(3).fill(right('hole')), right('hole', { puzzle: true, hinted: true })];
  expect(nextFor({ answers }, 'hole')).toMatchObject({ kind: 'puzzles', technique: 'hole' });
});
