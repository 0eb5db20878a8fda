// @types/blessed describes only the package's main entry, which loads every widget. These are the
// three files used here, with the members that it leaves out.

declare module 'blessed/lib/widgets/screen.js' {
  import type { Widgets } from 'blessed';

  /** A cell is its packed attributes and its character. */
  export type Line = [attributes: number, character: string][] & { dirty: boolean };
  type Screen = Widgets.Screen & { lines: Line[]; tput: { unicode: boolean } };

  /** The published types have the two streams the wrong way round. */
  type Options = Omit<Widgets.IScreenOptions, 'input' | 'output'> & {
    input: NodeJS.ReadableStream;
    output: NodeJS.WritableStream;
  };

  const Screen: new (options: Options) => Screen;
  export default Screen;
}

declare module 'blessed/lib/widgets/box.js' {
  import type { Widgets } from 'blessed';

  type BlessedBox = Omit<Widgets.BoxElement, 'render'> & { readonly uid: number; render(): unknown };

  const Box: new (options: Widgets.BoxOptions) => BlessedBox;
  export default Box;
}

declare module 'blessed/lib/program.js' {
  interface BlessedProgram {
    tput: object;
    put: object;
    setupTput(): void;
    destroy(): void;
    _listenInput(): void;
    _write(text: string): void;
  }

  const Program: { prototype: BlessedProgram };
  export default Program;
}
