import { join } from 'node:path';
import { endQuietlyOnClosedPipe, exitOnceWritten, exitWithFailure } from './cli/output.js';
import { Minesweeper } from './minesweeper.js';

endQuietlyOnClosedPipe();
process.on('uncaughtException', exitWithFailure);
Minesweeper.main(process.argv.slice(2), join(__dirname, 'worker.cjs')).then(exitOnceWritten, exitWithFailure);
