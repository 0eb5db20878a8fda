/** The ideas that the guesser can do without, one at a time, so that what each is worth can be measured. */
export const IDEAS = [
  'endgames',
  'long-endgames',
  'prospects',
  'dead-cells',
  'near-cells',
  'fifty-fifties',
  'traps',
] as const;
export type Idea = (typeof IDEAS)[number];
