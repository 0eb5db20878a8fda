import type { Cell } from '../../../game/geometry.js';
import type { Grid } from '../../../game/grid.js';
import type { Slip, TutorialStep } from '../../../trainer/lessons/tutorial.js';
import { numberOn, the } from '../../../wording/explanations/phrases.js';
import { type Stage, say, stage } from '../../../wording/explanations/stage.js';

/** What the player's keys are called, and how to ask for a hint. */
export type TutorialKeys = Readonly<Record<'move' | 'open' | 'flag' | 'hint', string>>;

type GuidedStep = Extract<TutorialStep, { move: unknown }>;

/** The cursor is left where the player had it. */
export function tutorialStage(step: TutorialStep, grid: Grid, cursor: Cell, keys: TutorialKeys): Stage {
  if ('move' in step) return guidedStage(step, grid, cursor, keys);
  if (step.name === 'blanks') {
    const sentences = [
      say`A number counts the mines that touch it, diagonals too.`,
      say`A blank touches no mine, so the cells around it opened by themselves.`,
      say`To go on, click the board or press ${keys.open}.`,
    ];
    return stage('Numbers and blanks', sentences, cursor);
  }
  if (step.name === 'finish') {
    const sentences = [
      say`You win when every safe cell is open. Open the last ones yourself.`,
      ...(keys.hint ? [say`Stuck? ${keys.hint}`] : []),
    ];
    return stage('Winning', sentences, cursor);
  }
  const sentences = [say`That is the whole game.`, say`The lessons teach what to do when it gets harder.`];
  return stage('Well done', sentences, cursor);
}

function guidedStage(
  { name, number, move }: GuidedStep,
  grid: Grid,
  cursor: Cell,
  keys: TutorialKeys,
): Stage {
  const chip = numberOn(grid, number);
  const safe = the('safe', [move]);
  switch (name) {
    case 'opening':
      return stage(
        'Opening',
        [
          say`Every cell starts covered, and three hide mines. Your job is to open all the others.`,
          say`Open ${safe}: click it, or press ${keys.open}.`,
        ],
        cursor,
      );
    case 'diagonal':
      return stage(
        'Finding a mine',
        [
          say`The ${chip} touches one mine, and only one covered cell. So ${the('mine', [move])} must be that mine.`,
          say`Flag it: right-click, or go there (${keys.move}) and press ${keys.flag}.`,
        ],
        cursor,
      );
    case 'safe-cell':
      return stage(
        'Safe cells',
        [
          say`This ${chip} touches your flag, so its one mine is found.`,
          say`That makes ${safe} safe. Open it.`,
        ],
        cursor,
      );
    case 'own-flag':
      return stage(
        'Your turn',
        [say`This ${chip} touches one mine. Which covered cell must it be? Flag it.`],
        cursor,
      );
    case 'chord':
      return stage(
        'Chording',
        [
          say`Both mines of the ${chip} are flagged, so the other covered cells around it are safe.`,
          say`Open them all at once: click the ${chip} itself, or press ${keys.open} on it.`,
        ],
        cursor,
      );
  }
}

export function describeSlip(slip: Slip, step: TutorialStep, keys: TutorialKeys): string {
  if (slip === 'mine') return `That is a mine! Right-click or ${keys.flag} flags it.`;
  if (slip === 'other-button') return `Left-click or ${keys.open} opens it.`;
  return step.name === 'own-flag' ? 'Look for a covered cell beside the 1.' : 'Pick the marked cell.';
}
