import { produce } from 'immer';
import { breathe } from '../../core/breathe';
import type { Subject } from '../../fleet/planning/subject';
import type { Game } from '../../games/contract';
import { evaluateAhead } from '../state/evaluate-ahead';

export type Step = (draft: Subject) => void;

/**
 * The document after these steps, with its ships already evaluated. A proposal may change a thousand ships, so the
 * work is done in slices.
 */
export async function outcomeOf(game: Game, document: Subject, steps: readonly Step[]): Promise<Subject> {
  let outcome = document;
  for (const step of steps) {
    outcome = produce(outcome, (draft) => void step(draft));
    await breathe();
  }
  if (outcome.kind === 'fleet') await evaluateAhead(game, outcome);
  return outcome;
}
