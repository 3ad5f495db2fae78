import { produce } from 'immer';
import type { Fraction } from '../../core/exact';
import type { Game } from '../../games/contract';
import type { Design, FleetDocument } from '../documents';
import { droppedFromClass } from '../dropped';
import { checkFleet } from '../evaluate';
import { updateDesign } from '../ship-edits';
import { faultsAdded, faultsOf } from './faults';

export interface UpdateEffect {
  /** The fleet's price. */
  from: Fraction;
  to: Fraction;
  /** It would add an error to the fleet or to one of its ships. */
  breaks: boolean;
  /** The ships' own choices that would go, in words. Empty if none would. */
  drops: string;
}

/** What taking another version of a design would do. Ships' own fits and loadouts make it more than the design's change. */
export function effectOfUpdate(game: Game, fleet: FleetDocument, design: Design): UpdateEffect {
  const [from, faults] = [checkFleet(game, fleet).price.value, faultsOf(game, fleet)];
  const updated = produce(fleet, (draft) => updateDesign(game, draft, design));
  const to = checkFleet(game, updated).price.value;
  // A fleet that is over its limit already is made no worse by a cheaper design.
  const breaks = faultsAdded(game, updated, faults).some(({ code }) => code !== 'OVERLIMIT' || to.gt(from));
  return { from, to, breaks, drops: droppedFromClass(game, fleet, updated, design.id) };
}
