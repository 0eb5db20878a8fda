import writeFileAtomic from 'write-file-atomic';

function ignore(): void {}

/** Readers see the old file or the new one, never a mixture. */
export function replaceFile(path: string, text: string): void {
  // The library's signal hooks leave SIGXFSZ at its default, which would turn a file size limit into a kill.
  if (!process.listeners('SIGXFSZ').includes(ignore)) process.on('SIGXFSZ', ignore);
  writeFileAtomic.sync(path, text, { fsync: false });
}
