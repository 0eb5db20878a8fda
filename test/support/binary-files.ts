// Written from the formats' descriptions, and sharing no code with the readers.

const AVF_CELL_PIXELS = 16;
const EVF_CELL_PIXELS = 24;
const AVF_LEVELS = { '8 8 10': 3, '16 16 40': 4, '16 30 99': 5 };
const AVF_KINDS = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };
const EVF_KINDS = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, pf: 8, cc: 9, l: 10, r: 11, m: 12 };
const MVF_KEY = 12_345;
/** What that key gives. */
const MVF_DIGITS = '968740119695217533966870868443344010719491604656';

const bytesOf = (...fields) => Uint8Array.from(fields.flat(Infinity));
const ascii = (text) => [...Buffer.from(text)];
const zeroEnded = (...texts) => texts.map((text) => [ascii(text), 0]);
const filler = (length) => Array(length).fill(0xab);
const bigEndian = (length, value) =>
  Array.from({ length }, (_, index) => Math.floor(value / 256 ** (length - 1 - index)) & 0xff);

/** `rows` has a `*` for each mine. */
function minesOf(rows) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((glyph, col) => (glyph === '*' ? [{ row, col }] : [])),
  );
}

/** `250 lc 4 1` presses left at 250 ms, in the middle of row 4, column 1. */
function eventsOf(events, cellPixels) {
  return events.map((event) => {
    const [timeMs, kind, row, col] = event.split(' ');
    return { timeMs: Number(timeMs), kind, x: (col - 0.5) * cellPixels, y: (row - 0.5) * cellPixels };
  });
}

export function buildMbf(rows) {
  const mines = minesOf(rows);
  const places = mines.map(({ row, col }) => [col, row]);
  return bytesOf(rows[0].length, rows.length, bigEndian(2, mines.length), places);
}

export function buildAvf({ rows, events, player = 'Ada', marks = false, date = '1.2.2020' }) {
  const mines = minesOf(rows);
  const [height, width] = [rows.length, rows[0].length];
  const custom = [6, width - 1, height - 1, bigEndian(2, mines.length)];
  const records = eventsOf(events, AVF_CELL_PIXELS).map(({ timeMs, kind, x, y }) => {
    const seconds = Math.floor(timeMs / 1000) + 1;
    const hundredths = (timeMs % 1000) / 10;
    return [AVF_KINDS[kind], x >> 8, seconds & 0xff, x & 0xff, hundredths, y >> 8, seconds >> 8, y & 0xff];
  });
  return bytesOf(
    [52, filler(4)],
    AVF_LEVELS[`${height} ${width} ${mines.length}`] ?? custom,
    mines.map(({ row, col }) => [row + 1, col + 1]),
    [marks ? 17 : 127, filler(1), ascii(`[3|${date}.12:00:00|B1T1.00]`), filler(3)],
    records,
    Array(8).fill(0),
    [ascii('Skin: 1\r'), ascii(player), ascii('\rMinesweeper Arbiter')],
  );
}

/** The fields up to the 3BV, which is left at 0 like the time after it: a reader must replay to know them. */
function evfHeader(version, summary, { rows, mode = 0 }) {
  const size = [rows.length, rows[0].length, bigEndian(2, minesOf(rows).length)];
  return [version, summary, 0, size, EVF_CELL_PIXELS, bigEndian(2, mode), bigEndian(2, 0)];
}

function evfBitmap(rows) {
  const bits = rows.join('').replace(/./g, (glyph) => (glyph === '*' ? '1' : '0'));
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

export function buildEvf3({ rows, events, player = 'Ada', mode, checksum = true }) {
  const records = eventsOf(events, EVF_CELL_PIXELS).map(({ timeMs, kind, x, y }) => [
    EVF_KINDS[kind],
    bigEndian(3, timeMs),
    bigEndian(2, x),
    bigEndian(2, y),
  ]);
  return bytesOf(
    evfHeader(3, 0, { rows, mode }),
    bigEndian(3, 0),
    zeroEnded('program', player, 'competition', 'id', '1', '2', 'country', 'device'),
    evfBitmap(rows),
    records,
    checksum ? [0, filler(32)] : 255,
  );
}

export function buildEvf4({
  rows,
  events,
  player = 'Ada',
  mode,
  converted = false,
  metrics = false,
  cellChanges = false,
}) {
  const records = [];
  if (metrics) {
    records.push(
      [200, 0, bigEndian(2, 10_000), filler(8)],
      [201, 0, bigEndian(2, 10_001), zeroEnded('text')],
    );
  }
  let last = { timeMs: 0, x: 0, y: 0 };
  for (const event of eventsOf(events, EVF_CELL_PIXELS)) {
    let gap = event.timeMs - last.timeMs;
    while (gap > 0xff) {
      const wait = Math.min(gap, 0xffff);
      records.push([255, bigEndian(2, wait)]);
      gap -= wait;
    }
    // Each of the two takes a share of the wait, which must not be lost with them.
    if (cellChanges && gap >= 2) {
      records.push([100, 1, 0, 0], [121, 1, 3, 255]);
      gap -= 2;
    }
    records.push([
      EVF_KINDS[event.kind],
      gap,
      bigEndian(2, event.x - last.x),
      bigEndian(2, event.y - last.y),
    ]);
    last = event;
  }
  return bytesOf(
    evfHeader(4, converted ? 0x08 : 0, { rows, mode }),
    [bigEndian(4, 0), ascii('XX'), bigEndian(8, 1), bigEndian(8, 2)],
    zeroEnded('program', ...(converted ? ['converter', 'encoding'] : []), player, 'competition', 'id'),
    [bigEndian(2, 4), filler(4)],
    evfBitmap(rows),
    metrics ? [bigEndian(2, 2), zeroEnded('a number', 'a text')] : bigEndian(2, 0),
    records,
    [0, bigEndian(2, 4), filler(4)],
  );
}

/** `flags` are placed before the start, each as `[row, col]` from 1. The opening press is not recorded. */
export function buildRmv({
  version,
  rows,
  events,
  player = 'Ada',
  nickname = 'Nick',
  flags = [],
  marks = false,
  mode = 0,
  endMs,
}) {
  const cellPixels = version === 1 ? AVF_CELL_PIXELS : EVF_CELL_PIXELS;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const recorded = eventsOf(events.slice(1), cellPixels);
  const records = recorded.map(({ timeMs, kind, x, y }) => [
    [EVF_KINDS[kind], bigEndian(3, timeMs), 0, bigEndian(2, x + left), bigEndian(2, y + top)],
    version === 1 ? [0, filler(4)] : [28, 1, 0xf1],
    [9, 0, 0, 27, 0, 0],
  ]);
  const fields = [player, nickname, 'XX', 'token'].map((text) => [ascii(text).length, ascii(text)]);
  const sections = [
    ...(version === 1 ? [ascii('\nLEVEL:Custom#\n')] : []),
    ascii('program'),
    [bigEndian(2, fields.length), fields],
    [filler(4), [...buildMbf(rows)]],
    flags.length > 0 ? [bigEndian(2, flags.length), flags.map(([row, col]) => [col - 1, row - 1])] : [],
    [Number(marks), 0, mode, 3, version === 1 ? [] : [0, 0, cellPixels]],
    ...(version === 1 ? [] : [filler(2)]),
    [records, 17, bigEndian(3, endMs ?? recorded.at(-1).timeMs), filler(5)],
    filler(18),
  ].map((section) => section.flat(Infinity));
  const lengths = sections.map(({ length }, index) => bigEndian(index === 6 ? 4 : 2, length));
  return bytesOf(ascii('*rmv'), bigEndian(2, version), filler(version === 1 ? 4 : 6), lengths, sections);
}

/** The state of the mouse after each event. */
function samplesOf(events) {
  const held = { l: 0, r: 0, m: 0 };
  return eventsOf(events, AVF_CELL_PIXELS).map(({ kind, ...pointer }) => {
    if (kind !== 'mv') held[kind[0]] = kind[1] === 'c' ? 1 : 0;
    return { ...pointer, ...held };
  });
}

/** `version` is 5 for 0.97, 6 for 2006 and 7 for 2007. */
export function buildMvf({ version, rows, events, player = 'Ada', marks = false, mode = 1 }) {
  const digits = [...MVF_DIGITS.slice(0, version === 5 ? 40 : 48)];
  const order = [...'0123456789'].flatMap((wanted) =>
    digits.flatMap((digit, at) => (digit === wanted ? [at] : [])),
  );
  const bitsOf = (count, value) => Array.from({ length: count }, (_, bit) => (value >> bit) & 1);
  const samples = samplesOf(events).map(({ timeMs, x, y, l, r, m }) => {
    const pointer =
      version === 5
        ? [bitsOf(9, y), bitsOf(9, x), bitsOf(7, (timeMs % 1000) / 10), bitsOf(10, timeMs / 1000), 1, 1]
        : [bitsOf(11, y + 32), bitsOf(11, x + 32), bitsOf(22, timeMs), 1];
    const plain = [r, m, l, pointer].flat(2);
    const stored = plain.reduce((sum, bit, index) => sum + bit * 2 ** order[index], 0);
    return bigEndian(digits.length / 8, stored).reverse();
  });
  const [size, places] = [buildMbf(rows).subarray(0, 4), buildMbf(rows).subarray(4)];
  return bytesOf(
    ascii(`\x11Minesweeper Clone\t2004-200${version}`.padEnd(version === 5 ? 74 : 71)),
    [filler(7), 4, mode, filler(version === 5 ? 13 : 3), Number(marks)],
    [...size, ...places.map((place) => place + 1)],
    [ascii(player).length, ascii(player), bigEndian(2, MVF_KEY), bigEndian(3, samples.length)],
    samples,
    filler(32),
  );
}

/** `trailer` is its length: 125, 113 or, with no name, 13. The last release is not recorded. */
export function buildEarlyMvf({ rows, events, player = 'Ada', marks = false, trailer = 125 }) {
  const samples = samplesOf(events.slice(0, -1));
  const clock = (bytes, timeMs) => [bigEndian(bytes, Math.floor(timeMs / 1000)), (timeMs % 1000) / 10];
  const name = [...ascii(player), ...Array(100).fill(0x20)].slice(0, trailer === 13 ? 0 : 100);
  return bytesOf(
    [...buildMbf(rows), Number(marks), 0],
    samples.map(({ timeMs, x, y, l, r, m }) => [
      clock(1, timeMs),
      l + 2 * m + 4 * r,
      bigEndian(2, x),
      bigEndian(2, y),
      0,
    ]),
    Array(6).fill(0),
    [clock(2, samples.at(-1).timeMs), name],
    trailer === 125 ? [filler(21), 0] : ascii('0123456789'),
  );
}

/** An opening, a flag, a chord of each kind and a mine. The long wait needs each format's high time bytes. */
export const smallReplay = {
  rows: ['......', '.*.*..', '......', '....*.'],
  events: [
    '0 lc 4 1',
    '100 lr 4 1',
    '300 mv 3 2',
    '1200 rc 2 2',
    '1250 rr 2 2',
    '2000 mc 3 2',
    '2100 mr 3 2',
    '3000 lc 2 1',
    '3010 rc 2 1',
    '3100 lr 2 1',
    '3110 rr 2 1',
    '300000 lc 4 6',
    '300550 lr 4 5',
  ],
};

/** Expert, with its mines at the top, won by one click in the far corner. */
export const expertReplay = {
  rows: `${'*'.repeat(99)}${'.'.repeat(381)}`.match(/.{30}/g),
  events: ['0 lc 16 30', '50 lr 16 30'],
};
