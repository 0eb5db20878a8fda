import { GLOSSARY, RULES } from '../wording/rules.js';
import { wrap } from '../wording/text.js';

const LINE_LENGTH = 79;

export const QUESTIONS_HELP = `  row 2        read out that row; column 3 reads out a column
  around 2 3   read out that cell and its neighbours
  next         read out the next number that still touches a covered cell
  status       say how many mines and safe cells are left`;

const COMMANDS = `Type one of these:
  2 3          open row 2, column 3; on an open number, open the cells around it
  flag 2 3     place or remove a flag
${QUESTIONS_HELP}
  hint         name a safe cell and say why, or offer the best guess
  why 2 3      say why that cell is safe or a mine, or how risky it is
  odds         give the covered cells' chances of being a mine
  undo         take back the last move
  show 2 3     print the board; of a big one, the part around that cell
  glossary     explain the game's words, such as 3BV
  quit         leave the game`;

export const AFTER_GAME_HELP = `The game is over. Type one of these:
  undo         take back the last move and play on, as practice
  why          after a loss, give the reason; lesson teaches it
  review       go through the guesses, mistakes, long waits and pace
  figures      give every figure, and par; short makes results short again
  new          play a new board of this size
  retry        play this board again, as practice
${QUESTIONS_HELP}
  glossary     explain the game's words, such as 3BV
  quit         leave`;

const LEGEND = 'On the board, . is covered, F a flag, * a mine, ! the mine that went off and X a wrong flag.';

export function helpText(showsGrid: boolean): string {
  const grid = showsGrid ? [LEGEND, 'To play by words alone, start the game with --no-grid.'] : [];
  return [...wrapped(RULES), COMMANDS, ...wrapped(grid)].join('\n');
}

export function glossaryText(): string {
  return wrapped(
    Object.values(GLOSSARY)
      .flat()
      .map(([word, meaning]) => `${word}: ${meaning}`),
  ).join('\n');
}

function wrapped(sentences: readonly string[]): string[] {
  return sentences.flatMap((sentence) => wrap(sentence, LINE_LENGTH));
}
