// What each folder of src/ may import besides itself. Anything else is refused, so a new folder needs a line.
const CORE = 'calendar input process game solver storage statistics sources trainer wording session';
const MAY_IMPORT = {
  calendar: '',
  input: '',
  process: 'input node',
  game: 'pure-rand',
  solver: 'calendar input game',
  formats: 'calendar input game crypto @exodus/bytes jschardet',
  storage: 'calendar input game solver/par formats node env-paths valibot jsonc-parser @exodus/bytes',
  statistics: 'calendar game storage',
  sources: 'calendar input game formats storage node picomatch @types/picomatch',
  trainer: 'calendar input game solver storage sources node ts-fsrs',
  wording: 'calendar input game solver storage statistics trainer',
  session: `${CORE} formats node`,
  plain: `${CORE} node`,
  cli: `${CORE} formats node commander csv-stringify package.json`,
  tui: `${CORE} node blessed @types/blessed`,
};

function rulesFor([folder, list]) {
  const names = [folder, ...list.split(' ')].filter(Boolean);
  const from = { path: `^src/${folder}/` };
  const ownAndPackages = { from, to: { path: `(^|^src/|node_modules/)(${names.join('|')})(/|$)` } };
  const builtIn = { from, to: { dependencyTypes: ['core'] } };
  return names.includes('node') ? [ownAndPackages, builtIn] : [ownAndPackages];
}

module.exports = {
  allowed: [{ from: { path: '^src/[^/]+$' }, to: {} }, ...Object.entries(MAY_IMPORT).flatMap(rulesFor)],
  allowedSeverity: 'error',
  forbidden: [
    {
      name: 'cycle',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'boards-from-the-guesser',
      comment: 'Graded boards must stay the same when guessing improves',
      severity: 'error',
      from: { path: '^src/solver/(deal|grade)/' },
      to: { path: '^src/solver/guess/', reachable: true },
    },
    {
      name: 'daily-boards-from-the-solver',
      comment: 'Daily boards must stay the same whatever is tuned, so they rest on the exact grader alone',
      severity: 'error',
      from: { path: '^src/solver/daily/' },
      to: { path: '^src/solver/(count|deduce)/', reachable: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
