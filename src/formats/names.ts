// The detector is a megabyte of tables, so this file is a bundle of its own, and only `playerOf` loads it.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { detect } from 'jschardet';

/** Those that occur in real replays. A name is too short to choose among more. */
const ENCODINGS = ['UTF-8', 'GB18030', 'Windows-1252'];

/** Most replay formats declare no encoding for a player's name. */
export function decodeName(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? undefined);
}
