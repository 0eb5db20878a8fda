/** Steady milliseconds. The first use of `performance.now` would cost the first frame a millisecond. */
export function now(): number {
  return process.uptime() * 1000;
}
