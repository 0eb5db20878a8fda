/** Decodes UTF-8 or UTF-16, with or without a byte-order mark. Bytes that fit neither become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-16be') return new TextDecoder(encoding).decode(bytes);
  // Node builds without full ICU have no big-endian decoder.
  return new TextDecoder('utf-16le').decode(Uint8Array.from(bytes, (_, index) => bytes[index ^ 1]));
}

function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return 'utf-16be';
  return 'utf-8';
}
