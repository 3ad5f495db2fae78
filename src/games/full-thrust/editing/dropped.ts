import { differenceBy } from 'es-toolkit';
import type { ShipSpec } from '../ship/build';
import { fitterFor, inSentence } from '../ship/parts';
import { shortOfMines } from './edition';

/** What was loaded in the parts that are taken out. A store that was left to fill itself is no loss. */
function loadsTakenOut({ blueprint, loadout }: ShipSpec, after: ShipSpec): string[] {
  if (blueprint.parts === after.blueprint.parts) return [];
  const loaded = new Set([
    ...loadout.stores.map(({ part }) => part),
    ...loadout.wings.map(({ hangar }) => hangar),
    ...loadout.squadrons.map(({ rack }) => rack),
  ]);
  return differenceBy(blueprint.parts, after.blueprint.parts, ({ id }) => id)
    .filter(({ id }) => loaded.has(id))
    .map((part) => `the load of the ${inSentence(fitterFor(blueprint)(part).name)}`);
}

export function dropped(before: ShipSpec, after: ShipSpec): string[] {
  const mines = shortOfMines(before, after).map(({ name }) => `standard mines in the ${inSentence(name)}`);
  return [...loadsTakenOut(before, after), ...mines];
}
