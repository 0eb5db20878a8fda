import type { Cell } from '../game/geometry.js';
import { mayRedraw, type PlayRules } from '../game/rules.js';
import type { BetterGuess } from '../solver/review/better-guess.js';
import type { Hesitation } from '../solver/review/hesitations.js';
import { isNeededGuess, type ReviewSummary } from '../solver/review/judgement.js';
import type { ReviewedMove } from '../solver/review/review.js';
import { aPercent, percent, seconds } from './figures.js';
import { capitalised, listed, plural } from './grammar.js';
import { GUESS_NOT_SAVED } from './luck.js';
import { cellName } from './names.js';

export function describeVerdict(move: ReviewedMove): string {
  const fault = faultOf(move);
  return withWrongFlags(fault ? `Blunder: ${fault}.${slipOf(move)}` : describeChoice(move), move);
}

/** Answers, in a line, whether the fatal move was a mistake. */
export function describeLoss(fatal: ReviewedMove, rules: Partial<PlayRules> = {}): string {
  if (mayRedraw(rules) && isNeededGuess(fatal)) return `Needed guess: ${riskOf(fatal)}. ${GUESS_NOT_SAVED}`;
  if (fatal.verdict === 'first') return `Needed guess: the first move had ${aPercent(fatal.risk)} risk.`;
  // Under strict guesses it was certain to lose, whatever its odds.
  if (rules.guesses === 'strict' && fatal.safeCell && !faultOf(fatal))
    return withWrongFlags(`Needless guess: ${cellName(fatal.safeCell)} was safe.`, fatal);
  return describeVerdict(fatal);
}

export function describeSummary(summary: ReviewSummary): string {
  const { mistakes, guesses, hasHunt, hasBlunder, survival, exact } = summary;
  if (mistakes + guesses === 0 && !hasHunt) return 'No mistakes and no guesses.';
  const hunt = hasHunt ? ', a hunt for an opening' : '';
  const counts = `${plural(mistakes, 'mistake')}, ${plural(guesses, 'needed guess', 'needed guesses')}${hunt}`;
  if (hasBlunder) return `${counts}.`;
  return `${counts}. Chance of surviving them all: ${percent(survival)}${exact ? '' : ' (estimate)'}.`;
}

export function describeHesitations(hesitations: readonly Hesitation[]): string {
  if (hesitations.length === 0) return '';
  const waits = hesitations.map(({ moveIndex, waitMs }) => `${seconds(waitMs)} at move ${moveIndex + 1}`);
  return `Longest ${waits.length === 1 ? 'wait' : 'waits'}: ${listed(waits)}.`;
}

/** For the move that ended the wait. */
export function describeWait({ waitMs, usualMs, finding }: Hesitation): string {
  const wait = `Waited ${seconds(waitMs)} ${usualMs > 0 ? `(usually ${seconds(usualMs)})` : 'before this move'}.`;
  switch (finding?.kind) {
    case 'safe-cell':
      return `${wait} ${capitalised(cellName(finding.cell))} was provably safe.`;
    case 'no-safe-cell':
      return `${wait} No cell was provably safe, so a guess was needed.`;
    case 'too-hard':
      return `${wait} It is too hard to tell whether any cell was safe.`;
    default:
      return wait;
  }
}

/** What made the move certain to hit a mine, if anything did. */
function faultOf({ verdict, risk, riskiest, wrongFlags = [] }: ReviewedMove): string | undefined {
  const provable = wrongFlags.filter((flag) => flag.provable);
  if (provable.length > 0) return `${flagsWere(provable)} provably wrong`;
  if (verdict === 'blunder') return `${cellName(riskiest)} was provably a mine`;
  return risk === 1 ? 'the flags around this number could not all be right' : undefined;
}

function riskOf({ risk }: ReviewedMove): string {
  return `${percent(risk)} risk`;
}

function slipOf({ isSlip }: ReviewedMove): string {
  return isSlip ? ' It looks like a slip.' : '';
}

function describeChoice(move: ReviewedMove): string {
  if (move.verdict === 'first') return 'First move: there was nothing to go on.';
  if (move.verdict === 'safe') return 'Safe: the cell was provably clear.';
  const risk = riskOf(move);
  const isSafest = percent(move.bestOdds) === percent(move.risk);
  if (move.betterGuess) return `Poor guess: ${risk}. ${describeBetter(move.betterGuess, move)}`;
  if (move.unavoidable && !isSafest) return describeUnavoidable(move);
  if (move.verdict === 'unforced-guess') {
    const kind = move.isHunting ? 'Hunting for an opening' : 'Needless guess';
    return `${kind}: ${risk}, while ${move.safeCell ? cellName(move.safeCell) : 'another cell'} was safe.`;
  }
  if (!move.exact) return `A guess with an estimated ${risk}: too hard to tell whether it was needed.`;
  const best = isSafest ? 'no cell was safer' : `the safest cell had ${percent(move.bestOdds)}`;
  return `Needed guess: ${risk}, and ${best}.`;
}

function describeBetter(better: BetterGuess, { risk }: ReviewedMove): string {
  const name = capitalised(cellName(better));
  if (better.playedOut) {
    const { wins, winsOfPlayed, layouts } = better.playedOut;
    return `${name} wins ${wins} of the ${layouts} layouts left, and this cell ${winsOfPlayed}.`;
  }
  const odds = percent(better.odds);
  const isSafer = better.odds < risk && odds !== percent(risk);
  return isSafer ? `${name} had only ${odds}.` : `${name} had ${odds}, but was likelier to lead to a win.`;
}

function describeUnavoidable({ risk, odds, exact }: ReviewedMove): string {
  const opening = `Needed guess: ${exact ? '' : 'an estimated '}${percent(risk)} risk`;
  if (percent(risk) === percent(odds)) return `${opening}. No move elsewhere could have helped.`;
  return `${opening}, though one cell alone had ${percent(odds)}.`;
}

/** Adds the wrong flags that `faultOf` does not name. */
function withWrongFlags(sentence: string, { wrongFlags = [], exact, risk }: ReviewedMove): string {
  const unproved = wrongFlags.filter((flag) => !flag.provable);
  if (unproved.length === 0) return sentence;
  const excuse = exact && risk < 1 ? ', but the numbers did not prove that' : '';
  return `${sentence} ${capitalised(flagsWere(unproved))} wrong${excuse}.`;
}

function flagsWere(flags: readonly Cell[]): string {
  const places = listed(flags.map((flag) => `at ${cellName(flag)}`));
  return flags.length === 1 ? `the flag ${places} was` : `the flags ${places} were`;
}
