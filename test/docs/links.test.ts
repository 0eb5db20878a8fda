import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pages } from '../support/manual.js';

const ROOT = new URL('../../', import.meta.url);
const anchorsIn = (url) =>
  [...readFileSync(url, 'utf8').matchAll(/^#+ (.*)$/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

test.each(pages)('every link in %s leads somewhere', (page) => {
  const from = new URL(page, ROOT);
  const links = [...readFileSync(from, 'utf8').matchAll(/\]\(([^)]+)\)/g)].map(([, link]) => link);
  const isBroken = (link) => {
    const to = new URL(link, from);
    return !existsSync(to) || (to.hash !== '' && !anchorsIn(to).includes(to.hash));
  };
  expect(links.filter(isBroken)).toEqual([]);
});
