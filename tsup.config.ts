import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Blessed's main entry requires every widget by a computed name, and only a debugging path reaches it. */
const withoutBlessedIndex: Plugin = {
  name: 'without-blessed-index',
  setup(build) {
    build.onLoad({ filter: /blessed[\\/]lib[\\/](blessed|widget|gpmclient)\.js$/ }, () => ({ contents: '' }));
  },
};

/** Bundled code keeps its licence notices. */
function writeNotices(): void {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const bundled = Object.keys(packages).filter(
    (folder) => folder !== '' && !packages[folder].dev && !packages[folder].devOptional,
  );
  const notices = bundled.map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = file ? readFileSync(`${folder}/${file}`, 'utf8') : `Licence: ${packages[folder].license}\n`;
    return `${folder.split('node_modules/').at(-1)}\n\n${text}`;
  });
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(72)}\n`));
}

// One CommonJS file starts fastest: Node neither resolves packages nor sets up its module loader.
export default defineConfig({
  entry: { main: 'src/main.ts', worker: 'src/jobs/worker.ts' },
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  minifyWhitespace: true,
  minifySyntax: true,
  clean: true,
  esbuildPlugins: [withoutBlessedIndex],
  onSuccess: async () => writeNotices(),
});
