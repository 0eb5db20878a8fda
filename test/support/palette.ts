import { rgbOf } from '../../src/tui/look/palettes.js';

const BASIC = [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5];
const BRIGHT = [0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff];

/** The red, green and blue of one of xterm's 256 colours. */
function anyRgbOf(index) {
  if (index < 16) return [16, 8, 0].map((shift) => ([...BASIC, ...BRIGHT][index] >> shift) & 0xff);
  return rgbOf(index);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a, b) {
  const [darker, lighter] = [a, b].map(luminance).sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(index) {
  const [red, green, blue] = anyRgbOf(index).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
