import { type Cell, distinct, isAmong } from '../../game/geometry.js';
import { type FlaggedPosition, isSeenMine } from '../../game/position.js';
import type { CellExplanation, Hint, ProvedCell } from '../../solver/explain/hint.js';
import { flagTest, isObvious, shownSteps, withObviousMinesFirst } from '../../solver/explain/shown-steps.js';
import { cellsSettledBy, hardestOf, premisesOf, type Step } from '../../solver/explain/step.js';
import { withLastingColours } from './colours.js';
import { sumStages } from './count.js';
import { obviousMinesStage } from './one-number.js';
import { patternStages } from './patterns.js';
import { named, the } from './phrases.js';
import { type Mark, type Stage, say, stage, withoutCapital } from './stage.js';
import { everyArrangementStage, suppositionStages } from './supposition.js';
import { Telling } from './telling.js';
import { titleOf } from './titles.js';
import { guessStage, tooLongStage, undecidedStage } from './unproved.js';
import { whereToLookStage } from './where-to-look.js';

/**
 * Where to look, and then the proof, ending with the focus on its cell. Without a proof there is just
 * one stage.
 */
export function stagesOf(answer: Hint | CellExplanation, position: FlaggedPosition): Stage[] {
  if (answer.kind === 'guess') return [guessStage(answer)];
  if (answer.kind === 'undecided') return [undecidedStage(answer)];
  if (isSeenMine(position, answer)) return [seenMinesStage([answer])];
  if (answer.steps.length === 0) return [withAdvice(tooLongStage(answer), answer)];

  const isFlagged = flagTest(position);
  const steps = shownSteps(answer.steps, answer, isFlagged);
  const seen = distinct(steps.flatMap(premisesOf)).filter(
    (cell) => isSeenMine(position, cell) && !isFlagged(cell),
  );
  const stages = withEarlierFindings([
    ...(seen.length > 0 ? [seenMinesStage(seen)] : []),
    ...proofStages(steps.flatMap((step) => withObviousMinesFirst(step, position))),
  ]);
  const end = stages.findIndex((told) => concludes(told, answer));
  const last = { ...stages[end], focus: { row: answer.row, col: answer.col } };
  return withLastingColours([
    whereToLookStage(steps, answer),
    ...stages.slice(0, end),
    withAdvice(last, answer),
  ]);
}

/** The whole of one step, by itself. */
export function stagesOfStep(step: Step): Stage[] {
  return withLastingColours(tell(step));
}

function seenMinesStage(mines: readonly Cell[]): Stage {
  const [they, are] = mines.length === 1 ? ['it', 'is a mine'] : ['they', 'are mines'];
  const sentence = say`you saw ${the('mine', mines)} blow up earlier, so ${they} ${are}.`;
  return stage('Seen to go off', [sentence], mines[0]);
}

function tell(step: Step): Stage[] {
  const { numbers, total, refutation } = step;
  if (refutation === 'every-arrangement') return [everyArrangementStage(step)];
  if (refutation) return suppositionStages(step, refutation);
  const title = titleOf(step);
  if (!total) {
    const plain = withOnlyItsPremises(step);
    return patternStages(plain, new Telling(title, named(plain.numbers)));
  }
  const focus = numbers.at(0) ?? cellsSettledBy(step)[0];
  return sumStages(step, { title, regions: numbers, total, focus });
}

/**
 * Drops the settled cells that a one-number step can do without, since the steps that settled them may not
 * be shown.
 */
function withOnlyItsPremises(step: Step): Step {
  const [number] = step.numbers;
  if (step.technique === 'all-found') return { ...step, numbers: [{ ...number, knownSafe: [] }] };
  if (step.technique !== 'all-mines') return step;
  const cells = [...number.cells, ...number.knownMines];
  return { ...step, numbers: [{ ...number, need: number.digit, cells, knownMines: [] }], mineCells: cells };
}

/** Tells the obvious mines in one stage, and then each step. Steps before the hardest say that they only prepare it. */
function proofStages(steps: readonly Step[]): Stage[] {
  const hardest = hardestOf(steps);
  const obvious = steps.filter((step) => step !== hardest && isObvious(step));
  const rest = steps.filter((step) => !obvious.includes(step));
  const main = rest.indexOf(hardest);
  const opening = obvious.length > 1 ? [[obviousMinesStage(obvious)]] : obvious.map(tell);
  const preparation = [...opening, ...rest.slice(0, main).map(tell)];
  return [
    ...preparation.flatMap((stages, index) =>
      introduced(stages, 'Preparation', index === 0 ? 'First' : 'Next'),
    ),
    ...tell(hardest),
    ...rest.slice(main + 1).flatMap((step) => introduced(tell(step), 'Then', 'Now')),
  ];
}

/** What a stage has proved stays on the board, or its cells would look unknown again. */
function withEarlierFindings(stages: readonly Stage[]): Stage[] {
  const found: Mark[] = [];
  return stages.map(({ title, sentences, focus, marks }) => {
    const shown = stage(title, sentences, focus, [...marks, ...found]);
    for (const { role, cells } of marks) {
      if (role === 'mine' || role === 'safe') found.push({ role: `known-${role}`, cells });
      if (role === 'known-mine') found.push({ role, cells });
    }
    return shown;
  });
}

function introduced(stages: readonly Stage[], label: string, word: string): Stage[] {
  return stages.map((told, index) => {
    const [first, ...others] = told.sentences;
    const sentences = index === 0 ? [say`${word}, ${withoutCapital(first)}`, ...others] : told.sentences;
    return { ...told, title: `${label}: ${told.title}`, sentences };
  });
}

function concludes({ marks }: Stage, cell: Cell): boolean {
  return marks.some(({ role, cells }) => (role === 'safe' || role === 'mine') && isAmong(cell, cells));
}

function withAdvice(last: Stage, { wrongFlag }: ProvedCell<'safe' | 'mine'>): Stage {
  return wrongFlag ? { ...last, sentences: [...last.sentences, ['Take the flag off.']] } : last;
}
