import { valueIn } from '../game/rules.js';
import { levels } from '../game/settings.js';
import type { Offer } from '../trainer/offers.js';
import type { Challenge } from '../trainer/path.js';
import { techniqueTitles } from './explanations/titles.js';
import { capitalised } from './grammar.js';
import { lessonTitles } from './lessons/lessons.js';
import { sizeName } from './names.js';
/** It follows "Next: ". */
export function describeOffer(offer: Offer): string {
  switch (offer.kind) {
    case 'tutorial':
      return 'learn to play in a minute';
    case 'win':
      return `win ${boardOf(offer)}`;
    case 'lesson':
      return `the lesson "${lessonTitles[offer.lesson]}"`;
    case 'puzzles':
      return offer.technique ? `a "${techniqueTitles[offer.technique]}" puzzle` : 'puzzles';
    default:
      return 'the drills that are due';
  }
}

/** For plain mode, which has no tutorial and no key to start an offer with. */
export function describeOfferAsCommand(offer: Offer, showsGrid: boolean): string {
  if (offer.kind === 'tutorial')
    return describeOfferAsCommand({ kind: 'lesson', lesson: 'all-mines' }, showsGrid);
  return `Next: ${describeOffer(offer)}. Run: minesweeper-tui ${argumentsFor(offer)} ${showsGrid ? '--plain' : '--no-grid'}`;
}

function argumentsFor(offer: Offer): string {
  if (offer.kind === 'lesson') return `train --lesson ${offer.lesson}`;
  if (offer.kind === 'puzzles')
    return `train --puzzles${offer.technique ? ` --technique ${offer.technique}` : ''}`;
  if (offer.kind !== 'win') return 'train';
  const { grade, guesses = 'normal' } = offer.rules;
  return `--level ${offer.level} ${grade ? `--grade ${grade}` : `--ordinary --guesses ${guesses}`}`;
}

export function boardOf({ level, rules }: Challenge): string {
  return [rules.grade ?? rules.guesses, capitalised(level)].filter(Boolean).join(' ');
}

export function explainChallenge({ level, rules }: Challenge): string {
  const size = sizeName(levels[level]);
  if (rules.grade) return `${size}. ${valueIn(rules, 'grade').sentence}`;
  return rules.guesses
    ? `${size}. ${valueIn(rules, 'guesses').sentence}`
    : `${size}, with no hint and no undo.`;
}
