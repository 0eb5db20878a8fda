// JSON that a person edits: it may have comments and trailing commas, and a change touches only its own characters.
// jsonc-parser's own `modify` would not do: it drops the comments beside a field that it removes.
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../input/input-error.js';

export type Path = readonly string[];

const CAUSES: Readonly<Record<string, string | undefined>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a name is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'there is more after the closing }',
  InvalidSymbol: 'names and words need plain "double quotes"',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is not closed',
};

export class EditedJson {
  /** The first slip, with its line. What is clear around it can be read, but nothing may be changed. */
  readonly fault: string | undefined;
  private readonly root: Node | undefined;

  constructor(readonly text: string) {
    const errors: ParseError[] = [];
    try {
      this.root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    } catch (error) {
      throw error instanceof RangeError ? new InputError('It is nested too deeply.') : error;
    }
    this.fault = this.faultOf(errors.at(0));
  }

  /** Names match in any case, and the last of several counts. */
  at(path: Path): Node | undefined {
    return path.length === 0 ? this.root : this.allAt(path).at(-1);
  }

  allAt(path: Path): Node[] {
    const parent = this.at(path.slice(0, -1));
    const name = path[path.length - 1].toLowerCase();
    const fields = parent?.type === 'object' ? (parent.children ?? []) : [];
    return fields.flatMap(({ children: [key, value] = [] }) =>
      value && key.value.toLowerCase() === name ? value : [],
    );
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split(/\r\n?|\n/).length;
  }

  /** It makes the objects on the way, but not in place of something else. */
  with(path: Path, value: unknown): EditedJson {
    const json = JSON.stringify(value);
    const old = this.at(path);
    if (old) return this.spliced(old.offset, endOf(old), json);
    if (path.length === 0)
      return new EditedJson(`${this.text}${this.text && this.lineEnd}${json}${this.lineEnd}`);
    const parentPath = path.slice(0, -1);
    const parent = this.at(parentPath);
    if (!parent || parent.type === 'null') return this.with(parentPath, {}).with(path, value);
    return parent.type === 'object' ? this.withLastField(parent, path, json) : this;
  }

  /** An object that this leaves empty goes too. */
  without(path: Path): EditedJson {
    const field = this.at(path)?.parent;
    if (field) return this.withoutField(field).without(path);
    const parentPath = path.slice(0, -1);
    const parent = parentPath.length > 0 ? this.at(parentPath) : undefined;
    const isEmpty = parent?.parent && /^\{\s*\}$/.test(this.text.slice(parent.offset, endOf(parent)));
    return isEmpty ? this.withoutField(parent.parent) : this;
  }

  private faultOf(error: ParseError | undefined): string | undefined {
    const atLine = (offset: number, cause: string): string => `Line ${this.lineAt(offset)}: ${cause}.`;
    if (this.root && this.root.type !== 'object') return atLine(this.root.offset, 'it must start with {');
    if (error) {
      const code = printParseErrorCode(error.error);
      // The parser notices this only at the next field.
      const offset =
        code === 'CommaExpected' ? this.text.slice(0, error.offset).trimEnd().length : error.offset;
      return atLine(offset, CAUSES[code] ?? 'this is not JSON');
    }
    // The decoder's sign for bytes that it could not read, which a save would lose.
    const unread = this.text.indexOf('\ufffd');
    return unread < 0 ? undefined : atLine(unread, 'this is not UTF-8');
  }

  private withLastField(object: Node, path: Path, json: string): EditedJson {
    const newLine = (depth: number): string => this.lineEnd + '  '.repeat(depth);
    const brace = endOf(object) - 1;
    const end = this.text.slice(0, brace).trimEnd().length;
    const field = `${newLine(path.length)}"${path[path.length - 1]}": ${json}`;
    const added = this.spliced(end, brace, field + newLine(path.length - 1));
    const last = object.children?.at(-1);
    return last && this.commaAfter(last) === undefined ? added.spliced(endOf(last), endOf(last), ',') : added;
  }

  private withoutField(field: Node): EditedJson {
    const previous = field.parent?.children?.findLast(({ offset }) => offset < field.offset);
    const comma = this.commaAfter(field) ?? (previous && this.commaAfter(previous));
    const signs = [field.colonOffset, comma].filter((offset) => offset !== undefined);
    // Piece by piece, since comments may stand between them.
    const pieces = [...(field.children ?? []), ...signs.map((offset) => ({ offset, length: 1 }))];
    const lastFirst = pieces.sort((a, b) => b.offset - a.offset);
    return lastFirst.reduce((json: EditedJson, piece) => json.cut(piece.offset, endOf(piece)), this);
  }

  private commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  /** With the spaces before it, or with its line if nothing else is on that. */
  private cut(from: number, to: number): EditedJson {
    const endsLine = /^[ \t]*[\r\n]/.test(this.text.slice(to));
    const blank = endsLine ? /(?:\r?\n)?[ \t]*$/ : /(?<=\S) *$/;
    return this.spliced(blank.exec(this.text.slice(0, from))?.index ?? from, to, '');
  }

  private spliced(from: number, to: number, text: string): EditedJson {
    return new EditedJson(this.text.slice(0, from) + text + this.text.slice(to));
  }

  private get lineEnd(): string {
    return this.text.includes('\r\n') ? '\r\n' : '\n';
  }
}

function endOf({ offset, length }: Pick<Node, 'offset' | 'length'>): number {
  return offset + length;
}
