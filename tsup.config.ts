import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * Blessed's main entry requires every widget by a computed name, and only a debugging path reaches it.
 * Its terminfo and key parsers are replaced in `src/tui/terminal`. Its Unicode tables serve only text that it
 * lays out itself, and have licence notices of their own that minifying would strip.
 */
const withoutUnusedBlessed: Plugin = {
  name: 'without-unused-blessed',
  setup(build) {
    const filter = /blessed[\\/]lib[\\/](blessed|widget|gpmclient|tput|keys|unicode)\.js$/;
    build.onLoad({ filter }, () => ({ contents: '' }));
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

/**
 * For `import process from 'node:process'`, esbuild copies every property. Reading `title` aborts Node on
 * Windows when the console has none.
 */
const processAsItIs: Plugin = {
  name: 'process-as-it-is',
  setup(build) {
    build.onResolve({ filter: /^(node:)?process$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'global' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'export default process;' }));
  },
};

/** Its tables would triple the bundle that every start reads. */
const namesApart: Plugin = {
  name: 'names-apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/names\.js$/ }, ({ resolveDir }) =>
      basename(resolveDir) === 'formats' ? { path: './names.cjs', external: true } : undefined,
    );
  },
};

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : `Licence: ${license}\n`}`;
}

/** Bundled code keeps its licence notices. Only the bundler knows where a package manager has put it. */
const licenceNotices: Plugin = {
  name: 'licence-notices',
  setup(build) {
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const folders = Object.keys(metafile.inputs).flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
      const notices = [...new Set(folders)].map(noticeOf).sort();
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(72)}\n`));
    });
  },
};

const CACHE_MAKER = 'dist/make-code-cache.cjs';

function writeCodeCache(): void {
  const { status } = spawnSync(process.execPath, [CACHE_MAKER], { stdio: 'inherit' });
  rmSync(CACHE_MAKER);
  if (status !== 0)
    console.warn('The code cache could not be made. The game works, but starts a little slower.');
}

// One CommonJS file starts fastest: Node neither resolves packages nor sets up its module loader.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    worker: 'src/session/worker/worker.ts',
    names: 'src/formats/names.ts',
    'code-cache': 'src/code-cache.ts',
    'make-code-cache': 'bin/make-code-cache.ts',
  },
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  // Its plugin would resolve `node:process` before ours could.
  removeNodeProtocol: false,
  minify: true,
  clean: true,
  esbuildPlugins: [withoutUnusedBlessed, lazyBuiltIns, processAsItIs, namesApart, licenceNotices],
  esbuildOptions: (options) => {
    // The bundle runs as a script, which can require Node's modules but not import them.
    options.supported = { 'dynamic-import': false };
    // Its main entry hides its own imports from a bundler.
    options.alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
  },
  onSuccess: async () => writeCodeCache(),
});
