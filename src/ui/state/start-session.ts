import { breathe } from '../../core/breathe';
import type { AnyDocument } from '../../files/document';
import type { FleetDocument } from '../../fleet/documents';
import { checkFleet, entryOf } from '../../fleet/evaluate';
import type { Game } from '../../games/contract';
import type { Sheets } from '../../games/sheet-contract';
import { livePanels } from '../sheet/live-panels';
import { Session } from './session.svelte';

const SLICE_MS = 20;

/** What the desk will ask for first. Each result is kept by the function that makes it. */
function* groundwork(game: Game, sheets: Sheets, fleet: FleetDocument): Generator<unknown> {
  const designs = new Map(fleet.designs.map((design) => [design.id, design]));
  for (const ship of fleet.ships) {
    const design = designs.get(ship.designId);
    if (design) yield entryOf(game, design, fleet.rules, ship);
  }
  const [first] = checkFleet(game, fleet).entries;
  yield first;
  if (first) yield livePanels(sheets, first);
}

/** A fleet is worked out in slices before it is shown, so that a large one does not hold up the window. */
export async function startSession(game: Game, sheets: Sheets, document: AnyDocument): Promise<Session> {
  const session = new Session(game, document);
  if (document.kind !== 'fleet') return session;
  const steps = groundwork(game, sheets, document);
  for (let done = false; !done;) {
    const sliceEnd = performance.now() + SLICE_MS;
    do done = steps.next().done ?? false;
    while (!done && performance.now() < sliceEnd);
    await delay(0);
  }
  return session;
}
