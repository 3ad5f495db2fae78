import { breathe } from '../../core/breathe';
import type { FleetDocument } from '../../fleet/documents';
import { entryOf } from '../../fleet/evaluate';
import type { Game } from '../../games/contract';

/** Evaluations are kept, so a large fleet's are made in slices before it is shown, and the window is not held up. */
export async function evaluateAhead(game: Game, fleet: FleetDocument): Promise<void> {
  const designs = new Map(fleet.designs.map((design) => [design.id, design]));
  for (const ship of fleet.ships) {
    const design = designs.get(ship.designId);
    if (design) entryOf(game, design, fleet.rules, ship);
    await breathe();
  }
}
