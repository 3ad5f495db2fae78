import { breathe } from '../../core/breathe';
import { afterStep, type Step } from '../../fleet/planning/proposal';
import type { Subject } from '../../fleet/planning/subject';
import type { Game } from '../../games/contract';
import { evaluateAhead } from '../state/evaluate-ahead';

/**
 * The document after these steps, with its ships already evaluated. A proposal may change a thousand ships, so the
 * work is done in slices.
 */
export async function outcomeOf(game: Game, document: Subject, steps: readonly Step[]): Promise<Subject> {
  let outcome = document;
  for (const step of steps) {
    outcome = afterStep(outcome, step);
    await breathe();
  }
  if (outcome.kind === 'fleet') await evaluateAhead(game, outcome);
  return outcome;
}
