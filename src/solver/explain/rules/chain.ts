import type { Evidence } from '../evidence.js';
import { cluesByCell, cluesLinkedTo } from '../readings.js';
import type { Step } from '../step.js';
import { stepsByContradiction } from './contradiction.js';

const MOST_GOALS = 24;
const MOST_NUMBERS = 60;

export function chainSteps({ clues, goals, budget }: Evidence): Step[] {
  const byCell = cluesByCell(clues);
  const touched = goals.filter(({ cell }) => byCell.has(cell));
  const leads = touched.slice(0, MOST_GOALS).map((goal) => ({
    goal,
    evidence: { clues: cluesLinkedTo(byCell, goal.cell, MOST_NUMBERS), goals, budget },
  }));
  return stepsByContradiction(leads);
}
