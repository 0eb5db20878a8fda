// Text that comes from outside: what people type, and what their files hold.

/** Chinese and Japanese input methods type full-width digits, letters and spaces. This gives the ASCII ones. */
export function toHalfWidth(text: string): string {
  return text.replace(/[\u3000\uff01-\uff5e]/g, (character) => character.normalize('NFKC'));
}

/** Digits only, so that `1e3`, `0x10` and `2.5` are refused rather than reinterpreted. */
export function parseWholeNumber(text: string): number {
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
}

/** Replaces control and direction-changing characters, so that text from outside stays text on a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');
}
