import { InputError } from '../game/input-error.js';

/** The command line itself is wrong, which has its own exit code. */
export class UsageError extends InputError {}
