/** The daily board's own random numbers, as docs/daily.md sets them out. They must never change. */
export function drawsFor(date: string): (count: number) => number {
  const key = mix(Number(date.replaceAll('-', '')));
  let drawn = 0;
  return (count) => mix(mix(++drawn) ^ key) % count;
}

/** MurmurHash3's 32-bit finaliser. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
