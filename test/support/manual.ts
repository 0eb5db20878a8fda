import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);

export const pages = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Every line of a page's shell blocks. */
export function commandsIn(page) {
  const blocks = readFileSync(new URL(page, ROOT), 'utf8').matchAll(/^```sh\n(.*?)\n```$/gms);
  return [...blocks].flatMap(([, block]) => block.split('\n'));
}
