import { type Dealer, dealAtRandom } from './dealer.js';
import { type Cell, indexOf, isAmong, isOnBoard, neighboursOf } from './geometry.js';
import { type CellMark, Grid, isMark } from './grid.js';
import type { Layout } from './layout.js';
import type { Action, CellAction, GameRecord, Move, SeenMine, Timed } from './moves.js';
import { type Player, type Setup, setupOf } from './player.js';
import type { FlaggedPosition } from './position.js';
import { freshSeed, seededRandom } from './random.js';
import { mayRedraw, playRulesOf } from './rules.js';
import { defaultSettings, type Settings } from './settings.js';
import { Stopwatch } from './stopwatch.js';

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export interface GameOptions {
  /** Without one, the game is fed moves through `play`. */
  readonly player?: Player;
  readonly dealer?: Dealer;
  /** A monotonic clock, in milliseconds. */
  readonly now?: () => number;
}

/** A move, with what it takes to reverse it. */
interface Turn {
  readonly move: Move;
  readonly openBefore: number;
  markBefore?: CellMark;
  changedBoard: boolean;
}

/**
 * The rules of Minesweeper. The brief's five methods come first: `start` calls `gameLoop`, whose moves take
 * each cell to `checkLocation`, which calls `clearBlanks`, which calls `numberOfMines`.
 */
export class Game {
  grid: Grid = new Grid(defaultSettings.height, defaultSettings.width);
  private setup: Setup = { settings: defaultSettings, seed: freshSeed() };
  private minesPlaced = false;
  private turns: Turn[] = [];
  private seen: readonly SeenMine[] = [];
  private paused = false;
  private readonly player: Player | undefined;
  private readonly dealer: Dealer;
  private readonly clock: Stopwatch;

  constructor({ player, dealer = dealAtRandom, now = () => 0 }: GameOptions = {}) {
    this.player = player;
    this.dealer = dealer;
    this.clock = new Stopwatch(now);
  }

  /** Asks for a height and width, lays out the grid and plays it, for as many games as the player wants. */
  async start(): Promise<void> {
    const player = this.requirePlayer();
    for (let setup = await player.askSetup(); setup; setup = await player.askSetup()) {
      this.setUp(setup);
      await this.gameLoop();
    }
  }

  /** Asks for the player's moves and makes them, until they leave this game. */
  async gameLoop(): Promise<void> {
    const player = this.requirePlayer();
    for (let action = await player.askAction(); action; action = await player.askAction()) {
      const move = { ...action, timeMs: this.clock.read() };
      if (this.play(move)) player.noteMove(move);
    }
  }

  /** Opens a cell, unless it is flagged or the game is over. Returns true if it holds a mine, which goes off. */
  checkLocation(row: number, col: number): boolean {
    this.requireOnBoard(row, col);
    if (this.isOver || !this.grid.canOpen(row, col)) return this.grid.hasMine(row, col);
    this.dealAround({ row, col });
    if (this.grid.hasMine(row, col)) {
      this.grid.explode(row, col);
      return true;
    }
    this.clearBlanks(row, col);
    return false;
  }

  /** Opens a safe cell and spreads from every blank. The grid's opening order serves as the work list. */
  clearBlanks(row: number, col: number): void {
    const { grid } = this;
    this.requireOnBoard(row, col);
    if (!grid.canOpen(row, col)) return;
    this.dealAround({ row, col });
    if (grid.hasMine(row, col)) return;
    let next = grid.openCount;
    grid.open(row, col, this.numberOfMines(row, col));
    for (; next < grid.openCount; next++) {
      const cell = grid.nthOpened(next);
      if (grid.viewOf(cell) !== 0) continue;
      for (let r = Math.max(cell.row - 1, 0); r <= Math.min(cell.row + 1, grid.height - 1); r++) {
        for (let c = Math.max(cell.col - 1, 0); c <= Math.min(cell.col + 1, grid.width - 1); c++) {
          if (grid.canOpen(r, c)) grid.open(r, c, this.numberOfMines(r, c));
        }
      }
    }
  }

  numberOfMines(row: number, col: number): number {
    const { grid } = this;
    this.requireOnBoard(row, col);
    let mines = 0;
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, grid.height - 1); r++) {
      for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, grid.width - 1); c++) {
        if ((r !== row || c !== col) && grid.hasMine(r, c)) mines++;
      }
    }
    return mines;
  }

  static from(setup: Setup, dealer?: Dealer): Game {
    const game = new Game({ dealer });
    game.setUp(setup);
    return game;
  }

  static replay(record: Pick<GameRecord, 'layout'> & Partial<GameRecord>): Game {
    return Game.from(setupOf(record));
  }

  /** Applies a move. Returns false if it cannot be made: the game is over, or there is nothing to undo. */
  play(move: Timed<Action>): boolean {
    if (move.kind === 'undo' ? !this.canUndo : this.isOver) return false;
    if (move.kind === 'undo') this.undo();
    else this.click(move);
    this.setClock(move.timeMs);
    return true;
  }

  /** Takes back the last move, even one that changed nothing. */
  stepBack(): void {
    const turn = this.turns.pop();
    if (!turn) return;
    this.grid.closeBackTo(turn.openBefore);
    if (turn.markBefore && turn.move.kind !== 'idle') this.grid.setMark(turn.move, turn.markBefore);
  }

  /** The cells that an action would open directly, before any blank spreads. */
  targetsOf(action: CellAction): Cell[] {
    const canOpen = ({ row, col }: Cell): boolean => this.grid.canOpen(row, col);
    if (action.kind === 'reveal') return canOpen(action) ? [action] : [];
    if (action.kind !== 'chord') return [];
    const neighbours = neighboursOf(this.grid, action);
    const flags = neighbours.filter((cell) => this.grid.viewOf(cell) === 'flag').length;
    return this.grid.viewOf(action) === flags ? neighbours.filter(canOpen) : [];
  }

  isFirstReveal(action: Action): action is CellAction {
    return !this.minesPlaced && action.kind === 'reveal' && this.grid.canOpen(action.row, action.col);
  }

  /** Whether the guess rule has a say in how this action ends. The first reveal is left to the first-click rule. */
  mayRedrawFor(action: Action): action is CellAction {
    if (!mayRedraw(this.settings) || this.status !== 'playing') return false;
    return 'row' in action && this.targetsOf(action).length > 0;
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.setClock(this.clock.read());
  }

  get settings(): Settings {
    return this.setup.settings;
  }

  get status(): Status {
    const { height, width, mines } = this.settings;
    if (this.grid.hasExploded) return 'lost';
    if (this.grid.openCount === 0) return 'ready';
    return this.grid.openCount === height * width - mines ? 'won' : 'playing';
  }

  get isOver(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  get canUndo(): boolean {
    return this.turns.some((turn) => turn.changedBoard);
  }

  get usedFlags(): boolean {
    return this.turns.some((turn) => turn.markBefore !== undefined);
  }

  get minesLeft(): number {
    return this.status === 'won' ? 0 : this.settings.mines - this.grid.flagCount;
  }

  get timeMs(): number {
    return this.clock.read();
  }

  get clockIsRunning(): boolean {
    return this.clock.running;
  }

  /** The line of play: moves that were undone are not in it. */
  get moves(): Move[] {
    return this.turns.map((turn) => turn.move);
  }

  /** Those of the moves that opened a cell, or placed or removed a mark. The others were wasted. */
  get usefulMoves(): Move[] {
    return this.turns.filter((turn) => turn.changedBoard).map((turn) => turn.move);
  }

  /** The mines that the player has seen go off by this point in the line of play. */
  get seenMines(): SeenMine[] {
    return this.seen.filter(({ afterMoves }) => afterMoves <= this.turns.length);
  }

  /** Nothing until the mines are placed. */
  get layout(): Layout | undefined {
    return this.minesPlaced ? this.grid.layout : undefined;
  }

  get record(): GameRecord | undefined {
    const { layout, moves, timeMs, seenMines } = this;
    if (!layout) return undefined;
    const record = { layout, moves, timeMs, ...playRulesOf(this.settings) };
    return seenMines.length > 0 ? { ...record, seenMines } : record;
  }

  get position(): FlaggedPosition {
    const { height, width, mines } = this.settings;
    const position = { height, width, mines, ...this.grid.snapshot() };
    const seenMines = this.seenMines.map((mine) => indexOf(position, mine));
    return seenMines.length > 0 ? { ...position, seenMines } : position;
  }

  private setUp(setup: Setup): void {
    this.setup = setup;
    this.grid = new Grid(setup.settings.height, setup.settings.width);
    this.minesPlaced = false;
    this.turns = [];
    this.seen = setup.seenMines ?? [];
    this.paused = false;
    this.setClock(0);
    if (setup.layout) this.place(setup.layout);
    for (const move of setup.moves ?? []) this.play(move);
    if (setup.timeMs !== undefined && !this.isOver) this.setClock(setup.timeMs);
  }

  private place(layout: Layout): void {
    this.grid.fillFrom(layout);
    this.minesPlaced = true;
    // In a game stored by an earlier release, a redraw may have moved such a mine.
    this.seen = this.seen.filter(({ row, col }) => this.grid.hasMine(row, col));
  }

  /** The mines are hidden only when the first cell opens, so that the first-click rule can be kept. */
  private dealAround(first: Cell): void {
    this.minesPlaced ||= this.dealer(this.grid, this.settings, first, seededRandom(this.setup.seed));
    if (!this.minesPlaced) throw new RangeError('The dealer found no board for these settings');
  }

  private click(move: Move): void {
    const turn: Turn = { move: withoutLayout(move), openBefore: this.grid.openCount, changedBoard: false };
    if (move.kind !== 'idle') {
      this.requireOnBoard(move.row, move.col);
      if (move.layout) this.place(move.layout);
      const targets = this.targetsOf(move);
      this.openCells(targets);
      if (move.kind === 'flag' || move.kind === 'question') turn.markBefore = this.mark(move);
      turn.changedBoard = targets.length > 0 || turn.markBefore !== undefined;
    }
    this.turns.push(turn);
  }

  /** A chord opens all of its cells at once, so the safe ones go first, and a mine goes off even if another has. */
  private openCells(cells: readonly Cell[]): void {
    const mines = cells.filter(({ row, col }) => this.grid.hasMine(row, col));
    const safeFirst = mines.length > 0 ? [...cells.filter((cell) => !mines.includes(cell)), ...mines] : cells;
    for (const { row, col } of safeFirst) {
      if (this.checkLocation(row, col)) this.grid.explode(row, col);
    }
  }

  /** Returns the mark it replaced, or nothing on an open cell. */
  private mark(action: CellAction): CellMark | undefined {
    const before = this.grid.viewOf(action);
    if (!isMark(before)) return undefined;
    const toggled = before === 'covered' ? 'flag' : 'covered';
    this.grid.setMark(action, action.kind === 'question' ? 'question' : toggled);
    return before;
  }

  private undo(): void {
    const lastChange = this.turns.findLastIndex(
      ({ move, changedBoard }) => changedBoard && !('follows' in move),
    );
    const movesKept = Math.max(lastChange, 0);
    const justSeen = this.grid.explodedCells.filter((mine) => !isAmong(mine, this.seen));
    while (this.turns.length > movesKept) this.stepBack();
    // The player forgets nothing by going back, so what they saw later is known from here on.
    this.seen = [
      ...this.seen.map((mine) => ({ ...mine, afterMoves: Math.min(mine.afterMoves, movesKept) })),
      ...justSeen.map((mine) => ({ ...mine, afterMoves: movesKept })),
    ];
  }

  private setClock(timeMs: number): void {
    this.clock.set(this.status === 'ready' ? 0 : timeMs, this.status === 'playing' && !this.paused);
  }

  private requireOnBoard(row: number, col: number): void {
    const { height, width } = this.grid;
    if (Number.isInteger(row) && Number.isInteger(col) && isOnBoard(this.grid, { row, col })) return;
    throw new RangeError(`Row ${row}, column ${col} is not on a ${height}x${width} board, counting from 0`);
  }

  private requirePlayer(): Player {
    if (!this.player) throw new TypeError('This game has no player to ask; feed it moves through play');
    return this.player;
  }
}

/** The last layout fits every move, and keeping hundreds of large ones would fill the memory. */
function withoutLayout(move: Move): Move {
  if (!('layout' in move)) return move;
  const { layout: _, ...bare } = move;
  return bare;
}
