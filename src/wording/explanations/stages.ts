import { type Cell, cellKey, distinct, isAmong } from '../../game/geometry.js';
import { type FlaggedPosition, isSeenMine } from '../../game/position.js';
import type { CellExplanation, Hint, ProvedCell } from '../../solver/explain/hint.js';
import { flagTest, isObvious, shownSteps, withObviousMinesFirst } from '../../solver/explain/shown-steps.js';
import { hardestOf, premisesOf, type Step } from '../../solver/explain/step.js';
import { withLastingColours } from './colours.js';
import { sumStages } from './count.js';
import { obviousMinesStage } from './one-number.js';
import { patternStages } from './patterns.js';
import { the } from './phrases.js';
import type { Role } from './stage.js';
import { type Mark, type Stage, say, stage } from './stage.js';
import { everyArrangementStage, suppositionStages } from './supposition.js';
import { titleOf } from './titles.js';
import { guessStage, tooLongStage, undecidedStage } from './unproved.js';
import { whereToLookStage } from './where-to-look.js';

/**
 * Where to look, and then the proof, ending with the focus on its cell. Without a proof there is just
 * one stage.
 */
export function stagesOf(answer: Hint | CellExplanation, position: FlaggedPosition): Stage[] {
  if (answer.kind === 'guess') return [guessStage(answer, position)];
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
    ...proofStages(
      steps.flatMap((step) => withObviousMinesFirst(step, position)),
      position,
    ),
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
export function stagesOfStep(step: Step, position: FlaggedPosition): Stage[] {
  return withLastingColours(withEarlierFindings(tell(step, position)));
}

function seenMinesStage(mines: readonly Cell[]): Stage {
  const [they, are] = mines.length === 1 ? ['it', 'is a mine'] : ['they', 'are mines'];
  const sentence = say`you saw ${the('mine', mines)} blow up earlier, so ${they} ${are}.`;
  return stage('Seen to go off', [sentence], mines[0]);
}

function tell(step: Step, position: FlaggedPosition, label = ''): Stage[] {
  const { numbers, total, refutation } = step;
  const setting = { position, title: label + titleOf(step) };
  if (refutation === 'every-arrangement') return [everyArrangementStage(step, setting)];
  if (refutation) return suppositionStages(step, refutation, setting);
  return total
    ? sumStages(step, { numbers, total }, setting)
    : patternStages(withOnlyItsPremises(step), setting);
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
function proofStages(steps: readonly Step[], position: FlaggedPosition): Stage[] {
  const hardest = hardestOf(steps);
  const obvious = steps.filter((step) => step !== hardest && isObvious(step));
  const rest = steps.filter((step) => !obvious.includes(step));
  const main = rest.indexOf(hardest);
  const prepare = (step: Step): Stage[] => tell(step, position, 'First: ');
  return [
    ...(obvious.length > 1 ? [obviousMinesStage(obvious)] : obvious.flatMap(prepare)),
    ...rest.slice(0, main).flatMap(prepare),
    ...tell(hardest, position),
    ...rest.slice(main + 1).flatMap((step) => tell(step, position, 'Then: ')),
  ];
}

/** How what one stage finds is drawn in those after it. */
const AFTERWARDS: Partial<Record<Role, Role>> = {
  safe: 'known-safe',
  mine: 'known-mine',
  'if-safe': 'if-safe',
  'if-mine': 'if-mine',
  'would-be-safe': 'supposed-safe',
  'would-be-mine': 'supposed-mine',
};

/** What a stage has proved stays on the board. What was only supposed stays until something is proved. */
function withEarlierFindings(stages: readonly Stage[]): Stage[] {
  let found: Mark[] = [];
  return stages.map(({ title, sentences, focus, marks }) => {
    const proves = marks.some(({ role }) => role === 'safe' || role === 'mine');
    if (proves) found = found.filter(({ role }) => role.startsWith('known-'));
    // Supposed mines stay in view even where they are taken off, or the chain could not be followed.
    const supposed = found.filter(({ role }) => role === 'if-mine' || role === 'supposed-mine');
    const shown = stage(title, sentences, focus, [
      ...supposed,
      ...marks,
      ...withIdleMinesFaded(found, marks),
    ]);
    for (const { role, cells } of marks) {
      const later = AFTERWARDS[role];
      if (later) found.push({ role: later, cells });
    }
    return { ...shown, dimsTheRest: true };
  });
}

function withIdleMinesFaded(found: readonly Mark[], marks: readonly Mark[]): Mark[] {
  const lit = new Set(marks.flatMap(({ role, cells }) => (role === 'lit' ? cells.map(cellKey) : [])));
  return found.flatMap(({ role, cells }): Mark[] =>
    role === 'known-mine'
      ? [
          { role, cells: cells.filter((cell) => lit.has(cellKey(cell))) },
          { role: 'taken-off', cells },
        ]
      : [{ role, cells }],
  );
}

function concludes({ marks }: Stage, cell: Cell): boolean {
  return marks.some(({ role, cells }) => (role === 'safe' || role === 'mine') && isAmong(cell, cells));
}

function withAdvice(last: Stage, { wrongFlag }: ProvedCell<'safe' | 'mine'>): Stage {
  return wrongFlag ? { ...last, sentences: [...last.sentences, ['Take its flag off.']] } : last;
}
