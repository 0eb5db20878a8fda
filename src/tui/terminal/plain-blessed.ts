// Cuts blessed down to laying out and drawing. `Terminal` sets the modes and reads the input.
import Program from 'blessed/lib/program.js';
import Screen from 'blessed/lib/widgets/screen.js';

const nothing = (): string => '';

/** Blessed misreads current terminfo files and is slow to compile them. Drawing needs only what every terminal has. */
Program.prototype.setupTput = function setupTput(): void {
  this.tput = {
    colors: 256,
    bools: {},
    numbers: {},
    strings: { parm_right_cursor: true },
    utoa: { '─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+' },
    cup: (y: number, x: number): string => `\x1b[${y + 1};${x + 1}H`,
    cuf: (columns: number): string => `\x1b[${columns}C`,
    sc: nothing,
    rc: nothing,
    civis: nothing,
    cnorm: nothing,
  };
  this.put = { clear: () => this._write('\x1b[H\x1b[2J') };
};

Program.prototype._listenInput = nothing;
/** At exit blessed would remove input listeners that it never added. */
Program.prototype.destroy = nothing;

/** Blessed's own `enter` also runs `cls` on Windows. */
Screen.prototype.enter = function enter(this: Screen): void {
  this.alloc();
};
