import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { writtenFormats } from '../formats/contents.js';
import { dealRuleNames, ruleNames } from '../game/rules.js';
import type { Launch } from '../session/launch.js';
import { techniques } from '../solver/explain/techniques.js';
import type { Folders } from '../storage/folders.js';
import { lessons } from '../trainer/lessons/course.js';
import { capitalised } from '../wording/grammar.js';
import {
  calendarDate,
  choice,
  wholeNumber,
  withDisplayOptions,
  withRuleOptions,
  withSizeOptions,
} from './options.js';
import { UsageError } from './output.js';
import { daily, play, resume } from './play.js';

const GAME = 'a file, a game ID or link, the id of a stored game, or last';

/** Runs a command that prints and returns its exit code, or returns what to play. Each loads only when used. */
export async function runCommandLine(args: readonly string[], folders: Folders): Promise<Launch | number> {
  let outcome: Promise<Launch | number> | Launch | number = 0;
  const program = new Command('minesweeper-tui')
    .description('Minesweeper for the terminal. With no size, level or board given, it asks for a size.')
    .version(version)
    .addHelpText(
      'after',
      `\nGames are kept in ${folders.data}\nPreferences are in ${folders.preferencesFile}`,
    )
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .hook('preSubcommand', inheritOptions);

  withSizeOptions(program).option('--board <file>', 'play the layout in a file, game ID or link');
  withDisplayOptions(withRuleOptions(program, ruleNames))
    .allowExcessArguments()
    .action((options) => {
      if (program.args.length > 0)
        throw new UsageError(`There is no command "${program.args[0]}". See --help.`);
      outcome = play(options, folders);
    });
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).allowExcessArguments(false);

  withDisplayOptions(command('resume', 'go on with the latest unfinished game')).action((options) => {
    outcome = resume(options, folders);
  });

  withDisplayOptions(
    withRuleOptions(command('daily', "play today's board, the same for everyone"), ['quickNumbers']),
  )
    .option('--date <date>', "play another day's, as YYYY-MM-DD", calendarDate)
    .action((options) => {
      outcome = daily(options, folders);
    });

  command('stats', 'print records and history')
    .option('--json', 'print them as JSON')
    .addOption(new Option('--csv', 'print one row a game, for a spreadsheet').conflicts(['json', 'pace']))
    .option('--pace', 'also say where the time of your latest games went')
    .action((options) => {
      outcome = import('./stats.js').then(({ stats }) => stats(options, folders));
    });

  withDisplayOptions(command('replay', 'watch and review a game'))
    .argument('[game]', GAME, 'last')
    .action((game, options) => {
      outcome = import('./replay.js').then(({ replay }) => replay(game, options, folders));
    });

  withDisplayOptions(command('train', 'practise techniques, or the mistakes in replays'))
    .argument('[path...]', 'replays, folders or patterns, ids of stored games, or last')
    .addOption(choice('--technique <name>', 'drill only this', techniques))
    .addOption(choice('--lesson <name>', 'take this lesson', lessons).conflicts('technique'))
    .addOption(
      new Option('--puzzles', 'small boards to clear by logic, in place of drills').conflicts('lesson'),
    )
    .option('--count <n>', 'how many drills or puzzles', wholeNumber('--count'))
    .option('--seed <text>', 'make the same drills again')
    .option('--json', 'print the drills, one JSON object a line, and store nothing')
    .action((paths, options) => {
      outcome = import('./train.js').then(({ train }) => train(paths, options, folders));
    });

  command('analyze', 'report on boards, positions and games')
    .argument('<file...>', `${GAME}; a folder or a pattern; - is standard input`)
    .option('--json', 'print one JSON object a line')
    .option('--fewest', 'also find the fewest clicks that win, and their moves')
    .option('--pace', "also say where a game's time went")
    .action((files, options) => {
      outcome = import('./analyze.js').then(({ analyze }) => analyze(files, options, folders));
    });

  command('import', "add replays, or another machine's games, to history")
    .argument(
      '[path...]',
      'replays, folders or patterns, or the folder that another machine keeps its games in',
    )
    .option('--player <name>', "take only this person's replays")
    .option(
      '--me <name>',
      "say that this person's replays are your own; it may be repeated",
      (name, names: string[] = []) => [...names, name],
    )
    .option('--json', 'print the counts as JSON')
    .addHelpText('after', `\nImported replays are kept in ${folders.imported}`)
    .action((paths, options) => {
      outcome = import('./import.js').then(({ importFiles }) => importFiles(paths, options, folders));
    });

  withRuleOptions(withSizeOptions(command('generate', 'print boards as text')), dealRuleNames)
    .option('--start <row,col>', 'the first cell, the centre unless given')
    .option('--count <n>', 'how many boards', wholeNumber('--count'))
    .option('--daily <date>', 'the daily board of that date, as YYYY-MM-DD', calendarDate)
    .action((options) => {
      outcome = import('./generate.js').then(({ generate }) => generate(options));
    });

  command('export', 'write a layout, final position or replay')
    .argument('[game]', GAME, 'last')
    .addOption(choice('--format <name>', 'what to write', writtenFormats).makeOptionMandatory())
    .option('--output <file>', 'where to write it, standard output unless given')
    .option('--force', 'overwrite the output file')
    .action((game, options) => {
      outcome = import('./export.js').then(({ exportGame }) => exportGame(game, options, folders));
    });

  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new UsageError(asSentence(error.message));
  }
  return outcome;
}

/** An option before the command's name counts as the command's own, or is refused if it has no such option. */
function inheritOptions(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    const isGiven = program.getOptionValueSource(name) === 'cli';
    // Two flags may share a rule, and each stands for one of its values.
    if (!isGiven || (option.presetArg && option.presetArg !== program.getOptionValue(name))) continue;
    if (!command.options.some((own) => own.long === option.long)) {
      throw new UsageError(`${option.long} does not apply to ${command.name()}.`);
    }
    command.setOptionValueWithSource(name, program.getOptionValue(name), 'cli');
  }
}

function asSentence(commanderMessage: string): string {
  const [problem, suggestion = 'See --help.'] = commanderMessage.replace(/^error: /, '').split('\n');
  return `${capitalised(problem).replace(/\.$/, '')}. ${suggestion.replace(/^\((.*)\)$/, '$1')}`;
}
