import { produce } from 'immer';
import type { Fraction } from '../core/exact';
import { isLegal } from '../core/finding';
import type { Game } from '../games/contract';
import type { Design, FleetDocument } from './documents';
import { checkFleet } from './evaluate';
import { updateDesign } from './ship-edits';

export interface UpdateEffect {
  /** The fleet's price. */
  from: Fraction;
  to: Fraction;
  /** The fleet, or one of its ships, is legal now and would not be. */
  breaks: boolean;
}

/** What taking another version of a design would do. Ships' own fits and loadouts make it more than the design's change. */
export function effectOfUpdate(game: Game, fleet: FleetDocument, design: Design): UpdateEffect {
  const updated = produce(fleet, (draft) => updateDesign(game, draft, design));
  const [after, before] = [checkFleet(game, updated), checkFleet(game, fleet)];
  const verdicts = ({ findings, entries }: typeof before): boolean[] =>
    [findings, ...entries.map(({ evaluation }) => evaluation.findings)].map(isLegal);
  const stillLegal = verdicts(after);
  const breaks = verdicts(before).some((legal, index) => legal && !stillLegal[index]);
  return { from: before.price.value, to: after.price.value, breaks };
}
