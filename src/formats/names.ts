/**
 * Decodes a player's name from a format that declares no encoding: UTF-8, else GB18030, else Windows-1252.
 * Nothing if the name is blank.
 */
export function decodeName(bytes: Uint8Array): string | undefined {
  // A lone accented letter and the letter after it would pass for one Chinese character.
  const mayBeChinese = bytes.some((byte, index) => byte >= 0x80 && bytes[index + 1] >= 0x80);
  const name = strictly('utf-8', bytes) ?? (mayBeChinese ? strictly('gb18030', bytes) : undefined);
  // Unless it streams, the Windows-1252 decoder of some Node versions is really Latin-1.
  return (name ?? strictly('windows-1252', bytes, true) ?? oneCharacterPerByte(bytes)).trim() || undefined;
}

/** The name that the first group of `pattern` finds among the bytes. */
export function findName(bytes: Uint8Array, pattern: RegExp): string | undefined {
  const found = pattern.exec(oneCharacterPerByte(bytes))?.[1];
  return decodeName(Buffer.from(found ?? '', 'latin1'));
}

export function oneCharacterPerByte(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

/** Nothing if the bytes do not fit, or if this build of Node lacks the encoding. */
function strictly(encoding: string, bytes: Uint8Array, stream = false): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream });
  } catch {
    return undefined;
  }
}
