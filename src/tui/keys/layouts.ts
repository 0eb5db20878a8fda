const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';
/** What the same keys type in the Russian, Ukrainian, Greek and Hebrew layouts. A space stands for no letter. */
const LAYOUTS = [
  'йцукенгшщзфывапролдячсмить',
  'йцукенгшщзфівапролдячсмить',
  ' ςερτυθιοπασδφγηξκλζχψωβνμ',
  '  קראטוןםפשדגכעיחלךזסבהנמצ',
];

/**
 * What a player may have meant by a key, likeliest first: the key itself, the Latin letter in its place on
 * the keyboard, and those without Caps Lock.
 */
export function readingsOf(key: string): string[] {
  if (key.length > 1) return [key];
  const lower = key.toLowerCase();
  const layout = LAYOUTS.find((letters) => letters.includes(lower));
  if (!layout) return [key, lower];
  const latin = QWERTY[layout.indexOf(lower)];
  return [key, lower, key === lower ? latin : latin.toUpperCase(), latin];
}
