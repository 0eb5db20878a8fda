/** A problem with something the player supplied. Its message is a sentence fit to show them. */
export class InputError extends Error {}
