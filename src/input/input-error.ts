/** An error whose message is a sentence fit to show the player. Any other is a fault in the program. */
export class ExplainedError extends Error {}

/** A problem with something the player supplied. */
export class InputError extends ExplainedError {}
