/** Chinese and Japanese input methods type full-width digits, letters and spaces. This gives the ASCII ones. */
export function narrowed(text: string): string {
  return text.replace(/[\u3000\uff01-\uff5e]/g, (character) => character.normalize('NFKC'));
}
