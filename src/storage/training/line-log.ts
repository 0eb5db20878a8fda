import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import { describeFileError, isMissing } from '../files.js';
import { FORMATS, parseJson, parseStored } from '../schema.js';

const LINE_END = 0x0a;
const LINE_START = '{"format":';

export interface LogContents<Entry> {
  readonly entries: Entry[];
  /** One sentence, however many lines could not be read. They are left as they are. */
  readonly problem?: string;
}

/**
 * A file that only grows. Each line carries its own version and goes in one write, so two copies of the
 * program can share it with no lock, and a damaged line costs only itself.
 */
export class LineLog<Entry extends object> {
  constructor(
    private readonly path: string | Buffer,
    private readonly kind: keyof typeof FORMATS,
    private readonly schema: v.GenericSchema<unknown, Entry>,
  ) {}

  append(entry: Entry): void {
    mkdirSync(dirname(String(this.path)), { recursive: true });
    const file = openSync(this.path, 'a+');
    try {
      const line = `${JSON.stringify({ format: FORMATS[this.kind], ...entry })}\n`;
      const bytes = Buffer.from(endsInTornLine(file) ? `\n${line}` : line);
      const written = writeSync(file, bytes);
      // An entry that lacks only its line end is stored, and trying it again would count it twice.
      if (written < bytes.length - 1) appendFileSync(file, bytes.subarray(written));
    } finally {
      closeSync(file);
    }
  }

  read(): LogContents<Entry> {
    try {
      return this.parse(readFileSync(this.path, 'utf8'));
    } catch (error) {
      return {
        entries: [],
        problem: isMissing(error) ? undefined : describeFileError(String(this.path), error),
      };
    }
  }

  private parse(text: string): LogContents<Entry> {
    const entries: Entry[] = [];
    let firstFault: string | undefined;
    let faults = 0;
    for (const [index, line] of withoutTornLine(text.split('\n')).entries()) {
      if (line.trim() === '' || isStump(line)) continue;
      try {
        entries.push(parseStored(this.kind, this.schema, line, 'It'));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        firstFault ??= `line ${index + 1} of ${this.path}: ${error.message}`;
        faults++;
      }
    }
    return { entries, problem: faults > 1 ? `${faults} lines, starting with ${firstFault}` : firstFault };
  }
}

/** It may be a write that another copy is still making. */
function withoutTornLine(lines: string[]): string[] {
  return parseJson(lines[lines.length - 1]) === undefined ? lines.slice(0, -1) : lines;
}

/** The start of a line of ours, which a full disk or a kill cut short before more was appended. */
function isStump(line: string): boolean {
  return LINE_START.startsWith(line.slice(0, LINE_START.length)) && !line.includes('}');
}

function endsInTornLine(file: number): boolean {
  const { size } = fstatSync(file);
  if (size === 0) return false;
  const last = new Uint8Array(1);
  readSync(file, last, 0, 1, size - 1);
  return last[0] !== LINE_END;
}
