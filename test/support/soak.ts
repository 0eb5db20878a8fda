/** How many rounds a test of one property runs: a few in `npm test`, and the full number under SOAK=1. */
export function rounds(quick: number, full: number): number {
  return process.env.SOAK === '1' ? full : quick;
}
