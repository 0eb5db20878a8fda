import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * Blessed's main entry requires every widget by a computed name, and only a debugging path reaches it.
 * Its terminfo and key parsers are replaced in `src/tui/terminal`.
 */
const withoutUnusedBlessed: Plugin = {
  name: 'without-unused-blessed',
  setup(build) {
    const filter = /blessed[\\/]lib[\\/](blessed|widget|gpmclient|tput|keys)\.js$/;
    build.onLoad({ filter }, () => ({ contents: '' }));
    // It matches all 256 colours against each other, for a table that it then overwrites.
    build.onLoad({ filter: /blessed[\\/]lib[\\/]colors\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('cols.map(exports.match)', '[]'),
    }));
  },
};

/** It loads Node's threads and hooks every signal, and most starts replace no file. */
const lazyWriteFileAtomic: Plugin = {
  name: 'lazy-write-file-atomic',
  setup(build) {
    build.onResolve({ filter: /^write-file-atomic$/, namespace: 'file' }, ({ path }) => ({
      path,
      namespace: 'lazy',
    }));
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('${path}')[name] });`,
      resolveDir: '.',
    }));
  },
};

/** Blessed and commander load these at once, for features that the game never uses. */
const lazyBuiltIns: Plugin = {
  name: 'lazy-built-ins',
  setup(build) {
    build.onLoad({ filter: /(blessed|commander)[\\/]lib[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /require\('(?:node:)?(?:child_process|assert)'\)/g,
        'new Proxy({}, { get: (_, name) => $&[name] })',
      ),
    }));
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

function writeCodeCache(): void {
  const { status } = spawnSync(process.execPath, ['dist/make-code-cache.cjs'], {
    stdio: 'inherit',
    timeout: 30_000,
  });
  if (status !== 0)
    console.warn('The code cache could not be made. The game works, but starts a little slower.');
  rmSync('dist/make-code-cache.cjs');
}

// One CommonJS file starts fastest: Node neither resolves packages nor sets up its module loader.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    worker: 'src/session/worker/worker.ts',
    'code-cache': 'src/code-cache.ts',
    'make-code-cache': 'bin/make-code-cache.ts',
  },
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  minify: true,
  clean: true,
  esbuildPlugins: [withoutUnusedBlessed, lazyBuiltIns, lazyWriteFileAtomic],
  esbuildOptions: (options) => {
    // The bundle runs as a script, which can require Node's modules but not import them.
    options.supported = { 'dynamic-import': false };
  },
  onSuccess: async () => {
    writeNotices();
    writeCodeCache();
  },
});
