import { InputError } from '../input/input-error.js';

/** Reads big-endian fields in order, and names the part of the file where the bytes ran out. */
export class ByteReader {
  offset = 0;
  part = 'header';

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.advance(length), this.offset);
  }

  byte(): number {
    return this.bytes[this.advance(1)];
  }

  /** Steps over a part of known length, and returns a reader that cannot run past its end. */
  section(part: string, length: number): ByteReader {
    this.part = part;
    this.take(length);
    const reader = new ByteReader(this.bytes.subarray(0, this.offset));
    reader.offset = this.offset - length;
    reader.part = part;
    return reader;
  }

  unsigned(length: number): number {
    let value = 0;
    for (let left = length; left > 0; left--) value = value * 256 + this.byte();
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes before the next `terminator`, which is consumed too. */
  until(terminator: number): Uint8Array {
    const end = this.bytes.indexOf(terminator, this.offset);
    const length = end < 0 ? this.remaining : end - this.offset;
    return this.take(length + 1).subarray(0, length);
  }

  /** Returns the offset that it left. */
  private advance(length: number): number {
    if (length > this.remaining) {
      throw new InputError(
        `The file is cut short: it ends in its ${this.part}, at byte ${this.bytes.length}.`,
      );
    }
    this.offset += length;
    return this.offset - length;
  }
}

/** Lets a signature be compared, or a pattern searched for, among bytes that are no text. */
export function oneCharacterPerByte(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

/** The bytes that the first group of `pattern` finds. */
export function findBytes(bytes: Uint8Array, pattern: RegExp): Uint8Array | undefined {
  const found = pattern.exec(oneCharacterPerByte(bytes))?.[1];
  return found === undefined ? undefined : Buffer.from(found, 'latin1');
}
