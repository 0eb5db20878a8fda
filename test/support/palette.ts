const BASIC = [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5];
const BRIGHT = [0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff];

/** The red, green and blue of one of xterm's 256 colours. */
export function rgbOf(index) {
  if (index < 16) return [16, 8, 0].map((shift) => ([...BASIC, ...BRIGHT][index] >> shift) & 0xff);
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return levels.map((level) => (level === 0 ? 0 : 55 + 40 * level));
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a, b) {
  const [darker, lighter] = [a, b].map(luminance).sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(index) {
  const [red, green, blue] = rgbOf(index).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
