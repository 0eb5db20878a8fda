import { setFlagsFromString } from 'node:v8';

/** V8 lets the heap grow to four times what is in use before it collects, which is too much for a huge game. */
export function keepHeapTight(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
