/**
 * The fewest clicks, by trying every reveal, flag and chord, breadth first. It shares no code with the
 * solver. A position is a bit for each cell that is open or flagged, so it suits about 20 cells.
 */
export function searchFewestClicks({ height, width, mineAt }) {
  const cells = [...mineAt.keys()];
  const maskOf = (list) => list.reduce((mask, cell) => mask | (1 << cell), 0);
  const touch = (a, b) =>
    Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1 && Math.abs((a % width) - (b % width)) <= 1;
  const around = cells.map((cell) => cells.filter((other) => other !== cell && touch(cell, other)));
  const minesAround = around.map((list) => maskOf(list.filter((cell) => mineAt[cell])));
  const safeCells = maskOf(cells.filter((cell) => !mineAt[cell]));

  function open(position, cell) {
    if (mineAt[cell] || position & (1 << cell)) return position;
    const opened = position | (1 << cell);
    return minesAround[cell] === 0 ? around[cell].reduce(open, opened) : opened;
  }

  /** Each cell has one click that can help. A flag on a safe cell could only make a chord lose. */
  function click(position, cell) {
    if (mineAt[cell]) return position | (1 << cell);
    if (!(position & (1 << cell))) return open(position, cell);
    const canChord = (minesAround[cell] & ~position) === 0;
    return canChord ? around[cell].reduce(open, position) : position;
  }

  const seen = new Uint8Array(2 ** (height * width));
  let positions = [0];
  for (let clicks = 1; ; clicks++) {
    const next = [];
    for (const position of positions) {
      for (const cell of cells) {
        const after = click(position, cell);
        if ((safeCells & ~after) === 0) return clicks;
        if (!seen[after]) next.push(after);
        seen[after] = 1;
      }
    }
    positions = next;
  }
}
