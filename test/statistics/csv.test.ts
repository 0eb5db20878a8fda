import { expect, test } from 'vitest';
import { gamesAsCsv } from '../../src/cli/csv.js';

test('with no games there is still a header', () => {
  expect(gamesAsCsv([])).toBe(
    'id,startedAt,height,width,mines,firstClick,noGuess,grade,quickNumbers,guesses,daily,outcome,timeMs,bbbv,zini,cleared,percentCleared,clicks,usefulClicks,noFlags,ranked,paused,resumed,imported,player,practice,mine,dated\n',
  );
});

test.each([
  [null, ''],
  ['Ada', 'Ada'],
  ['a;=1+1;b', `"a;'=1+1;b"`],
  ['a; "@b', `"a;' ""@b"`],
  ['=cmd()', "'=cmd()"],
  ['+1', "'+1"],
  ['-Ada-', "'-Ada-"],
  ['@Ada', "'@Ada"],
  ['007', "'007"],
  ['Ada, "A"', '"Ada, ""A"""'],
  ['a;b', '"a;b"'],
  ['a\n\x1b', 'a??'],
])('the name %j is the cell %s', (player, cell) => {
  const [, row] = gamesAsCsv([{ imported: true, player, practice: false }]).split('\n');
  expect(row.replace(/^,+|,+$/g, '')).toBe(`true,${cell},false`);
});

test('a name outside ASCII brings the mark that Excel needs', () => {
  expect(gamesAsCsv([{ player: '玩家' }])).toMatch(/^\ufeffid,.*玩家,+\n$/s);
});
