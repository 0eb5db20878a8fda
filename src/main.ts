import { join } from 'node:path';
import { endQuietlyOnClosedPipe, exitOnceWritten, exitWithFailure } from './cli/output.js';
import { Minesweeper } from './minesweeper.js';

// Node's warnings, such as the one for NO_COLOR with FORCE_COLOR, would be printed over the board.
process.removeAllListeners('warning');
endQuietlyOnClosedPipe();
process.on('uncaughtException', exitWithFailure);
Minesweeper.main(process.argv.slice(2), join(__dirname, 'worker.cjs')).then(exitOnceWritten, exitWithFailure);
