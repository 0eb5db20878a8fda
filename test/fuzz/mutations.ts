import fc from 'fast-check';

const edit = fc.record({
  kind: fc.constantFrom('set', 'insert', 'remove', 'cut', 'repeat'),
  // Headers hold most of the structure, so half of the edits land near the start.
  place: fc.oneof(fc.nat(200), fc.nat(1 << 20)),
  byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 255, 10, 13, 27, 32, 42, 45, 48, 57)),
});

/** Damaged copies of the originals. */
export function mutationsOf(originals) {
  return fc
    .tuple(fc.nat(originals.length - 1), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([which, edits]) => {
      const bytes = [...originals[which].bytes];
      for (const { kind, place, byte } of edits) {
        const at = place % (bytes.length + 1);
        if (kind === 'cut') bytes.length = at;
        else if (kind === 'repeat') bytes.splice(at, 0, ...bytes.slice(at, at + byte));
        else bytes.splice(at, kind === 'insert' ? 0 : 1, ...(kind === 'remove' ? [] : [byte]));
      }
      return { name: originals[which].name, bytes: Uint8Array.from(bytes) };
    });
}
