import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { defaultSettings } from '../../src/game/settings.js';
import { dailyPlan } from '../../src/session/daily-plan.js';
import { newPlan, retryPlan } from '../../src/session/plans.js';
import { SlipGuard } from '../../src/session/slip-guard.js';
import { Importer } from '../../src/sources/importer.js';
import { filesAt } from '../../src/sources/patterns.js';
import { dailyStatisticsOf, streakOn } from '../../src/statistics/streaks.js';
import { attemptPath } from '../../src/storage/daily/attempts.js';
import { DailyCalendar } from '../../src/storage/daily/calendar.js';
import { foldersFor } from '../../src/storage/folders.js';
import { claimGame } from '../../src/storage/games/claim.js';
import { loadHistory } from '../../src/storage/history/history.js';
import { shareText } from '../../src/wording/daily.js';
import { begin as beginAny, quit } from '../support/recording.js';
import { scratchFolder } from '../support/scratch.js';

const TODAY = '2028-03-01';
const mustNotFail = (problem) => expect.unreachable(problem);
const setClock = (date, time = '12:00') => vi.setSystemTime(new Date(`${date}T${time}`));

let folders = foldersFor('unused');
beforeEach(() => {
  folders = foldersFor(scratchFolder());
  vi.useFakeTimers({ toFake: ['Date'] });
  setClock(TODAY);
});
afterEach(() => vi.useRealTimers());

const calendar = () => new DailyCalendar(folders, mustNotFail);
const stateOn = (date) => calendar().day(date).state;
const days = () => loadHistory(folders).days;
function streaks(today) {
  const { streak, bestStreak } = dailyStatisticsOf(days(), today);
  return [streak, bestStreak];
}
const history = () =>
  loadHistory(folders)
    .games.map(({ outcome, ranked }) => `${outcome} ${ranked}`)
    .sort();

function begin(plan, previous) {
  const { recorder, game, move } = beginAny(folders, plan, previous);
  const reveal = (index) => move(`reveal ${(index >> 4) + 1} ${(index % 16) + 1}`);
  const start = () => move('reveal 9 9');
  const lose = () => reveal(plan.layout.mineAt.indexOf(1));
  const win = () => {
    for (const [index, mine] of plan.layout.mineAt.entries()) {
      if (!mine && game.grid.canOpen(index >> 4, index % 16)) reveal(index);
    }
  };
  const shared = () => shareText(recorder.dailyResult).split('\n')[0];
  return { plan, recorder, game, move, start, lose, win, shared };
}

function daily(date, report = mustNotFail) {
  const { plan, notice } = dailyPlan({ folders, report, date });
  return { notice, ...begin(plan) };
}

function winOn(...dates) {
  for (const date of dates) {
    setClock(date);
    daily().win();
  }
}

describe('the first attempt', () => {
  test('counts, and a later one is practice', () => {
    const first = daily();
    first.start();
    first.lose();
    const second = daily();
    second.win();
    expect(first.notice).toBe(
      'Daily 2028-03-01, medium. The first attempt counts. This board needs no guessing.',
    );
    expect(second.notice).toMatch(/Practice. Your first attempt: lost after 1.00 s, \d+% cleared/);
    expect(second.shared()).toMatch(/: won in .* \(practice\)$/);
    expect([stateOn(TODAY), history()]).toEqual(['lost', ['lost true', 'won false']]);
    expect(loadHistory(folders).games).toMatchObject(Array(2).fill({ daily: TODAY, grade: 'medium' }));
  });

  test('is not spent by looking, flagging or retrying before the first reveal', () => {
    const { move, plan, game, recorder } = daily();
    move('flag 1 1');
    const again = begin(retryPlan(plan, game), recorder);
    expect(stateOn(TODAY)).toBe('unplayed');
    again.win();
    expect([stateOn(TODAY), history()]).toEqual(['won', ['won true']]);
  });

  test.each([
    ['quitting', (recorder) => quit(recorder)],
    ['another game', (recorder) => begin(newPlan(defaultSettings), recorder)],
  ])('survives %s', (_, leave) => {
    const first = daily();
    first.start();
    leave(first.recorder);
    expect(stateOn(TODAY)).toBe('unfinished');
    const second = daily();
    expect(second.game.grid.openCount).toBe(first.game.grid.openCount);
    second.win();
    expect([stateOn(TODAY), history()]).toEqual(['won', ['won true']]);
  });

  test('is given up by a retry, which has to be asked for twice', () => {
    const { start, plan, game, recorder } = daily();
    start();
    const guard = new SlipGuard(game, recorder);
    const answers = ['new', 'retry', 'retry'].map((restart) => guard.askToRestart(restart));
    expect(answers).toEqual([undefined, expect.stringContaining('gives up'), undefined]);
    begin(retryPlan(plan, game), recorder).win();
    expect([stateOn(TODAY), history()]).toEqual(['abandoned', ['abandoned true', 'won false']]);
  });

  test('says so if it was helped, and is no part of a streak', () => {
    winOn('2028-02-29');
    setClock(TODAY);
    const { start, recorder, win, shared } = daily();
    start();
    recorder.note('hint');
    win();
    expect(shared()).toMatch(/: won with help in [\d.]+ s$/);
    expect([stateOn(TODAY), streaks(TODAY)]).toEqual(['helped', [0, 1]]);
  });

  test('says so if its clock was stopped, and is still part of a streak', () => {
    winOn('2028-02-29');
    setClock(TODAY);
    const { start, recorder, win, shared } = daily();
    start();
    recorder.note('pause');
    win();
    expect(shared()).toMatch(/: won in [\d.]+ s \(paused\), 2 days in a row$/);
  });

  test('stays lost after an undo and a win', () => {
    const { start, lose, move, win, recorder } = daily();
    start();
    lose();
    move('undo');
    expect(recorder.dailyResult).toBeUndefined();
    win();
    expect(recorder.dailyResult.practice).toBe(true);
    expect(stateOn(TODAY)).toBe('lost');
  });

  test('stays lost after a backup of the unfinished game is put back', () => {
    const { start, lose } = daily();
    start();
    const backup = scratchFolder();
    cpSync(folders.unfinished, backup, { recursive: true });
    lose();
    const [name] = readdirSync(backup).filter((file) => file.endsWith('.jsonl'));
    cpSync(join(backup, name), join(folders.unfinished, name.replace(/\.held-by-[\d-]+/, '')));
    expect(() => claimGame(folders, mustNotFail)).toThrow('no unfinished game');
    expect([stateOn(TODAY), history()]).toEqual(['lost', ['lost true']]);
  });

  test('goes to whichever of two copies opens a cell first', () => {
    const [slow, quick] = [daily(), daily()];
    quick.start();
    slow.win();
    expect([slow.recorder.store.notices, stateOn(TODAY)]).toEqual([
      [expect.stringContaining('practice')],
      'unfinished',
    ]);
    quick.lose();
    expect([stateOn(TODAY), history()]).toEqual(['lost', ['lost true', 'won false']]);
  });
});

describe('the clock', () => {
  test.each(['2028-02-29', '2028-03-03'])('%s is practice', (date) => {
    daily(date).win();
    expect([days(), history()]).toEqual([[], ['won false']]);
  });

  test("tomorrow's board is that date's attempt", () => {
    setClock(TODAY, '00:05');
    const { start, lose } = daily('2028-03-02');
    start();
    lose();
    rmSync(folders.daily, { recursive: true });
    winOn('2028-03-02');
    expect([stateOn('2028-03-02'), history()]).toEqual(['lost', ['lost true', 'won false']]);
  });

  test('an attempt that runs past midnight counts for its own date', () => {
    setClock('2028-02-29', '23:59');
    const first = daily();
    first.start();
    quit(first.recorder);
    winOn(TODAY);
    expect(streaks(TODAY)).toEqual([1, 1]);
    daily('2028-02-29').win();
    expect(streaks(TODAY)).toEqual([2, 2]);
  });

  test('a board that is first clicked on a later day is practice, and spends no attempt', () => {
    const { win, recorder, shared } = daily();
    setClock('2028-03-04');
    win();
    expect(recorder.store.notices).toEqual([expect.stringContaining(`no longer ${TODAY}`)]);
    expect([shared().endsWith('(practice)'), days(), history()]).toEqual([true, [], ['won false']]);
  });

  test('set back, it gives no second attempt, and set right again, the streak is whole', () => {
    winOn('2028-02-28', '2028-02-29', TODAY);
    setClock('2028-02-29');
    daily().lose();
    expect([streaks('2028-02-29'), streaks(TODAY)]).toEqual([
      [2, 3],
      [3, 3],
    ]);
  });

  test('a streak waits for today, and ends with a missed day', () => {
    winOn('2028-02-21', '2028-02-22', '2028-02-23', '2028-02-29');
    setClock(TODAY);
    const { start, win, shared } = daily();
    start();
    expect(streaks(TODAY)).toEqual([1, 3]);
    win();
    expect(shared()).toMatch(/^Minesweeper daily 2028-03-01 \(medium\): won in [\d.]+ s, 2 days in a row$/);
    expect([streaks('2028-03-02'), streaks('2028-03-03')]).toEqual([
      [2, 3],
      [0, 3],
    ]);
  });
});

describe("a date's file", () => {
  test('that missed the end of its game is made good by the game', () => {
    const { start, win } = daily();
    start();
    const beforeTheEnd = readFileSync(attemptPath(folders, TODAY));
    win();
    writeFileSync(attemptPath(folders, TODAY), beforeTheEnd);
    expect(stateOn(TODAY)).toBe('won');
  });

  test.each([
    ['emptied', (path) => writeFileSync(path, '')],
    ['deleted', (path) => rmSync(path)],
  ])('that is %s in mid-attempt leaves the win ranked everywhere', (_, spoil) => {
    const { start, win, recorder, shared } = daily();
    start();
    spoil(attemptPath(folders, TODAY));
    win();
    expect([recorder.ranked, recorder.store.notices]).toEqual([true, []]);
    expect(shared()).toMatch(/: won in [\d.]+ s$/);
    expect([stateOn(TODAY), history()]).toEqual(['won', ['won true']]);
  });

  test('that a kill left empty is no damage, and costs no attempt', () => {
    mkdirSync(folders.daily);
    writeFileSync(attemptPath(folders, TODAY), '');
    expect(loadHistory(folders)).toMatchObject({ days: [], problems: [] });
    const { start, win, recorder } = daily();
    start();
    win();
    expect([recorder.store.notices, stateOn(TODAY), history()]).toEqual([[], 'won', ['won true']]);
  });

  test('that goes to an earlier attempt in mid-attempt makes the win practice everywhere', () => {
    const { start, win, recorder, shared } = daily();
    start();
    const earlier = {
      gameId: '20280229-235900-a',
      outcome: 'lost',
      helped: false,
      timeMs: 5,
      percentCleared: 9,
    };
    writeFileSync(attemptPath(folders, TODAY), JSON.stringify({ format: 1, ...earlier }));
    win();
    expect([recorder.ranked, recorder.store.notices]).toEqual([false, [expect.stringContaining('practice')]]);
    expect(shared()).toMatch(/: won in [\d.]+ s \(practice\)$/);
    expect([stateOn(TODAY), history()]).toEqual(['lost', ['won false']]);
  });

  test('outlives its game: a result stands, and an unfinished attempt is abandoned', () => {
    winOn('2028-02-29');
    setClock(TODAY);
    const { start, recorder } = daily();
    start();
    quit(recorder);
    for (const folder of [folders.finished, folders.unfinished]) rmSync(folder, { recursive: true });
    expect(days().map(({ state }) => state)).toEqual(['won', 'abandoned']);
  });

  test.each([
    ['{"format":1,', 'damaged'],
    ['{"format":2}', 'newer version'],
  ])('holding %s is reported and left as it is', (text, message) => {
    mkdirSync(folders.daily);
    writeFileSync(attemptPath(folders, TODAY), text);
    const problems = [];
    daily(TODAY, (problem) => problems.push(problem)).win();
    expect([problems, history()]).toEqual([[expect.stringContaining(message)], ['won false']]);
    expect(readFileSync(attemptPath(folders, TODAY), 'utf8')).toBe(text);
  });

  test('that cannot be written at first is written at the end', () => {
    writeFileSync(folders.daily, 'a file where the folder should be');
    const { start, win, recorder } = daily();
    start();
    expect(recorder.store.notices).toEqual([expect.stringContaining('Cannot save')]);
    rmSync(folders.daily);
    win();
    expect(stateOn(TODAY)).toBe('won');
  });

  describe('that cannot be written at all', () => {
    function lostUnnoted() {
      writeFileSync(folders.daily, 'a file where the folder should be');
      const attempt = daily();
      attempt.start();
      attempt.lose();
      expect(attempt.recorder.store.isBehind).toBe(true);
      return attempt.recorder;
    }

    test('is written at exit, or the exit says so', () => {
      const recorder = lostUnnoted();
      expect(quit(recorder)).toMatch(/daily attempt could not be noted.*where its folder should be/);
      rmSync(folders.daily);
      expect([quit(recorder), stateOn(TODAY)]).toEqual([undefined, 'lost']);
    });

    test('leaves no second first attempt to the same run', () => {
      const recorder = lostUnnoted();
      begin(dailyPlan({ folders, report: mustNotFail }).plan, recorder).win();
      rmSync(folders.daily);
      quit(recorder);
      expect([stateOn(TODAY), history()]).toEqual(['lost', ['lost true', 'won false']]);
    });
  });

  test('is told apart from other files in its folder', () => {
    winOn(TODAY);
    writeFileSync(join(folders.daily, 'notes.json'), '');
    expect([readdirSync(folders.daily).length, days().length]).toEqual([2, 1]);
  });
});

describe("another machine's attempt", () => {
  /** Plays in a store of its own, and returns that. */
  function elsewhere(time, play) {
    const here = folders;
    const there = foldersFor(scratchFolder());
    folders = there;
    playAt(time, play);
    folders = here;
    return there;
  }

  function playAt(time, play) {
    setClock(TODAY, time);
    const attempt = daily();
    attempt.start();
    play(attempt);
    quit(attempt.recorder);
  }

  function copyFrom(there, ...names) {
    for (const name of names.filter((name) => existsSync(there[name])))
      cpSync(there[name], folders[name], { recursive: true });
  }

  const loses = ({ lose }) => lose();
  const leaves = () => {};
  const EVERYTHING = ['daily', 'finished', 'unfinished'];

  test.each([
    ['later and left', '15:00', leaves, ['daily'], []],
    ['later and left, with its game', '15:00', leaves, EVERYTHING, ['unfinished false']],
    ['later and lost', '15:00', loses, ['daily'], []],
    ['later and lost, with its game', '15:00', loses, EVERYTHING, ['lost false']],
    ['earlier, with neither a result nor a game', '09:00', leaves, ['daily'], []],
  ])('that was %s leaves a win standing when it is copied over it', (_, time, play, names, others) => {
    winOn('2028-02-29', TODAY);
    copyFrom(elsewhere(time, play), ...names);
    expect([streaks(TODAY), history()]).toEqual([
      [2, 2],
      [...others, 'won true', 'won true'],
    ]);
    expect(stateOn(TODAY)).toBe('won');
  });

  test('is seen through by the dialog and the daily command before any history is read', () => {
    const there = elsewhere('15:00', loses);
    winOn(TODAY);
    copyFrom(there, 'daily');
    expect(streakOn(TODAY, calendar().checkedIfNotWon)).toBe(1);
    rmSync(folders.daily, { recursive: true });
    copyFrom(there, 'daily');
    expect(daily().notice).toContain('Your first attempt: won');
  });

  test.each([[['daily']], [['finished']]])('that was earlier stands, known from %j alone', (names) => {
    winOn(TODAY);
    copyFrom(elsewhere('09:00', loses), ...names);
    expect([streaks(TODAY), history().at(-1), stateOn(TODAY)]).toEqual([[0, 0], 'won false', 'lost']);
  });

  test.each([
    ['09:00', 'lost'],
    ['15:00', 'won'],
  ])("at %s, in a sync tool's copy, makes the day %s", (time, state) => {
    winOn(TODAY);
    const copy = join(folders.daily, `${TODAY} (conflicted copy 2028-03-05).json`);
    cpSync(attemptPath(elsewhere(time, loses), TODAY), copy);
    expect([stateOn(TODAY), days().length]).toEqual([state, 1]);
  });

  test('that is later, and arrives in mid-attempt, costs this one nothing', () => {
    const there = elsewhere('15:00', loses);
    setClock(TODAY);
    const { start, win, shared } = daily();
    start();
    copyFrom(there, 'daily');
    win();
    expect([shared().includes('practice'), stateOn(TODAY), history()]).toEqual([false, 'won', ['won true']]);
  });
});

describe('a store that is copied in mid-attempt', () => {
  async function importInto(target, source) {
    const importer = new Importer(target);
    for (const path of filesAt(source.data)) await importer.take(path, source.data);
    importer.finish();
  }

  test.each([
    ['lose', 'win', 'lost', ['lost true', 'won false'], 0],
    ['win', 'lose', 'won', ['lost false', 'won true'], 1],
  ])(
    'to %s on one side and later %s on the other has one attempt on both',
    async (first, later, state, games, streak) => {
      const { start, recorder } = daily();
      start();
      quit(recorder);
      const sides = [folders, foldersFor(scratchFolder())];
      cpSync(sides[0].data, sides[1].data, { recursive: true });
      for (const [side, ending] of [first, later].entries()) {
        folders = sides[side];
        setClock(TODAY, `1${3 + side}:00`);
        daily()[ending]();
      }
      await importInto(sides[0], sides[1]);
      await importInto(sides[1], sides[0]);
      for (folders of sides) {
        expect([stateOn(TODAY), history(), streaks(TODAY)[0]]).toEqual([state, games, streak]);
      }
    },
  );
});
