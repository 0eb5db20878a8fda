/** A test that takes seconds, and cannot be made smaller, runs only under SOAK=1. */
export const isSoak = process.env.SOAK === '1';

/** How many rounds a test of one property runs: a few in `npm test`, and the full number under SOAK=1. */
export function rounds(quick: number, full: number): number {
  return isSoak ? full : quick;
}

/** Further rows for a table of cases, much like those that `npm test` runs. */
export function inSoak<Row>(...rows: Row[]): Row[] {
  return isSoak ? rows : [];
}
