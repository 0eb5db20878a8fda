import { afterEach, describe, expect, test, vi } from 'vitest';
import { localDate } from '../../src/calendar/dates.js';
import { seededRandom } from '../../src/game/random.js';
import { techniques } from '../../src/solver/explain/techniques.js';
import { strengthsOf } from '../../src/trainer/progress/strengths.js';
import { duePlan } from '../../src/trainer/sets/plans.js';

const DAY = 86_400_000;
const NOW = Date.parse('2026-03-14T12:00:00Z');

/** Three right answers in ten seconds each, a day apart, the last just now. */
function practice(technique, changes = {}, endingAt = NOW) {
  return [2, 1, 0].map((days) => ({
    at: new Date(endingAt - days * DAY).toISOString(),
    technique,
    outcome: 'right',
    timeMs: 10_000,
    ...changes,
  }));
}

const standingOf = (attempts, now = NOW) =>
  strengthsOf(attempts, now).techniques.find(({ technique }) => technique === '1-1');
const daysToDue = ({ due }, now = NOW) => (Date.parse(due) - Date.parse(localDate(new Date(now)))) / DAY;
const answerAt = (time, changes) => practice('1-1', changes, time)[2];
const planFor = (attempts, length = 8) =>
  Array.from(duePlan(strengthsOf(attempts, NOW).techniques, length, seededRandom('plan')));
const named = (plan) => plan.filter((slot) => slot.namesTechnique).map((slot) => slot.technique);

describe('a technique', () => {
  test('is stronger, and due later, the more right and quick its answers', () => {
    const answers = [{ outcome: 'wrong' }, { timeMs: 60_000 }, {}, { timeMs: 2000 }];
    const standings = answers.map((changes) => standingOf(practice('1-1', changes)));
    for (const [index, better] of standings.slice(1).entries()) {
      expect(daysToDue(better)).toBeGreaterThan(daysToDue(standings[index]));
      expect(better.strength).toBeGreaterThan(standings[index].strength);
    }
  });

  test('fades, and falls due', () => {
    const [fresh, old] = [NOW, NOW + 200 * DAY].map((now) => standingOf(practice('1-1'), now));
    expect([fresh.isDue, old.isDue]).toEqual([false, true]);
    expect(old.strength).toBeLessThan(fresh.strength);
  });

  test('takes a hinted answer as a slow one, and a shown solution as a miss', () => {
    expect(standingOf(practice('1-1', { hinted: true }))).toEqual(
      standingOf(practice('1-1', { timeMs: 60_000 })),
    );
    expect(standingOf(practice('1-1', { outcome: 'shown' }))).toMatchObject({ correct: 0, strength: 0 });
  });

  test('gains nothing from right answers elsewhere on the board', () => {
    expect(standingOf(practice('1-1', { elsewhere: true }))).toMatchObject({ correct: 3, strength: 0 });
  });

  test('survives a clock that was put back, and a technique from a later release', () => {
    const attempts = [...practice('1-1', {}, NOW + 9 * DAY), ...practice('1-1'), ...practice('unheard-of')];
    expect(standingOf(attempts)).toMatchObject({ attempts: 6, isDue: false });
  });

  test('is the weakest only if it was tried', () => {
    expect(strengthsOf([], NOW).weakest).toBeUndefined();
    const attempts = [...practice('1-1'), ...practice('hole', { timeMs: 99_000 })];
    expect(strengthsOf(attempts, NOW).weakest).toBe('hole');
  });
});

describe('the schedule', () => {
  afterEach(() => vi.unstubAllEnvs());
  const [quick, slow, wrong] = [{ timeMs: 1000 }, { timeMs: 60_000 }, { outcome: 'wrong' }];
  const sitting = (answers) => answers.map((changes, index) => answerAt(NOW - 1000 * index, changes));

  test.each([1, 5, 10, 600])('takes a sitting of %i quick answers as one review', (count) => {
    expect(daysToDue(standingOf(sitting(Array(count).fill(quick))))).toBe(8);
  });

  test.each([
    [[quick, quick, slow], quick],
    [[quick, slow], slow],
    [[quick, quick, wrong], slow],
    [[quick, wrong, wrong], wrong],
  ])('rates a day of %j as %j', (answers, like) => {
    const before = practice('1-1', {}, NOW - 10 * DAY);
    const dueAfter = (today) => standingOf([...before, ...sitting(today)]).due;
    expect(dueAfter(answers)).toBe(dueAfter([like]));
  });

  test.each([
    ['America/Los_Angeles', '-07:00'],
    ['Pacific/Auckland', '+13:00'],
  ])('turns its day at midnight in %s', (zone, offset) => {
    vi.stubEnv('TZ', zone);
    const at = (time) => Date.parse(`2026-03-${time}${offset}`);
    const oneDay = ['14T00:01', '14T23:59'].map((time) => answerAt(at(time), wrong));
    expect(standingOf(oneDay, at('14T23:59'))).toMatchObject({ due: '2026-03-15', isDue: false });
    expect(standingOf(oneDay, at('15T00:00'))).toMatchObject({ due: '2026-03-15', isDue: true });
    const dueAfter = (times) =>
      standingOf(
        times.map((time) => answerAt(at(time))),
        at('15T12:00'),
      ).due;
    expect(dueAfter(['14T00:01', '14T23:59'])).toBe('2026-03-16');
    expect(dueAfter(['14T23:59', '15T00:01'])).toBe('2026-03-22');
  });

  test('spaces out a month of slow right answers', () => {
    const month = Array.from({ length: 30 }, (_, days) => answerAt(NOW - days * DAY, slow));
    expect(daysToDue(standingOf(month))).toBeGreaterThan(6);
  });

  test('is not held up by an answer dated in the future', () => {
    const future = answerAt(NOW + 900 * DAY, quick);
    const past = practice('1-1', {}, NOW - 100 * DAY);
    expect(standingOf([...past, future])).toMatchObject({ due: standingOf(past).due, isDue: true });
    expect(standingOf([future]).isDue).toBe(true);
  });

  test('never waits more than 180 days', () => {
    const years = Array.from({ length: 8 }, (_, index) => answerAt(NOW - index * 180 * DAY, quick));
    expect(daysToDue(standingOf(years))).toBe(180);
  });
});

describe('a set of what is due', () => {
  test('starts a newcomer on the easiest three, by name', () => {
    expect(named(planFor([])).join()).toMatch(/^(all-mines,){3}(all-found,){3}1-1,1-1$/);
  });

  test('reviews without names, and then brings in the next two', () => {
    const plan = planFor(techniques.slice(0, 3).flatMap((technique) => practice(technique)));
    expect(named(plan.slice(0, 4))).toEqual([]);
    expect(named(plan)).toEqual(['1-2', '1-2', '1-2-1', '1-2-1']);
  });

  test('adds nothing new while two techniques are shaky', () => {
    const attempts = ['all-mines', '1-1'].flatMap((technique) => practice(technique, { outcome: 'wrong' }));
    expect(named(planFor(attempts))).toEqual([]);
  });

  test('takes what is due, and then the weakest', () => {
    const special = {
      hole: practice('hole', { timeMs: 1000 }, NOW - 300 * DAY),
      chain: practice('chain', { outcome: 'wrong' }),
      '1-2': practice('1-2', { timeMs: 99_000 }),
    };
    const plan = planFor(techniques.flatMap((technique) => special[technique] ?? practice(technique)));
    expect(new Set(plan.map(({ technique }) => technique))).toEqual(new Set(Object.keys(special)));
  });

  test.each([1, 2, 3, 8, 50])('has the %i drills that were asked for, however much was tried', (length) => {
    for (let tried = 0; tried <= techniques.length; tried++) {
      const attempts = techniques.slice(0, tried).flatMap((technique) => practice(technique));
      expect(planFor(attempts, length).filter(({ technique }) => technique)).toHaveLength(length);
    }
  });
});

describe.each([
  ['a new player', []],
  ['a player with techniques to review', practice('1-1', {}, NOW - 200 * DAY)],
])('a long set for %s', (_, attempts) => {
  test('has the length that was asked for', () => {
    expect(planFor(attempts, 250)).toHaveLength(250);
  });

  test('is planned only as far as it is played', () => {
    const [first] = duePlan(strengthsOf(attempts, NOW).techniques, Number.MAX_SAFE_INTEGER, seededRandom(''));
    expect(first).toEqual(planFor(attempts)[0]);
  });
});
