import type { SfbSpec } from '../schema';
import { awaitsRefit } from './kept';

/** Each sort of choice, and the places for which a ship has one. */
const CHOICES: Record<string, (spec: SfbSpec) => string[]> = {
  'the drones chosen for a rack': ({ loadout }) => loadout.racks.map(({ rack }) => rack),
  'ASMs that were built or bought': ({ loadout }) => [
    ...loadout.missiles.map(({ id }) => id),
    ...loadout.extraMissiles.map(({ place }) => place),
  ],
  'drones taken in place of ASMs': ({ loadout }) => loadout.droneTrades.map(({ missile }) => missile),
  'a plasma option': ({ fit }) => fit.plasmaOptions.map(({ launcher }) => launcher),
};

/** A refit keeps a copy of each choice for the boxes that it replaces, and to lose only that copy is no loss. */
export function dropped(before: SfbSpec, after: SfbSpec): string[] {
  const isRebuilt =
    before.blueprint !== after.blueprint ||
    before.fit.options !== after.fit.options ||
    before.fit.mechLinks.length > after.fit.mechLinks.length;
  if (!isRebuilt) return [];
  return Object.entries(CHOICES).flatMap(([words, placesIn]) => {
    const inUse = (spec: SfbSpec): number => placesIn(spec).filter((id) => !awaitsRefit(id, spec)).length;
    return placesIn(after).length < placesIn(before).length && inUse(after) < inUse(before) ? [words] : [];
  });
}
