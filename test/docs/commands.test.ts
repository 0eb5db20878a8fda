import { expect, test } from 'vitest';
import { commandsIn, pages } from '../support/manual.js';

test('no command carries a comment, which interactive zsh takes for arguments', () => {
  const commands = pages.flatMap(commandsIn);
  expect(commands).toContain('npm ci && npm start');
  expect(commands.filter((command) => /(^|\s)#/.test(command))).toEqual([]);
});
