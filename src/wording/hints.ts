import type { CitedNumber, GuessHint, Hint, SafeHint } from '../solver/explain/hint.js';
import { percent } from './figures.js';
import { capitalised, listed, plural } from './grammar.js';
import { cellName, shortCellName } from './names.js';

const MOST_NUMBERS_NAMED = 4;
const MOST_SUPPORT_NAMED = 2;
const MOST_MINES_NAMED = 3;

export function explainHint(hint: Hint | undefined): string {
  if (!hint) return 'Every covered cell is a mine.';
  if (hint.kind === 'guess') return explainGuess(hint);
  const claim = hint.wrongFlag
    ? `The flag at ${cellName(hint)} is wrong`
    : `${capitalised(cellName(hint))} is safe`;
  return `${claim}: ${argumentOf(hint)}${supportOf(hint)}`;
}

function explainGuess(hint: GuessHint): string {
  const opening = hint.exact ? 'No cell is provably safe.' : 'No cell could be proved safe.';
  const risk = `${hint.exact ? '' : 'estimated '}risk of ${percent(hint.odds)}`;
  const guess = `The best guess is ${cellName(hint)}, with ${hint.exact ? 'a' : 'an'} ${risk}.`;
  if (percent(hint.odds) === percent(hint.lowestOdds)) return `${opening} ${guess}`;
  return `${opening} ${guess} The lowest risk is ${percent(hint.lowestOdds)}, but this cell is likelier to help.`;
}

function argumentOf(hint: SafeHint): string {
  const { argument, numbers, mines } = hint;
  const [first, second] = numbers;
  switch (argument.rule) {
    case 'single':
      if (first.value === 0)
        return `it touches the blank at ${shortCellName(first)}, and a blank has no mine beside it.`;
      return `${named(first)} already touches ${minesAt(hint)}.`;
    case 'pair': {
      const shared = plural(first.value - argument.ownCells, 'mine');
      const others = mines.length > 0 ? `With ${minesAt(hint, 1)}, that` : 'That';
      const atLeast = argument.ownCells > 0 ? 'at least ' : '';
      return `${named(first)} must have ${atLeast}${shared} in cells shared with ${named(second)}. ${others} is all the second needs.`;
    }
    case 'pattern': {
      const line = `the numbers from ${shortCellName(first)} to ${shortCellName(numbers[numbers.length - 1])}`;
      const reduced = mines.length > 0 ? `, less ${minesAt(hint, 1)},` : '';
      const facing = argument.name === '1-2-1' ? '1s' : '2s';
      return `${line}${reduced} make the ${argument.name} pattern, whose mines always face its two ${facing}.`;
    }
    case 'chain':
      return `follow the chain of ${namedAll(numbers)}. With a mine here, they could not all be met.`;
    case 'count': {
      if (argument.minesLeft === 0)
        return 'the mine count decides it. The numbers already pin down every mine.';
      const left = `Only ${plural(argument.minesLeft, 'mine is', 'mines are')} not yet pinned down`;
      return `the mine count decides it. ${left}, and with one here ${namedAll(numbers, MOST_NUMBERS_NAMED - 1)} could not be met with that total.`;
    }
  }
}

function supportOf({ mines, support }: SafeHint): string {
  if (support.length === 0) return '';
  const verb = support.length === 1 ? 'proves' : 'prove';
  return ` ${capitalised(namedAll(support, MOST_SUPPORT_NAMED))} ${verb} ${mines.length === 1 ? 'that mine' : 'those mines'}.`;
}

function minesAt({ mines }: SafeHint, most = MOST_MINES_NAMED): string {
  if (mines.length > most) return `${mines.length} known mines`;
  return `the ${mines.length === 1 ? 'mine' : 'mines'} at ${listed(mines.map(shortCellName))}`;
}

function named(number: CitedNumber): string {
  return `the ${number.value} at ${shortCellName(number)}`;
}

function namedAll(numbers: readonly CitedNumber[], most = MOST_NUMBERS_NAMED): string {
  if (numbers.length <= most) return listed(numbers.map(named));
  const shown = numbers.slice(0, most - 1).map(named);
  return listed([...shown, `${numbers.length - shown.length} more numbers`]);
}
