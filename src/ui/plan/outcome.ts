import { produce } from 'immer';
import { entryOf } from '../../fleet/evaluate';
import type { Subject } from '../../fleet/planning/subject';
import { designOf } from '../../fleet/roster-edits';
import type { Game } from '../../games/contract';
import { afterPaint } from '../state/after-paint';

const SLICE_MS = 12;

export type Step = (draft: Subject) => void;

/**
 * The document after these steps, with its ships already evaluated. A proposal may change a thousand ships, so the
 * work is done between frames.
 */
export async function outcomeOf(game: Game, document: Subject, steps: readonly Step[]): Promise<Subject> {
  let resumed = performance.now();
  const inSlices = async <Item>(items: readonly Item[], work: (item: Item) => unknown): Promise<void> => {
    for (const item of items) {
      if (performance.now() - resumed > SLICE_MS) resumed = await afterPaint().then(() => performance.now());
      work(item);
    }
  };
  let outcome = document;
  await inSlices(steps, (step) => (outcome = produce(outcome, (draft) => void step(draft))));
  const fleet = outcome;
  if (fleet.kind !== 'fleet') return outcome;
  await inSlices(fleet.ships, (ship) => {
    const design = designOf(fleet, ship.designId);
    return design && entryOf(game, design, fleet.rules, ship);
  });
  return fleet;
}
